/** The checker cuts a long chain into runs. Mesa, which draws the source, takes these lengths whole. */
import { afterAll, test } from 'vitest';
import { closeDrivers } from '../index';
import { expectSameValues } from '../testing/same-values';

afterAll(closeDrivers);

const each = (link: (i: number) => string) => Array.from({ length: 70 }, (_, i) => link(i)).join(' ');

// `tried` counts the conditions that were evaluated.
const CHAINS = `
  float tried;
  bool is(int k, int i) { tried++; return k == i; }
  float sum(int k) { return float(k) ${each((i) => `${i % 3 ? '+' : '-'} tried++`)}; }
  float anyOf(int k) { return float(${each((i) => `is(k, ${i}) ||`)} false); }
  float commas(int k) { return ${each(() => 'tried++,')} float(k); }
  float choice(int k) { return ${each((i) => `is(k, ${i}) ? ${i}${i < 15 ? '.5' : i < 45 ? 'u' : ''} :`)} -k; }
  float branch(int k) { float r; ${each((i) => `if (is(k, ${i})) ${i % 2 ? 'return' : 'r ='} ${i}.5; else`)} r = -1.; return r; }
  vec4 shown(float value) { return vec4(value, tried, 1, 1); }
  // The pixels of a tile are at both sides of some cuts, and past the end.
  int pick() { tried = 0.; ivec2 at = ivec2(uv * 4.); return int[](0, 4, 36, 68)[at.y] + at.x; }`;

test('long chains give the same values, and evaluate the same operands', () =>
  expectSameValues(
    ['sum', 'anyOf', 'commas', 'choice', 'branch'].map((name) => `shown(${name}(pick()))`),
    { version: '450', code: CHAINS },
  ));
