/** Which errors may be due to what only the running program knows. */

import { blankComments, type Location, type MappedText } from '@tepui/base';
import type { Diagnostic, Stage } from '@tepui/compiler';
import { openBlocksOf, UNKNOWN_NAME, type Unseen } from '../hosted-program';
import { GAP } from './fill-holes';
import { nameIn, nearMissOf } from './near-miss';

/** A shader as it is compiled. */
export interface Subject {
  text: MappedText;
  unseen: Exclude<Unseen, 'engine'>;
  /** A piece of a shader may start and end anywhere. What a function will rewrite is no surer in its syntax. */
  isPiece: boolean;
  macros: readonly string[];
  laterMacros: readonly string[];
}

export const UNDECLARED = new Set(['undeclared-identifier', 'undeclared-function', 'unknown-type', 'undefined-macro']);

/** After one of these, types are not checked. */
export const STOPPING = new Set(
  `syntax-error reserved-word invalid-number invalid-character invalid-directive invalid-macro-call invalid-paste
  invalid-version version-not-first unbalanced-conditional unterminated-comment macro-redefined reserved-macro
  undefined-macro include-not-found error-directive unknown-extension`.split(/\s+/),
);

/** Nothing that is put before a shader can mend these. */
const INCURABLE = new Set(
  `type-mismatch invalid-operand invalid-swizzle unknown-member invalid-constructor invalid-condition
  index-out-of-range invalid-character`.split(/\s+/),
);

export function isIncurable({ code }: Diagnostic): boolean {
  return INCURABLE.has(code);
}

/** Where in a text a location of its origins lies. */
export function offsetIn(
  { origins, pieces, starts, text }: MappedText,
  location: Location | undefined,
): number | undefined {
  const origin = origins.findIndex(({ path }) => path === location?.path);
  if (!location || origin < 0) return undefined;
  const lineEnd = /\r\n?|\n/g;
  for (let line = 1; line < location.line; line++) lineEnd.test(origins[origin].source);
  const offset = lineEnd.lastIndex + location.column - 1;
  const index = pieces.findIndex(({ from }) => from?.origin === origin && from.start <= offset && offset < from.end);
  const { from, copied } = pieces[index] ?? {};
  if (from) return starts[index] + (copied ? offset - from.start : 0);
  return pieces.at(-1)?.from?.end === offset ? text.length : undefined;
}

/** Macros are written in capitals, and nothing else is that a shader would not declare itself. */
function looksLikeMacro(name: string): boolean {
  return !/[a-z]/.test(name) && /[A-Z]/.test(name);
}

/**
 * For a shader that looks whole, on a way that is not known. One that lacks several names leans on a library, as
 * deck.gl's do. One that lacks at most a variable, and starts as a driver needs it to, is taken to be complete.
 */
export function unseenByEvidence(
  { text, macros }: Subject,
  stage: Stage,
  diagnostics: readonly Diagnostic[],
): Subject['unseen'] {
  const lacking = diagnostics.filter(
    (each) => UNDECLARED.has(each.code) && !looksLikeMacro(nameIn(each)) && !nearMissOf(each, text.text, macros),
  );
  if (new Set(lacking.map(nameIn)).size > 1 || lacking.some(({ code }) => code !== 'undeclared-identifier'))
    return 'anything';
  const callsMacro = diagnostics.some((each) => each.code === 'undeclared-function' && looksLikeMacro(nameIn(each)));
  if (callsMacro) return 'anything';
  const code = blankComments(text.text);
  return /^\s*#\s*version\b/.test(code) && (stage === 'vertex' || /\bprecision\b/.test(code)) ? 'macros' : 'functions';
}

function isUndeclaredExcused(diagnostic: Diagnostic, { text, unseen, macros, laterMacros }: Subject): boolean {
  const name = nameIn(diagnostic);
  if (laterMacros.includes(name)) return true;
  const mayBeDeclared =
    unseen === 'anything' ||
    (unseen === 'functions' && diagnostic.code !== 'undeclared-identifier') ||
    (unseen !== 'nothing' && looksLikeMacro(name));
  if (!mayBeDeclared) return false;
  const meant = nearMissOf(diagnostic, text.text, macros);
  if (meant && diagnostic.notes.length === 0) diagnostic.notes.push({ message: `did you mean '${meant}'?` });
  return meant === undefined;
}

/** A hole or an unknown macro may stand for any tokens, in its own statement, or may open or close a block. */
function isSyntaxExcused({ location }: Diagnostic, { text, unseen, isPiece, macros }: Subject): boolean {
  const offset = offsetIn(text, location);
  if (isPiece || offset === undefined) return isPiece || unseen === 'anything';
  const code = blankComments(text.text);
  if (text.text.includes(GAP) && openBlocksOf(code) !== 0) return true;
  const start = code.lastIndexOf(';', Math.max(0, offset - 1)) + 1;
  const end = offset + Math.max(0, code.slice(offset).search(/[;\n]/));
  const statement = text.text.slice(start, end);
  if (statement.includes(GAP) || statement.includes(UNKNOWN_NAME)) return true;
  const isUnknown = (word: string): boolean =>
    looksLikeMacro(word) &&
    !macros.includes(word) &&
    !new RegExp(`\\b(?:define|float|int|vec\\d)\\s+${word}\\b`).test(code);
  const words =
    code
      .slice(start, end)
      .replace(/^\s*#.*/gm, '')
      .match(/\b[a-z_]\w*/gi) ?? [];
  return unseen !== 'nothing' && words.some(isUnknown);
}

/** What follows a dot may be a macro too, or a word that is replaced. */
function isSelectorExcused({ location }: Diagnostic, { text, unseen, macros, laterMacros }: Subject): boolean {
  const offset = offsetIn(text, location);
  if (offset === undefined || unseen === 'nothing') return false;
  const [word = ''] = /^\w+/.exec(text.text.slice(text.text.lastIndexOf('.', offset) + 1).trimStart()) ?? [];
  const isPlaceholder = unseen === 'anything' && word.includes('_');
  return isPlaceholder || laterMacros.includes(word) || (looksLikeMacro(word) && !macros.includes(word));
}

export function isExcused(diagnostic: Diagnostic, subject: Subject): boolean {
  const { code, message } = diagnostic;
  // Unknown names count towards this one.
  if (code === 'limit-diagnostics') return true;
  if (code.startsWith('limit-') || code === 'internal-error' || /^invalid-(?:option|define)$/.test(code)) return false;
  if (message.includes(UNKNOWN_NAME)) return true;
  if (UNDECLARED.has(code)) return isUndeclaredExcused(diagnostic, subject);
  if (code === 'syntax-error') return isSyntaxExcused(diagnostic, subject);
  if ((code === 'invalid-swizzle' || code === 'unknown-member') && isSelectorExcused(diagnostic, subject)) return true;
  if (code === 'error-directive') return subject.unseen !== 'nothing';
  return (subject.unseen === 'anything' || subject.unseen === 'functions') && !isIncurable(diagnostic);
}
