import { expect, test } from 'vitest';
import { layoutOf, vulkan } from '../wgsl/testing/emit';
import { bindGroupEntries } from './index';

test('blocks on one binding take one buffer, under any of their names', () => {
  const blocks = 'layout(binding = 3) buffer Floats { float f[]; }; layout(binding = 3) buffer Bits { uint u[]; };';
  const layout = layoutOf(vulkan({ compute: `${blocks} void main() { f[0] = float(u[1]); }` }));
  const buffer = {};
  for (const buffers of [{ Bits: { buffer } }, { Floats: { buffer }, Bits: { buffer } }])
    expect(bindGroupEntries(layout, { buffers })).toEqual([{ binding: 3, resource: { buffer } }]);
  expect(() => bindGroupEntries(layout, { buffers: { Floats: { buffer }, Bits: { buffer: {} } } })).toThrow(
    "'Floats' and 'Bits' share a binding",
  );
});
