#version 450
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_ARB_sparse_texture_clamp : require
#extension GL_ARB_sparse_texture2 : require
#extension GL_EXT_fragment_shader_barycentric : require
#extension GL_EXT_fragment_shading_rate : require
layout(sample_interlock_ordered) in;
layout(location = 0) pervertexEXT in vec2 uv[];
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D map;
layout(binding = 1) coherent buffer Misses { int misses; };
void main() {
  int code = sparseTextureClampARB(map, mat3x2(uv[0], uv[1], uv[2]) * gl_BaryCoordEXT, 1.0, color);
  beginInvocationInterlockARB();
  if (!sparseTexelsResidentARB(code)) misses += gl_ShadingRateEXT;
  endInvocationInterlockARB();
}
