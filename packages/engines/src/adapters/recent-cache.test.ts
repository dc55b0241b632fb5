import { expect, test } from 'vitest';
import { RecentCache } from './recent-cache';

test('it makes each value once, and forgets the one that was used longest ago when it is full', () => {
  const cache = new RecentCache(4);
  const made = [];
  for (const key of ['aa', 'bb', 'aa', 'cc', 'aa', 'bb']) cache.get(key, () => made.push(key));
  expect(made).toEqual(['aa', 'bb', 'cc', 'bb']);
});
