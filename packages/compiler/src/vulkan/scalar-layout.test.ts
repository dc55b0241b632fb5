import { expect, test } from 'vitest';
import { codesOf, glslOf, kernel, spirvOf, wgslOf } from './testing/kernel';

const scalar = (code) => kernel('scalar_block_layout', code);
const offsets = (source) => spirvOf(source).layout.buffers[0].members.map(({ offset }) => offset);

test('members lie where glslang puts them, with no padding after a struct or an array', () => {
  const source = scalar(`struct S { double d; float f; };
    layout(scalar) buffer B { S s; float a; S t[2]; float b; mat3 m; layout(row_major) mat2x3 r; float c; };
    void main() { a = 1.0; }`);
  expect(offsets(source).slice(0, 5)).toEqual([0, 8, 12, 16, 24]);
  expect(offsets(source).slice(-4)).toEqual([44, 48, 84, 108]);
  expect(spirvOf(source).layout.requiredFeatures).toContain('scalarBlockLayout');
  expect(glslOf(source)).toContain('layout(scalar');
});

test('a uniform block can be std430, by default too', () => {
  const code = 'layout(std430) uniform; uniform U { float a[2], b; }; buffer B { float o; }; void main() { o = b; }';
  expect(offsets(scalar(code))).toEqual([0, 8]);
  expect(spirvOf(scalar(code)).layout.requiredFeatures).toEqual(['uniformBufferStandardLayout']);
  expect(codesOf(kernel('', code))).toEqual(['unavailable-feature']);
});

test('WGSL keeps the offsets, in a storage buffer', () => {
  const { stages, layout } = wgslOf(
    scalar(
      'layout(scalar) uniform U { float a; vec3 b; mat2 m; }; buffer B { vec3 o; }; void main() { o = b * m[1].x; }',
    ),
  );
  expect(stages.compute.code).toMatch(/a: f32,\s*b: array<f32, 3>,\s*m: array<array<f32, 2>, 2>/);
  expect(layout.buffers[0].kind).toBe('read-only-storage');
});
