uniform float amount;
void mainUv(inout vec2 uv) {
  uv += texelSize * sin(time);
}
void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
  outputColor = mix(inputColor, texture2D(inputBuffer, uv * aspect), amount);
}
