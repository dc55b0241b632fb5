precision mediump float;
uniform sampler2D image;
uniform float opacity;
varying vec2 uv;

void main() {
  gl_FragColor = opacity * texture2D(image, uv);
}
