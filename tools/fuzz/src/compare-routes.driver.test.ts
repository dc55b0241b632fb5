import { afterAll, expect, test } from 'vitest';
import { closeDrivers } from '../../conformance/src/index';
import { compareRoutes } from './compare-routes';

afterAll(closeDrivers);

test('random programs give the same results on the CPU and through every target', { timeout: 300_000 }, async () => {
  const comparisons = [];
  for (let seed = 0; seed < 90; seed++) comparisons.push({ seed, ...(await compareRoutes(seed)) });
  expect(comparisons.filter(({ difference }) => difference)).toEqual([]);
  // The comparison means little unless results depend on the program and on its inputs.
  expect(new Set(comparisons.flatMap(({ digests }) => digests.map(String))).size).toBeGreaterThan(90);
});
