import { expect, test } from 'vitest';
import { validateWithNaga } from './naga';

test('naga takes core WGSL, and refuses a uniform array that only an optional feature allows', () => {
  const module = (element) => `@group(0) @binding(0) var<uniform> a: array<${element}, 4>;
    @compute @workgroup_size(1) fn main() { _ = a[0]; }`;
  expect(validateWithNaga([module('vec4f'), module('f32')])).toEqual([null, expect.stringContaining('stride')]);
});
