#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_function_control_attributes : require
#extension GL_EXT_shared_memory_block : require
#extension GL_EXT_null_initializer : require
#extension GL_EXT_expect_assume : require
#extension GL_EXT_debug_printf : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { int n; float values[]; };
shared Tile { float cells[16]; };
layout(std140) shared Rows { vec4 rows[4]; } view;
[[noinline]] float twice(float x) { return 2.0 * x; }
void main() {
  vec4 sum = {};
  assumeEXT(n > 0);
  [[unroll, dependency_length(2)]] for (int i = 0; i < 4; i++) cells[i * 4 + int(gl_LocalInvocationIndex)] = twice(values[i]);
  barrier();
  [[dont_unroll]] while (sum.x < float(n)) sum += view.rows[n & 3] + 1.0;
  [[flatten]] if (expectEXT(n == 7, false)) debugPrintfEXT("sum = %v4f\n", sum);
  [[branch]] switch (n) { case 1: values[0] = sum.y; break; default: values[1] = sum.z; }
}
