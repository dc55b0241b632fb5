// `saturate` and `pow2` come from three.js's <common>.
float rim(vec3 normal) {
  return pow2(1.0 - saturate(normal.z));
}
