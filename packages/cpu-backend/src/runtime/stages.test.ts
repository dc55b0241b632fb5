import { describe, expect, test } from 'vitest';
import { channel, program } from '../testing/from-source';

test('a vertex gives its outputs', () => {
  const { runVertex } = program({
    vertex: 'in vec2 at; in float unused; out float n; void main() { n = gl_VertexID; gl_Position = vec4(at, 0, 1); }',
  });
  expect(runVertex({ at: [1, 2], gl_VertexID: 3, unused: 1 })).toEqual({ n: 3, gl_Position: [1, 2, 0, 1] });
  expect(runVertex()).toEqual({ n: 0, gl_Position: [0, 0, 0, 1] });
  expect(() => runVertex({ ta: [1, 2] })).toThrow("there is no input 'ta'");
});

test('a fragment has derivatives from its neighbours', () => {
  const { runFragment, dispatch } = program({
    fragment: `in float u; out vec3 o;
      void main() { if (u < 0.0) discard; o = vec3(dFdx(u * u), dFdy(u), fwidth(gl_FragCoord.x + 2.0 * gl_FragCoord.y)); }`,
  });
  expect(runFragment({ u: 1 }, { right: { u: 3 }, above: { u: -4 } })).toEqual({
    discarded: false,
    outputs: { o: [8, -5, 3] },
  });
  expect(runFragment({ u: -1 })).toEqual({ discarded: true, outputs: {} });
  expect(() => dispatch(1)).toThrow('dispatch needs a program with a compute shader');
});

test('a quad comes together again after branches, calls and loops', () => {
  const { draw } = program({
    fragment: `out vec4 o; float slope(float x) { return dFdxFine(x); }
      void main() {
        float x = gl_FragCoord.x, ignored = 0.0;
        for (int i = 1; i <= 2; i++) { o.x += slope(x * i); if (x > 1.0) ignored += slope(x); }
        for (float k = 0.0; k < x; k++) ignored += slope(k);
        o.y = slope(x * gl_FragCoord.y); o.z = ignored;
      }`,
  });
  const picture = draw({ width: 2, height: 2, format: 'float' });
  expect([channel(picture, 0), channel(picture, 1)]).toEqual([
    [3, 3, 3, 3],
    [0.5, 0.5, 1.5, 1.5],
  ]);
});

test('a discarded fragment that goes on for its neighbours has no effects, and cannot run away', () => {
  const { draw, setBuffers } = program({
    fragment: `buffer Count { int n; }; out float o;
      void main() { float s = floor(gl_FragCoord.x); if (s == 0.0) discard;
        o = dFdx(s); atomicAdd(n, 1); for (float x = 0.0; x < 2.0; x += s) o++; }`,
  });
  const count = new Int32Array(4);
  setBuffers({ Count: count });
  expect([channel(draw({ width: 3, height: 1, format: 'float' })), count[0]]).toEqual([[0, 3, 2], 2]);
});

describe('a dispatch', () => {
  test('shares memory across barriers', () => {
    const { dispatch, setBuffers } = program({
      compute: `layout(local_size_x = 4) in; layout(std430) buffer Data { uint total; uint sums[]; }; shared uint part[4];
        void wait() { memoryBarrierShared(); barrier(); }
        void main() {
          uint i = gl_LocalInvocationIndex; part[i] += gl_GlobalInvocationID.x;
          for (uint n = 2u; n > 0u; n /= 2u) { wait(); if (i < n) part[i] += part[i + n]; }
          if (i == 0u) { sums[gl_WorkGroupID.x] = part[0]; atomicMax(total, sums.length() * gl_NumWorkGroups.x); }
        }`,
    });
    const data = new Uint32Array(3);
    setBuffers({ Data: data });
    dispatch(2);
    expect([...data]).toEqual([4, 6, 22]);
    expect(() => setBuffers({ Data: new Uint32Array(1) })).toThrow(
      "storage block 'Data' takes at least 8 bytes, not 4",
    );
  });

  test("follows a block's layout, and stays inside its buffer", () => {
    const { dispatch, setBuffers } = program({
      compute: `layout(local_size_x = 1) in; struct S { vec3 v; float f; };
        layout(std430) buffer B { layout(row_major) mat2 m; S s[]; } b[2];
        void main() { b[1].m[1] = b[0].m[0]; b[1].s[gl_WorkGroupID.x + 9u] = b[0].s[0]; b[1].s[0].v.zx = vec2(-1, -2); }`,
    });
    const memory = Float32Array.from({ length: 17 }, (_, i) => (i < 8 ? i + 1 : 0));
    setBuffers({ 'B[0]': memory.subarray(0, 8), 'B[1]': memory.subarray(8, 16) });
    dispatch(1);
    expect([...memory.subarray(8)]).toEqual([0, 1, 0, 3, -2, 6, -1, 8, 0]);
  });

  test('writes images in place, with specialisation constants', () => {
    const { dispatch, setUniforms } = program(
      {
        api: 'vulkan',
        compute: `layout(local_size_x_id = 0) in; layout(constant_id = 1) const int N = 1; const int TWICE = N * 2;
          layout(binding = 0, rgba8) uniform image2D image; layout(binding = 1, r32i) uniform iimage2D sum;
          void main() { ivec2 p = ivec2(gl_GlobalInvocationID);
            imageStore(image, p, imageLoad(image, p) * TWICE); imageAtomicAdd(sum, ivec2(0), imageSize(image).x); }`,
      },
      { constants: { 0: 3, N: 2 } },
    );
    const [data, sum] = [new Uint8Array([1, 2, 3, 4, 5, 6, 7, 100]), new Int32Array(1)];
    setUniforms({ image: { width: 2, data }, sum: { width: 1, data: sum } });
    dispatch(1);
    expect([...data, ...sum]).toEqual([4, 8, 12, 16, 20, 24, 28, 255, 6]);
  });
});
