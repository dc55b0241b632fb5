#version 120
uniform sampler2D image;
uniform sampler2DShadow depth;
varying vec3 shade;
varying vec2 taps[2];

void main() {
  vec4 texel = texture2D(image, taps[0]) + texture2DProj(image, gl_TexCoord[1], 1.0);
  if (texel.a < 0.5) discard;
  gl_FragData[0] = gl_Color * texel * shadow2D(depth, shade).r;
  gl_FragDepth = gl_FrontFacing ? gl_FragCoord.z : fwidth(taps[1].x);
}
