// GLSL ES 1.00, as WebGL 1 takes it. See ripples.frag.

attribute vec2 position;
varying vec2 surface;

uniform vec2 resolution;

void main() {
  surface = position * vec2(resolution.x / resolution.y, 1.0);
  gl_Position = vec4(position, 0.0, 1.0);
}
