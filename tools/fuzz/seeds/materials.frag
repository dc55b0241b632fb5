#extension GL_OES_standard_derivatives : enable
precision mediump float;
struct Layer { sampler2D map; vec2 scale; bool enabled; };
uniform Layer layers[2];
uniform samplerCube sky;
varying vec2 uv;
varying lowp mat3 frame;
const int COUNT = 1 + 1;
float total = 0.0;

vec4 fetch(sampler2D map, vec2 at, out float alpha);

void main() {
  vec4 color = textureCube(sky, frame[2]);
  for (int i = 0; i < COUNT; i++) {
    float alpha;
    if (!layers[i].enabled) continue;
    color = mix(color, fetch(layers[i].map, uv * layers[i].scale, alpha), smoothstep(0.0, 1.0, total += 0.5));
  }
  gl_FragColor = mod(color, 1.0) + dFdy(uv).xyxy;
}

vec4 fetch(sampler2D map, vec2 at, out float alpha) {
  vec4 texel = texture2D(map, at);
  alpha = texel.a;
  return texel;
}
