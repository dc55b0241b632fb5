varying vec2 vUV;
uniform sampler2D textureSampler;
uniform float threshold;
void main() {
  vec4 color = texture2D(textureSampler, vUV);
#ifdef SOFT
  color *= 0.5;
#endif
  gl_FragColor = step(threshold, color) + dFdx(vUV.x);
}
