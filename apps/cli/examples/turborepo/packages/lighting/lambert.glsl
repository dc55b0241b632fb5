float lambert(vec3 normal, vec3 toLight) {
  return max(dot(normalize(normal), toLight), 0.0);
}
