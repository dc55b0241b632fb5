#version 300 es
// Covers the screen. The picture is all in ray-marcher.frag.

in vec2 position;

void main() {
  gl_Position = vec4(position, 0.0, 1.0);
}
