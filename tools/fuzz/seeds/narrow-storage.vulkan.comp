#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(local_size_x = 8) in;
layout(push_constant) uniform Push { uint16_t count; float16_t limit; };
layout(binding = 0) readonly buffer Source { i8vec4 codes[]; };
layout(binding = 1) buffer Target { float16_t last; f16vec4 values[]; };

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i >= uint(count)) return;
  vec4 value = vec4(ivec4(codes[i])) / 127.0;
  values[i] = value.x > float(limit) ? f16vec4(value) : values[0];
  last = i == 0u ? float16_t(0.25) : values[i].y;
}
