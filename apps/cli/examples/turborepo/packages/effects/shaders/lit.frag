precision mediump float;
#include "@example/lighting/lambert.glsl"
uniform vec3 toLight[LIGHTS];
varying vec3 surfaceNormal;

void main() {
  float light = 0.0;
  for (int i = 0; i < LIGHTS; i++) light += lambert(surfaceNormal, toLight[i]);
  gl_FragColor = vec4(vec3(light), 1.0);
}
