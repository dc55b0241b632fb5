import { afterAll, describe, expect, test } from 'vitest';
import { closeDrivers, run } from '../index';

afterAll(closeDrivers);

describe.each([
  ['spirv', true],
  ['spirv', false],
  ['wgsl', true],
  ['wgsl', false],
] as const)('specialisation constants through %s, optimised: %s', (route, optimize) => {
  const results = async (code: string, pipeline = {}, fixed = {}) => {
    const compute = `#version 450
      layout(constant_id = 0) const int N = 2; layout(constant_id = 1) const uint SHIFT = 0u;
      layout(binding = 0) buffer Out { int r[4]; };
      ${code}`;
    const job = { dispatch: [1, 1, 1], constants: pipeline } as const;
    return (await run(route, { api: 'vulkan', compute }, job, { emit: { optimize, constants: fixed } })).values.r;
  };

  const shared = `layout(local_size_x = 1) in;
    const int SIZE = SHIFT > 0u ? (N << SHIFT) / int(SHIFT) : N;
    shared int s[SIZE];
    void wait() { if (SIZE > 2) barrier(); }
    void main() {
      for (int i = 0; i < s.length(); i++) s[i] = i * i;
      wait();
      const int picked = ivec3(7, N, 9)[SHIFT];
      r = int[](s.length(), s[SIZE - 1], SIZE > 5 ? s[5] : -1, picked);
    }`;

  test('derived sizes and values follow the pipeline, the option, or one each', async () => {
    expect(await results(shared)).toEqual([2, 1, -1, 7]);
    expect(await results(shared, { N: 3, SHIFT: 2 })).toEqual([6, 25, 25, 9]);
    expect(await results(shared, {}, { N: 3, SHIFT: 2 })).toEqual([6, 25, 25, 9]);
    expect(await results(shared, { N: 3 }, { SHIFT: 1 })).toEqual([6, 25, 25, 3]);
  });

  test('a constant and a workgroup size with one id have their own defaults, and take one value', async () => {
    const code = `layout(local_size_x_id = 0) in;
      void main() { atomicAdd(r[0], 1); r[1] = N; r[2] = int(gl_WorkGroupSize.x); }`;
    expect(await results(code)).toEqual([1, 2, 1, 0]);
    expect(await results(code, { N: 5 })).toEqual([5, 5, 5, 0]);
    expect(await results(code, {}, { N: 5 })).toEqual([5, 5, 5, 0]);
  });

  test('local arrays and the members of a block follow a fixed value', async () => {
    const code = `layout(local_size_x = 1) in;
      layout(binding = 1) buffer Grown { int list[N]; int after; };
      int total(int a[N]) { int sum = 0; for (int i = 0; i < N; i++) sum += a[i]; return sum; }
      void main() {
        after = 100;
        for (int i = 0; i < N; i++) list[i] = i;
        r = int[](total(list), after, list.length(), 0);
      }`;
    expect(await results(code, {}, { N: 7 })).toEqual([21, 100, 7, 0]);
  });
});
