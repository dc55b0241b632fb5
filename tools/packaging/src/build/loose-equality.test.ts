import { expect, test } from 'vitest';
import { withLooseEquality } from './loose-equality';
import { programOf } from './testing/program-of';

function isLoosened(left, right, comparison = 'a === b') {
  const text = `enum E { A, B } export const f = <T>(a: ${left}, b: ${right}) => ${comparison};`;
  const program = programOf({ 'text.ts': text });
  return withLooseEquality(program.getSourceFile('text.ts'), program.getTypeChecker()) !== text;
}

test.each([
  ['string', "'a' | 'b'"],
  ['number', 'E'],
  ['string | undefined', 'string | undefined'],
  ['{ x: 1 } | undefined', '{ x: 1 }'],
])('%s and %s are compared loosely', (left, right) => expect(isLoosened(left, right)).toBe(true));

test.each([
  ['string | number', 'number'],
  ['number | boolean', 'number'],
  ['{ x: 1 } | string', 'string'],
  ['string | null', 'string'],
  ['{}', '{}'],
  ['unknown', 'string'],
  ['any', 'number'],
  ['T', 'T'],
])('%s and %s are still compared strictly', (left, right) => expect(isLoosened(left, right)).toBe(false));

test('a test for undefined stays strict', () => {
  expect(isLoosened('string | undefined', 'never', 'a !== undefined')).toBe(false);
});
