#version 450
#extension GL_EXT_control_flow_attributes : enable
layout(local_size_x = 64) in;
layout(std430, binding = 0) readonly buffer Values { float values[]; };
layout(std430, binding = 1) buffer Totals { uint groups; float totals[]; };
layout(binding = 2, rgba8) uniform writeonly image2D picture;
shared float partial[64];

void main() {
  const uint lane = gl_LocalInvocationID.x;
  uint index = gl_GlobalInvocationID.x;
  partial[lane] = index < uint(values.length()) ? values[index] : 0.0;
  barrier();
  [[unroll]] for (uint reach = 32u; reach > 0u; reach >>= 1) {
    if (lane < reach) partial[lane] += partial[lane + reach];
    barrier();
  }
  if (lane != 0u) return;
  totals[atomicAdd(groups, 1u)] = partial[0];
  imageStore(picture, ivec2(gl_WorkGroupID.xy), vec4(sqrt(abs(partial[0]))));
}
