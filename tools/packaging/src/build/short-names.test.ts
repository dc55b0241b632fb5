import { expect, test } from 'vitest';
import { shortNames } from './short-names';

test('the most used property gets the first name that no other property has', () => {
  const source = 'const { e } = { t: 1, rare: 2, often: 3 }; use(x.often);';
  expect([...shortNames(['rare', 'often'], { sources: [source], declarations: ['interface I { n: 1 }'] })]).toEqual([
    ['often', 'o'],
    ['rare', 'a'],
  ]);
});
