import { expect, test } from 'vitest';
import { differingPixels, showsSomething } from './picture';

const filled = (...pixel) => Array.from({ length: 100 }, () => pixel).flat();

test.each([
  ['cleared', filled(0, 0, 0, 0)],
  ['black', filled(0, 0, 0, 1)],
  ['saturated', filled(1, 1, 0, 1)],
  ['one grey pixel', [0.5, 0.5, 0.5, 1, ...filled(0, 0, 0, 0)]],
])('a picture that is %s shows nothing', (_, picture) => expect(showsSomething(picture)).toBe(false));

test('a grey picture shows something', () => expect(showsSomething(filled(0.5, 0.5, 0.5, 1))).toBe(true));

test('pixels differ by their worst channel, and NaN always does', () => {
  expect(
    differingPixels(filled(0.5, 0, 0, 1), [0.51, 0, 0, 0.9, NaN, 0, 0, 1, ...filled(0.51, 0, 0, 1).slice(8)]),
  ).toEqual([0, 1]);
});
