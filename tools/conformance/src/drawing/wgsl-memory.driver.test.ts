import { emitWgsl } from '@tepui/compiler';
import { afterAll, describe, expect, test } from 'vitest';
import { buildProgram, closeDrivers, run, toSource } from '../index';

afterAll(closeDrivers);

const words = (bytes) => [...new Uint32Array(Uint8Array.from(bytes).buffer)];
const floats = (bytes) => [...new Float32Array(Uint8Array.from(bytes).buffer)];
const ramp = (length) => Float32Array.from({ length }, (_, i) => i);

describe.each([true, false])('memory in WGSL, optimised: %s', (optimize) => {
  const dispatch = (code, job = {}, api = 'vulkan') =>
    run('wgsl', { api, compute: `#version 450\n${code}` }, { dispatch: [1, 1, 1], ...job }, { emit: { optimize } });

  test('a workgroup id that another function reads can guard a barrier', async () => {
    const { values } = await dispatch(
      `layout(local_size_x = 2) in;
      layout(binding = 0) buffer Out { uint sums[2]; };
      shared uint cells[2];
      void add() {
        cells[gl_LocalInvocationIndex] = gl_WorkGroupID.x + gl_NumWorkGroups.x;
        barrier();
        if (gl_LocalInvocationIndex == 0u) sums[gl_WorkGroupID.x] += cells[1];
        barrier();
      }
      void main() { for (uint i = gl_WorkGroupID.x; i < gl_NumWorkGroups[0] + 1u; i++) add(); }`,
      { dispatch: [2, 1, 1] },
    );
    expect(values.sums).toEqual([6, 6]);
  });

  test.each(['vulkan', 'gl'])('in %s, blocks of different types on one binding see the same bytes', async (api) => {
    const { buffers } = await dispatch(
      `layout(local_size_x = 1) in;
      layout(std430, binding = 0) buffer Floats { float f[]; };
      layout(std430, binding = 0) writeonly buffer Bits { uint u[]; };
      layout(std430, binding = 0) buffer Pairs { vec2 head; vec2 pairs[]; };
      void main() {
        f[0] = 1.0;
        u[0] = 0x40000000u;
        f[1] = f[0] + 1.0;
        pairs[int(head.x)].yx = pairs[0] + float(pairs.length() * 10 + f.length());
      }`,
      { buffers: { Floats: ramp(8) } },
      api,
    );
    expect(Object.keys(buffers)).toEqual(['Floats']);
    expect(floats(buffers.Floats)).toEqual([2, 3, 2, 3, 4, 5, 41, 40]);
  });

  test('blocks that are alike become one, though only one is written', async () => {
    const { buffers } = await dispatch(
      `layout(local_size_x = 2) in;
      layout(binding = 0) readonly buffer From { vec2 from[]; };
      layout(binding = 0) buffer To { vec2 to[]; };
      void main() { if (from[0].y > 0.0) barrier(); to[gl_LocalInvocationIndex + 1u] *= from[3]; }`,
      { buffers: { From: ramp(8) } },
    );
    expect(floats(buffers.From)).toEqual([0, 1, 12, 21, 24, 35, 6, 7]);
  });

  test('aliased structs, matrices and uniform blocks keep their offsets', async () => {
    const { values } = await dispatch(
      `layout(local_size_x = 1) in;
      struct Item { float weight; mat2 turn; };
      layout(binding = 0) uniform Items { Item items[2]; };
      layout(binding = 0, row_major) uniform Rows { vec3 skipped; bool on; mat2x3 rows; };
      layout(binding = 1) buffer Out { int i; float picked; vec4 whole; vec3 column; };
      void main() {
        Item item = items[i];
        whole = vec4(item.turn);
        picked = on ? items[i].turn[i][i - 1] + item.weight * 100.0 : 0.0;
        column = rows[i];
      }`,
      { buffers: { Items: ramp(24) }, uniforms: { i: 1 } },
    );
    expect([values.whole, values.picked, values.column]).toEqual([[16, 17, 20, 21], [1220], [5, 9, 13]]);
  });

  test('atomic functions work through each view', async () => {
    const { buffers } = await dispatch(
      `layout(local_size_x = 4) in;
      layout(binding = 0) buffer Signed { int s[]; } a[1];
      layout(binding = 0) buffer Unsigned { uint count; uint seen; float half_; } b[1];
      void main() {
        int i = int(gl_LocalInvocationIndex);
        atomicMin(a[0].s[3], 1 - i);
        if (atomicAdd(b[0].count, 2u) == 6u) b[0].half_ = 0.5;
        atomicCompSwap(b[0].seen, 0u, 7u);
      }`,
      { buffers: { 'Signed[0]': new Int32Array(4) } },
    );
    expect(words(buffers['Signed[0]'])).toEqual([8, 7, 0x3f000000, -2 >>> 0]);
  });

  test('invocations write the components of one vector or matrix, at their offsets', async () => {
    const code = `layout(local_size_x = 3) in;
      struct Cell { float before; vec3 lanes; float after; };
      shared Cell cells[2];
      layout(binding = 0) buffer Out { float first; vec3 copy; float last; mat3 grid; layout(row_major) mat3x2 wide; vec3 tail[]; };
      void main() {
        uint i = gl_LocalInvocationIndex;
        cells[1].lanes[i] = float(i + 1u);
        barrier();
        Cell cell = cells[1];
        if (i == 0u) copy = cell.lanes;
        grid[1][i] = cell.lanes[2u - i];
        wide[i] = vec2(i, i + 10u);
        tail[1][i] = float(tail.length()) + tail[0][i];
      }`;
    const { values } = await dispatch(code, { uniforms: { first: 8, last: 9, tail: [1, 2, 3, 0, 0, 0] } });
    expect(values).toEqual({
      first: [8],
      copy: [1, 2, 3],
      last: [9],
      grid: [0, 0, 0, 3, 2, 1, 0, 0, 0],
      wide: [0, 10, 1, 11, 2, 12],
      tail: [1, 2, 3, 3, 4, 5],
    });
    // A race need not show on one driver, so the types are checked too.
    const { stages } = emitWgsl(buildProgram(toSource({ api: 'vulkan', compute: `#version 450\n${code}` })), {
      optimize,
    });
    expect(stages.compute.code).toContain('lanes: array<f32, 3>');
    expect(stages.compute.code).not.toMatch(/(grid|wide|tail): (array<)?(vec|mat)/);
  });

  test('a uniform block too large for a uniform buffer is read from storage', async () => {
    const { values } = await dispatch(
      `layout(local_size_x = 1) in;
      layout(binding = 0) uniform Table { vec4 rows[65536]; };
      layout(binding = 1) buffer Out { int i; float found; };
      void main() { found = rows[i].y; }`,
      { buffers: { Table: ramp(4 * 65536) }, uniforms: { i: 65535 } },
    );
    expect(values.found).toEqual([262141]);
  });

  test('precise arithmetic keeps its rounding error', async () => {
    const { values } = await dispatch(
      `layout(local_size_x = 1) in;
      layout(binding = 0) buffer Data { vec2 large; vec2 small; vec2 lost; };
      void main() { precise vec2 error = small - ((large + small) - large); lost = error; }`,
      { uniforms: { large: [2 ** 24, 2 ** 25], small: [0.5, 1] } },
    );
    expect(values.lost).toEqual([0.5, 1]);
  });

  test('a constant index out of range is clamped', async () => {
    const { values } = await dispatch(
      `layout(local_size_x = 1) in;
      layout(binding = 0) buffer Data { float items[3]; vec2 found; };
      void main() { int above = 7; found = vec2(items[above], items[above + 1]); }`,
      { uniforms: { items: [1, 2, 3] } },
    );
    expect(values.found).toEqual([3, 3]);
  });
});
