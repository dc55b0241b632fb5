#version 120
#define WEIGHT(i) (weights[i] * 0.5)
#if defined(WEIGHT) && __VERSION__ >= 120
uniform float weights[3] = float[](0.25, 0.5, 0.25);
#else
#error no weights
#endif
attribute vec4 position;
attribute mat2 skew;
varying vec3 shade;
varying vec2 taps[2];

void accumulate(inout vec3 sum, const in float weight) { sum += weight * gl_Normal; }

void main() {
  shade = vec3(0);
  for (int i = 0; i < weights.length(); ++i) accumulate(shade, WEIGHT(i));
  taps[0] = skew * position.xy;
  taps[1] = taps[0].yx / 2;
  gl_TexCoord[1] = gl_MultiTexCoord0;
  gl_FrontColor = gl_Color;
  gl_Position = gl_ModelViewProjectionMatrix * position;
}
