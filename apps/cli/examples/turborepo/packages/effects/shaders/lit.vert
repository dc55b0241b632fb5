uniform mat4 transform;
attribute vec4 position;
attribute vec3 normal;
varying vec3 surfaceNormal;

void main() {
  surfaceNormal = normal;
  gl_Position = transform * position;
}
