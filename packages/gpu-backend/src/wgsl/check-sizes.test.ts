import { expect, test } from 'vitest';
import { complaints, fragment } from './testing/emit';

test('a variable is measured in bytes, with its padding', () => {
  const of = (length) => complaints(fragment(`vec3 big[${length}]; big[n].x = a; o.x = big[u].x;`));
  expect(of(4096)).toEqual([expect.stringContaining('large-variables')]);
  expect(of(4097)).toEqual(["3 unsupported-size: 'big' is too large for WGSL"]);
});

test('so is a copy that has no name', () => {
  expect(complaints(fragment('x = y;', 'buffer B { vec4 x[5000]; vec4 y[5000]; };'))).toEqual([
    '3 unsupported-size: this value is too large for WGSL',
  ]);
});
