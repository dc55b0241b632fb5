import { expect, test } from 'vitest';
import { findDamage } from './renames';
import { judgeInactive, judgeInUse } from './scope-judge';
import { type Subject, Tally, wordsOf } from './subject';

const subjectOf = (source: string): Subject => ({ path: 'a', source, options: { stage: 'vertex' } });

test.each([
  ['near', 'variable', true],
  ['gone', 'variable', false],
  ['late', 'variable', false],
  ['f', 'function', true],
  ['M', 'macro', true],
  ['N', 'macro', false],
] as const)('both judges of scope know of %s', (label, kind, expected) => {
  const subject = subjectOf('#define M\nvoid f(int gone) {} void main() { int near; near = 1; int late; }\n#define N');
  const words = wordsOf(subject.source);
  const at = words.findLastIndex(({ text }) => text === 'near');
  const offer = { label, kind, isBuiltin: false };
  expect(judgeInUse(subject, words[at], false, offer)).toBe(expected);
  expect(judgeInactive(subject, words.slice(0, at), offer)).toBe(expected);
});

test.each([
  ['xy', 'swizzle', true, true],
  ['z', 'swizzle', true, false],
  ['sin', 'function', false, true],
  ['dFdx', 'function', false, false],
] as const)('the compiler judges the built-in %s', (label, kind, followsDot, expected) => {
  const subject = subjectOf('void main() { vec2 v; v.x = 1.0; }');
  const word = wordsOf(subject.source).findLast(({ text }) => text === (followsDot ? 'x' : 'v'));
  expect(word && judgeInUse(subject, word, followsDot, { label, kind, isBuiltin: true })).toBe(expected);
});

test('a rename that leaves a use to another variable is damage, in inactive code too', () => {
  const subject = subjectOf('int q; void main() { int q; q++;\n#ifdef X\nq++;\n#endif\n}');
  const places = wordsOf(subject.source).filter(({ text }) => text === 'q');
  const damageOf = (...indices: number[]) => {
    const edits = indices.map((at) => ({
      path: 'a',
      start: places[at].start,
      end: places[at].start + 1,
      text: 'tepuiFresh',
    }));
    return findDamage('q', [subject], edits, new Tally());
  };
  expect([damageOf(1, 2, 3), damageOf(1, 3), damageOf(1, 2)]).toEqual([
    undefined,
    'the program changed',
    'the program changed with X defined',
  ]);
});
