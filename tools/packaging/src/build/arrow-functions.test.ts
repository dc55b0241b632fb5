import { expect, test } from 'vitest';
import { asArrowFunctions } from './arrow-functions';

const run = (code) => new Function(`${asArrowFunctions(code)}; return result`)();

test('a function becomes an arrow that can still be called from above, and keeps its name', () => {
  const code = 'const result = [sum(1), sum.name, sum.prototype]\nfunction sum(a, { b } = { b: 2 }) { return a + b }';
  expect(run(code)).toEqual([3, 'sum', undefined]);
});

test.each([
  ['this', 'function f() { return (() => this.a)() } const result = f.call({ a: 1 })'],
  ['arguments', 'function f() { return arguments.length } const result = f(0)'],
  ['yield', 'function* f() { yield 1 } const [result] = f()'],
])('one that uses `%s` stays as it is', (_, code) => expect(run(code)).toBe(1));
