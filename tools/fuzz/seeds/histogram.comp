#version 310 es
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba8) readonly uniform highp image2D source;
layout(binding = 1, r32ui) writeonly uniform highp uimage2D marks;
layout(std430, binding = 0) buffer Bins { uint total; mat2x3 moments; uint bins[]; };
layout(std140, binding = 1) uniform Settings { layout(row_major) mat3x2 warp; bvec2 flip; float cuts[2][3]; } settings;
shared uint counts[64];

void main() {
  counts[gl_LocalInvocationIndex] = 0u;
  barrier();
  ivec2 at = ivec2(settings.warp * vec3(gl_GlobalInvocationID));
  uint bits = packUnorm4x8(imageLoad(source, settings.flip.x ? imageSize(source) - at : at));
  atomicAdd(counts[bitfieldExtract(bits, 2, 6)], 1u);
  memoryBarrierShared();
  barrier();
  switch (findMSB(bits) % 3) {
    case 0: imageStore(marks, at, uvec4(bits));
    case 1: atomicMax(total, bits); break;
    default: moments[1].zy += settings.cuts[1][at.x & 1];
  }
  if (int(gl_LocalInvocationIndex) < bins.length()) bins[gl_LocalInvocationIndex] = counts[gl_WorkGroupID.x];
}
