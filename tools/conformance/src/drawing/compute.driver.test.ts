import { afterAll, describe, expect, test } from 'vitest';
import { closeDrivers, type Job, run } from '../index';

afterAll(closeDrivers);

const range = (length) => Array.from({ length }, (_, i) => i);

describe.each([
  ['source', true],
  ['spirv', true],
  ['spirv', false],
  ['wgsl', true],
  ['wgsl', false],
] as const)('compute through %s, optimised: %s', (route, optimize) => {
  const dispatch = (code: string, job: Job = {}) =>
    run(route, { compute: `#version 450\n${code}` }, { dispatch: [1, 1, 1], ...job }, { emit: { optimize } });

  test('gives each invocation its identifiers', async () => {
    const { values } = await dispatch(
      `layout(local_size_x = 2, local_size_y = 2) in;
      layout(std430, binding = 0) buffer Out { uint ids[8]; };
      void main() {
        ids[gl_WorkGroupID.x * 4u + gl_LocalInvocationIndex] =
          gl_NumWorkGroups.x * 1000u + gl_GlobalInvocationID.x * 100u + gl_LocalInvocationID.y * 10u + gl_WorkGroupSize.y;
      }`,
      { dispatch: [2, 1, 1] },
    );
    expect(values.ids).toEqual([2002, 2102, 2012, 2112, 2202, 2302, 2212, 2312]);
  });

  test('measures and walks a runtime-sized array', async () => {
    const { values } = await dispatch(
      `layout(local_size_x = 1) in;
      layout(std430, binding = 0) readonly buffer In { int bias; vec2 items[]; };
      layout(std430, binding = 1) buffer Out { int count; vec2 sum; };
      void main() {
        count = items.length() + bias;
        for (int i = 0; i < items.length(); i++) sum += items[i];
      }`,
      { uniforms: { bias: 10, items: [1, 2, 3, 4, 5, 6] } },
    );
    expect([values.count, values.sum]).toEqual([[13], [9, 12]]);
  });

  test('copies structs between std140 and std430, with bools and row-major matrices', async () => {
    const { buffers } = await dispatch(
      `layout(local_size_x = 1) in;
      struct Item { bvec2 flags; float weights[2]; mat2 turn; };
      layout(std140, row_major, binding = 0) uniform In { Item given; };
      layout(std430, binding = 0) buffer Out { Item kept; };
      void main() { Item item = given; item.flags = not(item.flags); kept = item; }`,
      { uniforms: { 'given.flags': [1, 0], 'given.weights': [5, 6], 'given.turn': [1, 2, 3, 4] } },
    );
    const bytes = Uint8Array.from(buffers.Out).buffer;
    expect([...new Uint32Array(bytes, 0, 2)].map(Boolean)).toEqual([false, true]);
    expect([...new Float32Array(bytes, 8, 6)]).toEqual([5, 6, 1, 2, 3, 4]);
  });

  test('copies and compares arrays too long to spell out', async () => {
    const { values } = await dispatch(
      `layout(local_size_x = 1) in;
      layout(std430, binding = 0) buffer Data { int from[260]; int to[260]; int before; int after; };
      void main() { before = int(from == to); to = from; after = int(from == to); }`,
      { uniforms: { from: range(260) } },
    );
    expect([values.to, values.before, values.after]).toEqual([range(260), [0], [1]]);
  });

  test('reduces in shared memory across barriers', async () => {
    const { values } = await dispatch(`layout(local_size_x = 16) in;
      layout(std430, binding = 0) buffer Out { uint total; };
      shared uint partial[16];
      void main() {
        uint i = gl_LocalInvocationIndex;
        partial[i] = i * i;
        for (uint width = 8u; width > 0u; width >>= 1) {
          memoryBarrierShared();
          barrier();
          if (i < width) partial[i] += partial[i + width];
        }
        if (i == 0u) total = partial[0];
      }`);
    expect(values.total).toEqual([1240]);
  });

  test('does each atomic operation, signed and unsigned', async () => {
    const { values } = await dispatch(
      `layout(local_size_x = 8) in;
      layout(std430, binding = 0) buffer Data { int signed_[3]; uint bits[6]; };
      shared uint winners;
      void main() {
        uint i = gl_LocalInvocationIndex;
        if (i == 0u) winners = 0u;
        barrier();
        atomicAdd(signed_[0], -2);
        atomicMin(signed_[1], int(i) - 4);
        atomicMax(signed_[2], int(i) - 4);
        atomicOr(bits[0], 1u << i);
        atomicAnd(bits[1], ~(1u << i));
        atomicXor(bits[2], 3u << i);
        atomicExchange(bits[3], 9u);
        if (atomicCompSwap(bits[4], 5u, 7u) == 5u) atomicAdd(winners, 1u);
        barrier();
        if (i == 0u) bits[5] = winners;
      }`,
      { uniforms: { bits: [0, 0x3ff, 0, 0, 5, 0] } },
    );
    expect(values.signed_).toEqual([-16, -4, 3]);
    expect(values.bits).toEqual([0xff, 0x300, 0x101, 9, 7, 1]);
  });

  test('keeps atomic counters at their offsets, also through functions', async () => {
    const { values } = await dispatch(
      `layout(local_size_x = 1) in;
      layout(binding = 1, offset = 4) uniform atomic_uint up[2];
      layout(binding = 1, offset = 16) uniform atomic_uint down;
      layout(std430, binding = 1) buffer Out { uvec3 seen; };
      uniform int which;
      uint bump(atomic_uint counter) { return atomicCounterIncrement(counter); }
      void main() { seen.x = bump(up[which]); seen.y = atomicCounterDecrement(down); bump(up[0]); seen.z = atomicCounter(up[1]); }`,
      { uniforms: { which: 1, up: [3, 20], down: 7 } },
    );
    expect([values.seen, values.up, values.down]).toEqual([[20, 6, 21], [4, 21], [6]]);
  });

  test('loads from one image and stores to another', async () => {
    const { images } = await dispatch(
      `layout(local_size_x = 2) in;
      layout(rgba32f, binding = 0) readonly uniform image2D given;
      layout(r32i, binding = 1) writeonly uniform iimage2D made;
      void put(writeonly iimage2D image, ivec2 at, int value) { imageStore(image, at, ivec4(value)); }
      void main() {
        ivec2 at = ivec2(gl_GlobalInvocationID.xy);
        put(made, at, int(imageLoad(given, ivec2(1 - at.x, 0)).g) + imageSize(given).x * 100);
      }`,
      {
        textures: {
          given: { format: 'rgba32f', size: [2, 1], levels: [range(8)] },
          made: { format: 'r32i', size: [2, 1], levels: [[0, 0]] },
        },
      },
    );
    expect(images.made).toEqual([205, 201]);
  });

  test('indexes an array of blocks', async () => {
    const { values } = await dispatch(
      `layout(local_size_x = 1) in;
      layout(std140, binding = 0) uniform Part { int value; } parts[3];
      layout(std430, binding = 0) buffer Out { int picked; };
      uniform int which;
      void main() { picked = parts[which].value * 10 + parts[0].value; }`,
      { uniforms: { which: 2, 'Part[0].value': 1, 'Part[1].value': 2, 'Part[2].value': 3 } },
    );
    expect(values.picked).toEqual([31]);
  });

  // WebGPU has no atomics on textures.
  if (route !== 'wgsl') {
    test('does atomics on an image', async () => {
      const { images } = await dispatch(
        `layout(local_size_x = 4) in;
        layout(r32ui, binding = 0) uniform uimage2D counts;
        void main() {
          imageAtomicAdd(counts, ivec2(0), gl_LocalInvocationIndex);
          imageAtomicCompSwap(counts, ivec2(1, 0), 2u, 8u);
        }`,
        { textures: { counts: { format: 'r32ui', size: [2, 1], levels: [[1, 2]] } } },
      );
      expect(images.counts).toEqual([7, 8]);
    });
  }
});
