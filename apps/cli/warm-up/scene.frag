#version 450
#define LIGHTS 4
#define saturate(x) clamp(x, 0.0, 1.0)
struct Light { vec4 position; vec3 color; float radius; };
layout(constant_id = 0) const int MODE = 0;
layout(set = 0, binding = 1) uniform Lights { Light lights[LIGHTS]; vec3 eye; };
layout(set = 1, binding = 0) uniform sampler2D albedo;
layout(set = 1, binding = 1) uniform samplerCube sky;
layout(location = 0) in vec3 worldPosition;
layout(location = 1) in vec3 worldNormal;
layout(location = 2) in vec2 texCoord;
layout(location = 3) flat in int instance;
layout(location = 0) out vec4 color;

const float PI = radians(180.0);
const float WEIGHTS[3] = float[](0.25, 0.5, 0.25);

float falloff(Light light, out vec3 direction) {
  direction = light.position.xyz - worldPosition;
  float range = length(direction);
  if (range > light.radius || range == 0.0) return 0.0;
  direction /= range;
  return saturate(1.0 - pow(range / light.radius, 2.0)) / (4.0 * PI);
}

void main() {
  vec2 texel = 1.0 / vec2(textureSize(albedo, 0));
  vec4 base = vec4(0.0);
  for (int i = -1; i <= 1; ++i) base += WEIGHTS[i + 1] * texture(albedo, texCoord + texel * i);
  if (base.a < 0.5 && instance != 0) discard;
  vec3 normal = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
  vec3 lit = textureLod(sky, reflect(worldPosition - eye, normal), 2.0).rgb;
#if defined(LIGHTS) && LIGHTS > 0
  for (int i = 0; i < LIGHTS; i++) {
    vec3 direction;
    float strength = falloff(lights[i], direction);
    lit += lights[i].color * strength * max(dot(normal, direction), 0.0);
  }
#else
  lit += 1.0;
#endif
  switch (MODE) {
    case 0: color.rgb = base.rgb * lit; break;
    default: color.rgb = mix(normal, lit, smoothstep(0.0, 1.0, fract(gl_FragCoord.z)));
  }
  color.a = 1.0;
}
