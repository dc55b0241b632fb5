import { describe, expect, it } from 'vitest';
import { UniformWriter } from './index';
import { layoutOf } from './testing/layout-of';

/** `used` is an expression that makes the uniforms active. */
function writerFor(declarations: string, used: string, size?: number) {
  const { buffers } = layoutOf({ fragment: `${declarations} out float o; void main() { o = float(${used}); }` });
  const writer = new UniformWriter(buffers[0], size);
  return { writer, floats: new Float32Array(writer.data), ints: new Int32Array(writer.data) };
}

describe('a uniform writer', () => {
  it('starts with the initializers', () => {
    const { floats } = writerFor('uniform float a, b = 2.0; uniform mat2 m = mat2(3, 4, 5, 6);', 'a + b + m[0].x');
    expect([...floats]).toEqual([0, 2, 0, 0, 3, 4, 0, 0, 5, 6, 0, 0]);
  });

  it('writes integers as they are, and any true value as 1', () => {
    const { writer, ints } = writerFor('uniform int i; uniform uint u; uniform bvec2 b;', 'b.x ? u : i');
    expect([writer.set('i', -2), writer.set('u', 0xffffffff), writer.set('b', [0.5, false])]).toEqual([
      true,
      true,
      true,
    ]);
    expect([...ints]).toEqual([-2, -1, 1, 0]);
  });

  it('runs on through an array from the element that is named, and stops at its end', () => {
    const { writer, floats } = writerFor('uniform vec2 list[3]; uniform float after;', 'list[2].x + after');
    writer.set('list[1]', Float32Array.of(1, 2, 3, 4, 5, 6));
    writer.set('list[0]', [7, 8]);
    expect([...floats]).toEqual([7, 8, 0, 0, 1, 2, 0, 0, 3, 4, 0, 0, 0, 0, 0, 0]);
  });

  it('takes a matrix by column, however it is stored', () => {
    const block = 'layout(std140) uniform Block { layout(row_major) mat3x2 m; } block;';
    const { writer, floats } = writerFor(block, 'block.m[0].x');
    writer.set('Block.m', [1, 2, 3, 4, 5, 6]);
    expect([...floats]).toEqual([1, 3, 5, 0, 2, 4, 6, 0]);
  });

  it('reaches into structs and arrays of arrays', () => {
    const { writer, floats } = writerFor('struct S { float a[2][2]; }; uniform S list[2];', 'list[1].a[1][1]');
    writer.set('list[1].a[0][1]', 5);
    expect([floats.indexOf(5), floats.length]).toEqual([20, 32]);
  });

  it('fills the runtime-sized array that there is room for', () => {
    const { writer, floats } = writerFor('layout(std430) buffer B { float first; float rest[]; };', 'rest[0]', 16);
    expect([writer.set('rest', [1, 2, 3, 4]), writer.set('rest[3]', 9)]).toEqual([true, false]);
    expect([...floats]).toEqual([0, 1, 2, 3]);
  });

  it.each(['3', ''])("reaches every element of a storage block's array of structs [%s]", (length) => {
    const block = `struct S { float a; float b[2]; }; layout(std430) buffer B { S items[${length}]; };`;
    const { writer, floats } = writerFor(block, 'items[0].a', 36);
    const names = ['items[1].a', 'items[2].b[1]', 'items[3].a'];
    expect(names.map((name, i) => writer.set(name, i + 1))).toEqual([true, true, false]);
    expect([...floats]).toEqual([0, 0, 0, 1, 0, 0, 0, 0, 2]);
  });

  it.each(['unused', 'list[2]', 'a[1]', 'constructor', ''])(
    'passes over %j, which the program does not have',
    (name) => {
      const { writer, floats } = writerFor('uniform float unused, a, list[2];', 'a + list[1]');
      expect([writer.set(name, 1), floats.some(Boolean)]).toEqual([false, false]);
    },
  );

  it('refuses the wrong number of values, and too little room', () => {
    const { writer } = writerFor('uniform vec2 v, list[2];', 'v + list[1]');
    expect(() => writer.set('v', [1, 2, 3, 4])).toThrow("each vec2 of 'v' takes 2 values, and 4 were given");
    expect(() => writer.set('list', [1, 2, 3])).toThrow('3 were given');
    expect(() => writerFor('uniform vec4 v;', 'v', 8)).toThrow('needs at least 16 bytes, not 8');
  });
});
