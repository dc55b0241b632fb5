/** Tells a slip of the finger from a name that something unknown may declare. In doubt, it is the latter. */

import { blankComments } from '@tepui/base';
import type { Diagnostic } from '@tepui/compiler';

/** Short functions are too often one letter apart: `map` and `max`, `sinc` and `sin`. */
const SHORTEST = { variable: 3, function: 5 };

/** A dialect may make these macros, of which the checker knows nothing. */
const OUTPUTS = ['gl_Position', 'gl_PointSize', 'gl_FragColor', 'gl_FragCoord'];

/** The two names without the start and the end that they share. */
function differenceOf(a: string, b: string): { at: number; ours: string; theirs: string } {
  let [at, end] = [0, 0];
  while (at < a.length && a[at] === b[at]) at++;
  while (end < Math.min(a.length, b.length) - at && a.at(-1 - end) === b.at(-1 - end)) end++;
  return { at, ours: a.slice(at, a.length - end), theirs: b.slice(at, b.length - end) };
}

/** Names in a family differ in a prefix (`uColor`, `vColor`), a number (`uv2`) or a last capital (`scaleX`). */
export function isSlipOf(name: string, known: string): boolean {
  const { at, ours, theirs } = differenceOf(name, known);
  if (name === known || /^\d*$/.test(ours + theirs)) return false;
  if (ours.length === 2 && ours === [...theirs].reverse().join('')) return true;
  if (at === 0 || ours.length > 1 || theirs.length > 1) return false;
  const isSuffix =
    at === known.length - 1 && /^[a-z_\d][A-Z]?[A-Z_]$/.test(name[at - 1] + ours + theirs) && theirs !== '';
  return !isSuffix;
}

/** The variables and macros that some code declares, in any scope and any branch. */
export function declaredNames(code: string): string[] {
  const declaration = /\b(?:define|float|u?int|bool|[biu]?vec\d|mat[\dx]+|[iu]?sampler\w+)\s+(\w+)\b(?!\()/g;
  return [...OUTPUTS, ...Array.from(code.matchAll(declaration), ([, name]) => name)];
}

export function nameIn({ message }: Pick<Diagnostic, 'message'>): string {
  return /'(\w+)'/.exec(message)?.[1] ?? '';
}

/** `macros` are those that the host defines. The checker suggests only one name, and never a macro. */
export function nearMissOf(diagnostic: Diagnostic, text: string, macros: readonly string[]): string | undefined {
  const name = nameIn(diagnostic);
  if (name.length < SHORTEST[diagnostic.code === 'undeclared-function' ? 'function' : 'variable']) return undefined;
  const code = blankComments(text);
  const suggested = diagnostic.notes.filter(({ message }) => message.startsWith('did you mean')).map(nameIn);
  const defined = diagnostic.code === 'undeclared-function' ? [] : declaredNames(code);
  const countOf = (word: string): number => code.split(new RegExp(`\\b${word}\\b`)).length - 1;
  // A slip is made once: in a use, or in the declaration.
  return [...suggested, ...defined, ...macros].find(
    (known) => isSlipOf(name, known) && (countOf(name) === 1 || countOf(known) === 1),
  );
}
