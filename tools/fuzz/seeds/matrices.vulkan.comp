#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8) in;
layout(constant_id = 0) const uint SIZE = 8;
layout(constant_id = 1) const int TILES = 2;
layout(constant_id = 2) const bool TRANSPOSED = false;
const uint DEPTH = SIZE * 1u;
layout(binding = 0) readonly buffer Factors { float16_t factors[]; };
layout(binding = 1) coherent buffer Sums { vec4 sums[]; };
shared uint packed[64];

struct Pair { coopmat<float16_t, gl_ScopeSubgroup, SIZE, DEPTH, gl_MatrixUseA> a; float weight; };
const coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> ONES = coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>(1);

void clip(inout coopmat<float, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseAccumulator> m) {
  for (int i = 0; i < m.length(); i++) m[i] = max(m[i], 0.0);
}

void main() {
  Pair pair;
  coopmat<float16_t, gl_ScopeSubgroup, DEPTH, SIZE, gl_MatrixUseB> b;
  coopmat<float, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseAccumulator> tiles[TILES];
  pair.weight = 0.5;
  for (int t = 0; t < TILES; t++) {
    coopMatLoad(pair.a, factors, t * 64, SIZE, gl_CooperativeMatrixLayoutRowMajor);
    coopMatLoad(b, factors, 128, SIZE, TRANSPOSED ? gl_CooperativeMatrixLayoutColumnMajor : gl_CooperativeMatrixLayoutRowMajor);
    tiles[t] = coopMatMulAdd(pair.a, -b, coopmat<float, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseAccumulator>(t));
    tiles[t] *= pair.weight;
    clip(tiles[t]);
    coopMatStore(tiles[t] + tiles[0], sums, t * 16, 2, gl_CooperativeMatrixLayoutRowMajor);
  }
  coopmat<int8_t, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> bytes;
  coopMatLoad(bytes, packed, 0, 2, gl_CooperativeMatrixLayoutColumnMajor);
  coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> total =
    coopMatMulAdd(bytes, coopmat<uint8_t, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB>(200), ONES, gl_MatrixOperandsSaturatingAccumulation);
  coopMatStore(coopmat<uint, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>(2 * total / ONES), packed, 0, 8, 0);
}
