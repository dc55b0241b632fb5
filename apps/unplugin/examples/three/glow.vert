varying vec3 viewNormal;

void main() {
  // three.js declares these attributes and matrices.
  viewNormal = normalMatrix * normal;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
