precision mediump float;
#include "luminance.glsl"
uniform sampler2D image;
varying vec2 uv;

void main() {
  gl_FragColor = vec4(vec3(luminance(texture2D(image, uv).rgb)), 1.0);
}
