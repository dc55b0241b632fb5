/** What the preprocessor has left out, or put in: under other macros, a finding there might not hold. */
import { appendTo, countUpTo, type Position } from '@tepui/base';
import type { Variable } from '@tepui/glsl-ir';
import type { ast } from '@tepui/glsl-parser';
import { writtenTextOf } from '../names/written-text';
import { perSubject, type Subject } from './subject';

const WORD = /\/\/.*|\/\*[\s\S]*?\*\/|(#[ \t]*include\b)|\b([A-Za-z_]\w*)/g;
const INCLUDE = '#include';

/** The positions of each word, in order. */
const inactiveWords = /* @__PURE__ */ perSubject(({ parsed }): ReadonlyMap<string, Position[]> => {
  const words = new Map<string, Position[]>();
  for (const { pos, end } of parsed.skipped.toSorted((a, b) => a.pos - b.pos)) {
    const { text, base } = parsed.locator.fileAt(pos);
    for (const { 1: include, 2: word, index } of text.slice(pos - base, end - base).matchAll(WORD))
      if (include || word) appendTo(words, word ?? INCLUDE, pos + index);
  }
  return words;
});

/** The names in macros' bodies, with the macros that have them. */
const macrosByWord = /* @__PURE__ */ perSubject(({ parsed }): ReadonlyMap<string, string[]> => {
  const macros = new Map<string, string[]>();
  for (const { name, parameters, body } of [...writtenTextOf(parsed).defines.values()].flat())
    for (const [at, { text }] of body.entries())
      if (body[at - 1]?.text !== '.' && parameters.every((each) => each.text !== text))
        appendTo(macros, text, name.text);
  return macros;
});

/** Whether inactive code has a word, or a macro or an `#include` that may have it. */
export function isInInactiveCode(subject: Subject, word: string, within?: ast.Span): boolean {
  const { skipped, locator } = subject.parsed;
  if (skipped.length === 0) return false;
  const isThere = (each: string): boolean => {
    const positions = inactiveWords(subject).get(each) ?? [];
    return within ? countUpTo(positions, within.end) > countUpTo(positions, within.pos) : positions.length > 0;
  };
  if (isThere(word) || isThere(INCLUDE)) return true;
  // What a function includes has positions outside it.
  if (within && hasDirective(subject, within, 'include') && locator.files.length > 1)
    return inactiveWords(subject).has(word);
  const words = new Set([word]);
  for (const each of words) for (const macro of macrosByWord(subject).get(each) ?? []) words.add(macro);
  // A macro that is used here may have another definition, which is inactive.
  return [...words].some((each) => isThere(each) || (each !== word && inactiveWords(subject).has(each)));
}

/** The function that declares a variable, if one does. */
function scopeOf({ definitions }: Subject, { mode, pos }: Variable): ast.Span | undefined {
  if (mode !== 'local' && mode !== 'parameter') return undefined;
  return definitions.find(({ node }) => node.pos <= pos && pos < node.end)?.node;
}

export function mayBeUsedUnseen(subject: Subject, variable: Variable): boolean {
  return isInInactiveCode(subject, variable.name, scopeOf(subject, variable));
}

export function isInMacroBody(subject: Subject, name: string): boolean {
  return macrosByWord(subject).has(name);
}

/** The text between two positions, unless they are in different files. */
export function textOf({ parsed }: Subject, { pos, end }: ast.Span): string | undefined {
  const { text, base } = parsed.locator.fileAt(pos);
  return pos <= end && end <= base + text.length ? text.slice(pos - base, end - base) : undefined;
}

export function hasDirective(subject: Subject, span: ast.Span, name = ''): boolean {
  return new RegExp(`^[ \\t]*#[ \\t]*${name}`, 'm').test(textOf(subject, span) ?? `#${name}`);
}

const macroCalls = /* @__PURE__ */ perSubject(({ parsed }) => {
  const calls = parsed.macroUses.toSorted((a, b) => a.pos - b.pos);
  let furthest = -1;
  const reaches = calls.map(({ end }) => {
    furthest = Math.max(furthest, end);
    return furthest;
  });
  return { starts: calls.map(({ pos }) => pos), reaches };
});

/** Whether any of a span is in a macro's call, as its body or as an argument. */
export function touchesMacro(subject: Subject, { pos, end }: ast.Span): boolean {
  const { starts, reaches } = macroCalls(subject);
  return (reaches[countUpTo(starts, end - 1) - 1] ?? -1) > pos;
}
