import { expect, test } from 'vitest';
import { privateNames } from './private-names';

const OWN = 'interface Frame { depth: number } class Walker { constructor(private cursor: number) {} step() {} }';
const namesWith = (texts) =>
  privateNames({ declarations: [], grammars: [], ...texts, sources: [OWN, texts.source ?? ''] });

test('the members of interfaces and classes are private', () => {
  expect(namesWith({})).toEqual(['depth', 'cursor', 'step']);
});

test.each([
  ['a declaration shows', { declarations: ['export interface Limits { depth: number }'] }],
  ['a grammar has as a rule', { grammars: ['G { depth = digit+ }'] }],
  ['a string spells', { source: "const key = 'depth';" }],
  ['a record has as a key', { source: 'function f() { const a: Record<string, number> = { depth: 1 }; }' }],
  ["a module's table has as a key", { source: 'const TABLE = { depth: 1 };' }],
  ['is listed', { source: 'function f(depth) { return Object.entries({ depth }); }' }],
])('a name that %s is kept', (_, texts) => {
  expect(namesWith(texts)).toEqual(['cursor', 'step']);
});

test('a private member of a declared class is still renamed', () => {
  expect(namesWith({ declarations: ['declare class Walker { private cursor; step(): void }'] })).toEqual([
    'depth',
    'cursor',
  ]);
});
