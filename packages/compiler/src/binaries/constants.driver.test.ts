/** glslang and spirv-val judge each use of a specialisation constant, after a trip through a program binary. */
import { spawnSync } from 'node:child_process';
import { loadProgram, saveProgram } from '@tepui/program-binary';
import { expect, test } from 'vitest';
import { programOf, succeeded } from '../../../gpu-backend/src/testing/program';
import { emitGlsl, emitSpirv } from '../index';

const HEAD = `layout(constant_id = 0) const int N = 2; layout(constant_id = 1) const bool ON = false;
  layout(constant_id = 2) const float F = 1.5; layout(binding = 0) buffer Out { int i; int r; };`;

function judge(command, args, input) {
  const { error, status, stdout, stderr } = spawnSync(command, args, { input });
  if (error) throw error;
  expect(status, `${stdout}${stderr}\n${typeof input === 'string' ? input : ''}`).toBe(0);
}

test.each(
  Object.entries({
    'a choice that branches': ['const int K = 2; const int HALF = N > K ? N / K : 1;', 'r = HALF + i * K;'],
    'the id of the workgroup size': [
      'layout(local_size_x_id = 0, local_size_y_id = 0) in;',
      'r = N + int(gl_WorkGroupSize[i]);',
    ],
    'literal indices': [
      'const int M = N + 9; shared int a[N * 2], b[M], c[N];',
      'for (int k = 0; k < 3; k++) b[k] = c[k] = i; r = a[3] + a.length();',
    ],
    'local constants of every type': [
      'struct P { int a, b; }; const int TABLE[3] = int[](1, 2, 3); const P Q = ON ? P(1, 2) : P(3, 4);',
      'const vec2 g = vec2(F * F, N); const int k = TABLE[N] + ivec3(N, 1, 2)[N] + Q.a; r = int(g[i]) + k;',
    ],
    'a texel offset that is used again': [
      'layout(binding = 1) uniform sampler2D s;',
      'for (int k = 0; k < i; k++) r += N + 1 + int(textureLodOffset(s, vec2(k), 0.0, ivec2(N + 1, 0)));',
    ],
    'arrays as arguments and results': [
      `shared int s[N * 2]; void f(inout int a[N * 2]) { a[i]++; }
        int[N] g() { int a[N]; a[i] = 1; return a; }`,
      'f(s); r = g()[i];',
    ],
    'a size of 0 by default': ['', 'int a[N / 4]; a[i] = 1; r = a[0];'],
    'ids on a built-in, a declared constant and a local': [
      'layout(constant_id = 7) gl_MaxImageUnits; const int K = 1; layout(constant_id = 8) K; shared int s[gl_MaxImageUnits];',
      'layout(constant_id = 9) const int L = 2; s[i] = K + L;',
    ],
  }),
)('%s', (_, [declarations, body]) => {
  const compute = `layout(local_size_x = 1) in; ${HEAD}\n${declarations}\nvoid main() { ${body} }`;
  const { program } = succeeded(loadProgram(saveProgram(programOf({ api: 'vulkan', compute }))));
  for (const optimize of [true, false]) {
    const glsl = succeeded(emitGlsl(program, { optimize, minify: optimize })).stages.compute.code;
    judge('glslang', ['-V', '--stdin', '-S', 'comp', '-o', '/dev/null'], glsl);
    judge(
      'spirv-val',
      ['--target-env', 'vulkan1.1', '-'],
      succeeded(emitSpirv(program, { optimize })).stages.compute.code,
    );
  }
});
