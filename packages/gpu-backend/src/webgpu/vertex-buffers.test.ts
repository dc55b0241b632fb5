import { describe, expect, it } from 'vitest';
import { vertexBufferLayout } from './index';
import { layoutOf } from './testing/layout-of';

const layout = layoutOf({
  vertex: `layout(location = 0) in vec3 position; layout(location = 1) in vec4 color; layout(location = 2) in uint id;
    layout(location = 4) in mat3x2 turn; in vec3 normal; in mat4 model;
    void main() { gl_Position = vec4(turn * position, id, 1) * color; }`,
});

function describeBuffer(...args): string {
  const { stepMode, arrayStride, attributes } = vertexBufferLayout(layout, ...args);
  return `${arrayStride} a ${stepMode}: ${attributes.map((a) => `${a.shaderLocation} ${a.format} at ${a.offset}`).join(', ')}`;
}

describe('a vertex buffer layout', () => {
  it('packs attributes in the order given', () =>
    expect(describeBuffer(['id', 'position'])).toBe('16 a vertex: 2 uint32 at 0, 0 float32x3 at 4'));

  it('gives a matrix a location for each column', () =>
    expect(describeBuffer(['turn'], { stepMode: 'instance' })).toBe(
      '24 a instance: 4 float32x2 at 0, 5 float32x2 at 8, 6 float32x2 at 16',
    ));

  it('takes narrow formats, and rounds the stride up', () =>
    expect(
      describeBuffer([
        { name: 'color', format: 'unorm10-10-10-2' },
        { name: 'id', format: 'uint16' },
      ]),
    ).toBe('8 a vertex: 1 unorm10-10-10-2 at 0, 2 uint16 at 4'));

  it('takes offsets and a stride', () =>
    expect(
      describeBuffer(
        [
          { name: 'id', offset: 20 },
          { name: 'normal', offset: 8 },
        ],
        { arrayStride: 64 },
      ),
    ).toBe('64 a vertex: 2 uint32 at 20'));

  it('leaves room for an unused attribute, and for each column of an unused matrix', () => {
    expect(describeBuffer([{ name: 'normal', format: 'snorm16x4' }, 'id'])).toBe('12 a vertex: 2 uint32 at 8');
    expect(describeBuffer(['normal', 'id'])).toBe('16 a vertex: 2 uint32 at 12');
    expect(describeBuffer([{ name: 'model', format: 'float16x4' }, 'id'])).toBe('36 a vertex: 2 uint32 at 32');
    expect(describeBuffer(['id', 'model'])).toBe('68 a vertex: 2 uint32 at 0');
  });

  it('needs the format of an attribute that is not declared', () => {
    expect(describeBuffer([{ name: 'uv', format: 'float32x2' }, 'id'])).toBe('12 a vertex: 2 uint32 at 8');
    expect(() => describeBuffer(['uv', 'id'])).toThrow(/'uv'.*needs a format.*'position', 'color'/);
  });
});
