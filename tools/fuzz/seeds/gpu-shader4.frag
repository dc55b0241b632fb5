#version 120
#extension GL_EXT_gpu_shader4 : require
#extension GL_AMD_shader_trinary_minmax : require
flat varying unsigned int bits;
noperspective varying vec2 uv;
varying out uvec4 color;
uniform usampler2D table;
void main() {
  ivec2 cell = ivec2(truncate(mid3(uv, vec2(0.0), vec2(textureSize2D(table, 0)))));
  color = texelFetch2DOffset(table, cell, 0, ivec2(1)) << (bits & 7u);
}
