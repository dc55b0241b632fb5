#version 300 es
precision highp float;
#include "palette.glsl"

uniform float frequency;
in vec2 point;
out vec4 color;

void main() {
  color = vec4(palette(0.5 + 0.5 * cos(frequency * length(point))), 1.0);
}
