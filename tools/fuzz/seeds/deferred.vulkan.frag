#version 450
layout(constant_id = 0) const int LIGHTS = 2;
layout(constant_id = 1) const bool SHADOWS = true;
const int SLOTS = LIGHTS * 2;
layout(set = 0, binding = 0) uniform texture2D albedo;
layout(set = 0, binding = 1) uniform sampler linear;
layout(set = 1, binding = 0) uniform Lights { vec4 colors[SLOTS]; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  color = textureLod(sampler2D(albedo, linear), uv, 0.0);
  for (int i = 0; i < colors.length(); i++) color += SHADOWS ? colors[i] : vec4(i);
}
