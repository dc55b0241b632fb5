import { FLOAT } from '@tepui/glsl-ir';
import { expect, test } from 'vitest';
import { createPhi } from './create';
import { Marks } from './marks';

test('a pass does not see the marks that an earlier one left', () => {
  const value = createPhi(FLOAT);
  const earlier = new Marks();
  earlier.set(value, 7);
  expect(earlier.get(value)).toBe(7);
  expect(new Marks().get(value)).toBe(0);
});

test('a pass whose mark another has taken is told so', () => {
  const [taken, kept] = [createPhi(FLOAT), createPhi(FLOAT)];
  const outer = new Marks();
  outer.set(taken, 1);
  outer.set(kept, 2);
  new Marks().set(taken, 3);
  expect(outer.get(kept)).toBe(2);
  expect(() => outer.get(taken)).toThrow('started later');
});
