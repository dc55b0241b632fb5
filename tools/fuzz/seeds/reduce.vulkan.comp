#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_integer_dot_product : require
#pragma use_vulkan_memory_model

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer In { int weights[]; };
layout(binding = 1) workgroupcoherent buffer Out { float total; uint count; int kept[]; };
shared int parts[32];

void main() {
  int score = dotPacked4x8AccSatEXT(weights[gl_GlobalInvocationID.x], 0x01020304u, 7);
  if (score > 0) {
    uvec4 voters = subgroupBallot(true);
    uint first = 0u;
    if (subgroupElect()) first = atomicAdd(count, subgroupBallotBitCount(voters), gl_ScopeDevice, 0, gl_SemanticsRelaxed);
    kept[subgroupBroadcastFirst(first) + subgroupBallotExclusiveBitCount(voters)] = subgroupInclusiveMax(score);
  }
  parts[gl_SubgroupID] = subgroupClusteredAdd(subgroupShuffleXor(score, 1u), 4u) + subgroupQuadBroadcast(score, gl_WorkGroupID.x);
  controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
  if (gl_SubgroupLtMask.x == 0u) atomicAdd(total, float(parts[0]));
}
