#version 450
subroutine vec4 Paint(vec3 n);
subroutine(Paint) vec4 plain(vec3 n) { return n.xyzz; }
subroutine(Paint) vec4 striped(vec3 n) { precise float x = fma(n.x, n.y, n.z); return x.xxxx; }
subroutine uniform Paint paint;
layout(binding = 2) uniform sampler2DArray ground[2];
layout(binding = 0, offset = 4) uniform atomic_uint drawn;
noperspective in vec3 facing;
layout(location = 0) out vec4 color;

void main() {
  const ivec2 offsets[] = { { 0, 1 }, { 1, 0 }, { -1, 0 }, { 0, -1 } };
  color = paint(interpolateAtCentroid(facing)) + textureGatherOffsets(ground[1], facing, offsets, 2);
  color.a = atomicCounterIncrement(drawn);
}
