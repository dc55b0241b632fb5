/** Puts something that can be compiled where a shader's text is not known. */

import { blankComments, type MappedText, replaceText, sliceText } from '@tepui/base';
import { HOLE, UNKNOWN_NAME } from '../hosted-program';

export interface Filled {
  text: MappedText;
  /** Whether a hole may hold declarations or directives, and not just a value. */
  isOpen: boolean;
}

/** Left where a hole is filled with nothing, to show later that something is missing there. */
export const GAP = '/*?*/';

/** Comments, which may have holes, and words and numbers that have. */
const PARTS = new RegExp(`//.*|/\\*[\\s\\S]*?(?:\\*/|$)|^[ \\t]*#.*|[\\w.${HOLE}]+`, 'gm');
const WORD_WITH_HOLE = new RegExp(`[\\w.${HOLE}]+`, 'g');
const NUMBER = new RegExp(`^[\\d.${HOLE}]+(?:[eE][\\d${HOLE}]*)?[uUfF]?$`);
const NAME_WITH_HOLE = new RegExp(`[\\w${HOLE}]+`, 'g');
/** The directives in which a hole is just a value. */
const VALUE_DIRECTIVE = /^\s*#\s*(?:define\s+\w+[\s(]|if|el|endif)/;
const ANY_CONTEXT = 200;

function startsStatement(before: string): boolean {
  return new RegExp(`(?:^|[;{}${HOLE}]|(?:^|\\n)[ \\t]*#.*\\n|\\)\\s*\\n)\\s*$`).test(before);
}

/**
 * A value becomes a name that is declared nowhere. The checker then checks all around it, and says nothing that
 * follows from its type.
 */
export function fillHoles(whole: MappedText): Filled {
  if (!whole.text.includes(HOLE)) return { text: whole, isOpen: false };
  const code = blankComments(whole.text);
  let [isOpen, count] = [false, 0];
  const nextName = (): string => `${UNKNOWN_NAME}${count++}`;
  const asNames = (word: string): string => {
    if (!word.includes(HOLE)) return word;
    if (NUMBER.test(word)) return nextName();
    // A name that is put together may be one that is being declared.
    isOpen ||= !new RegExp(`^${HOLE}\\.`).test(word);
    return word.replace(NAME_WITH_HOLE, (name) => (name.includes(HOLE) ? nextName() : name));
  };
  const gap = (): string => {
    isOpen = true;
    return GAP;
  };
  const fill = (word: string, start: number): string => {
    const before = code.slice(Math.max(0, start - ANY_CONTEXT), start).trimStart();
    const after = code.slice(start + word.length, start + word.length + ANY_CONTEXT);
    const rest = word.replace(new RegExp(`^${HOLE}+`), '');
    if (/\bprecision\s+$/.test(before) && rest === '') return 'highp';
    const isType = /^[ \t]+\w+\s*[=;,([)]/.test(after);
    const isOperand = /^[ \t]*[-+*/=.([]/.test(after);
    if (rest === '' && (/^[ \t]+\w+[ \t]+\w/.test(after) || (startsStatement(before) && !isType && !isOperand)))
      return gap();
    // As in `${header}void main`.
    if (/^\w+$/.test(rest) && startsStatement(before) && /^[ \t]+\w/.test(after)) return gap() + rest;
    // As in `uniform float ${name};`.
    isOpen ||= /\b(?!return\b|case\b)\w+\s+$/.test(before);
    return asNames(word);
  };
  const inDirective = (line: MappedText): MappedText =>
    replaceText(line, WORD_WITH_HOLE, ([word]) => (word.includes(HOLE) ? asNames(word) : undefined));
  const text = replaceText(whole, PARTS, ({ 0: part, index }) => {
    if (!part.includes(HOLE)) return undefined;
    if (part.startsWith('/')) return part.replaceAll(HOLE, ' ');
    if (!part.includes('#')) return fill(part, index);
    return VALUE_DIRECTIVE.test(part) ? inDirective(sliceText(whole, index, index + part.length)) : gap();
  });
  return { text, isOpen };
}
