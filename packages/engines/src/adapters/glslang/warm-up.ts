import { lazy } from '@tepui/base';
import { translateStage } from './translate-stage';

/** It has a block, a texture, a function, a branch and a loop, as the engines' shaders have. */
const SAMPLE = `#version 450
#define TAPS 4
layout(set = 0, binding = 0) uniform Material { mat4 world; vec4 tint; float weights[TAPS]; };
layout(set = 1, binding = 0) uniform texture2D map;
layout(set = 1, binding = 1) uniform sampler mapSampler;
layout(location = 0) in vec3 place;
layout(location = 0) out vec4 color;
struct Light { vec3 diffuse; float glow; };
const float GAMMA = 1.0 / 2.2;
Light lightAt(vec3 normal) {
  Light light;
  light.glow = max(0.0, dot(normalize(mat3(world) * normal), tint.xyz));
  light.diffuse = mix(tint.rgb, vec3(1.0), clamp(light.glow, 0.0, 1.0));
  return light;
}
void main() {
  color = texture(sampler2D(map, mapSampler), place.xy);
  if (color.a < 0.5) discard;
  for (int i = 0; i < TAPS; i++) color.rgb += weights[i] * pow(lightAt(place).diffuse, vec3(GAMMA));
}`;

/** The first shader also pays for the compiler's tables, and for its code to be compiled. A page that waits can do that early. */
export const warmUp: () => unknown = /* @__PURE__ */ lazy(() =>
  translateStage({ adapter: 'glslang', source: SAMPLE, stage: 'fragment' }),
);
