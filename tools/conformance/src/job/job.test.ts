import { describe, expect, test } from 'vitest';
import { blockData, recordBlock } from './buffer-data';
import { emptyOutput } from './job';
import { vertexStreams } from './vertex-data';

const floats = (bytes) => [...new Float32Array(bytes.buffer)];
const fill = (member, size, uniforms, name = 'B') =>
  floats(blockData({ name, size, members: [{ offset: 0, ...member }] }, { uniforms }));

describe('blocks', () => {
  test('an element is set by its own name, over the initializer', () => {
    const member = { name: 'a', type: 'float', arrayLength: 2, arrayStride: 8, initializer: [1, 2] };
    expect(fill(member, 16, { 'a[1]': [5, 6] })).toEqual([1, 0, 5, 0]);
  });

  test('a row-major matrix is stored transposed', () => {
    const member = { name: 'm', type: 'mat3x2', matrixStride: 16, rowMajor: true };
    expect(fill(member, 32, { m: [1, 2, 3, 4, 5, 6] })).toEqual([1, 3, 5, 0, 2, 4, 6, 0]);
  });

  test('each element of an array of blocks has its own values', () => {
    expect(fill({ name: 'B.x', type: 'float' }, 4, { 'B[0].x': 1, 'B[1].x': 2, 'B[2].x': 3 }, 'B[1]')).toEqual([2]);
  });

  test('a runtime-sized array is as long as its values, and is read back whole', () => {
    const block = {
      name: 'B',
      size: 24,
      members: [{ name: 'v', type: 'ivec2', offset: 8, arrayLength: 0, arrayStride: 16 }],
    };
    const output = emptyOutput();
    recordBlock(output, block, blockData(block, { uniforms: { v: [1, -2, 3, -4] } }));
    expect(output.values.v).toEqual([1, -2, 3, -4]);
  });
});

test('attributes that share a location are merged into one vector', () => {
  const slot = (name, type, component) => ({ name, type, location: 3, locationCount: 1, component });
  const job = { vertexCount: 2, attributes: { a: [1, 2, 3, 4], b: 9 } };
  const [stream] = vertexStreams([slot('a', 'vec2', 0), slot('b', 'float', 2)], job);
  expect(floats(stream.bytes)).toEqual([1, 2, 9, 0, 3, 4, 9, 0]);
});
