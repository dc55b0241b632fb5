import { suggestName } from '@tepui/base';
import { expect, test } from 'vitest';
import { type Diagnostic, type FormatOptions, formatDiagnostics } from '../index';
import { parseShader } from '../testing/shaders';

const format = (source: string, options?: FormatOptions, path = 'a.frag') =>
  formatDiagnostics(parseShader(source, { path }).diagnostics, options);
const redefinition = `#define AB 1${'\n'.repeat(9)}#define AB 2`;

test('draws a frame for each place, and then the help', () => {
  expect(format(redefinition)).toBe(`error[macro-redefined]: 'AB' is already defined differently
   ┌─ a.frag:10:9
10 │ #define AB 2
   │         ^^
   ┌─ a.frag:1:9
 1 │ #define AB 1
   │         ^^ the earlier definition
   = help: remove one of the two, or put an '#undef' between them`);
});

test('writes short lines', () => {
  expect(format(redefinition, { style: 'short' }).split('\n').slice(0, 2)).toEqual([
    "a.frag:10:9: error: 'AB' is already defined differently [macro-redefined]",
    'a.frag:1:9: note: the earlier definition',
  ]);
});

test('lines up the carets after tabs and wide characters', () => {
  expect(format('\t/*影*/ int 1;').split('\n').slice(2)).toEqual(['1 │     /*影*/ int 1;', `  │ ${' '.repeat(15)}^`]);
});

test('colours only when asked, and never passes on an escape', () => {
  expect(format('int 1;', { color: true })).toContain('\u001b[31merror');
  for (const style of ['frames', 'short'] as const)
    expect(format('#error \u001b[2J\u009b\u202e', { style }, '\u001b]0;\n')).not.toMatch(/[^\n\P{C}]|;\n/u);
});

test('clips a very long line around the span', () => {
  const [, , text, carets] = format(`${'int a;'.repeat(9000)}int 1;${'int a;'.repeat(9000)}`).split('\n');
  expect(text.length).toBeLessThan(130);
  expect(text[carets.indexOf('^')]).toBe('1');
});

test('takes lines from `sources` when the locations have lost them', () => {
  const copied: Diagnostic[] = JSON.parse(JSON.stringify(parseShader(redefinition, { path: 'a.frag' }).diagnostics));
  expect(formatDiagnostics(copied, { sources: () => redefinition })).toBe(format(redefinition));
  expect(formatDiagnostics(copied)).toContain('┌─ a.frag:1:9: the earlier definition');
});

test.each([
  ['nromal', 'normal'],
  ['NORMALS', 'normal'],
  ['u_Tim', 'u_time'],
  ['x', undefined],
  ['color', undefined],
])('suggests for %s: %s', (name, result) =>
  expect(suggestName(name, ['y', 'formal', 'normal', 'u_time'])).toBe(result),
);
