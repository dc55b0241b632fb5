/** The names by which a page finds a program that was compiled for it. The build and the page each work them out. */

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { blankComments } from '@tepui/base';

/** With any of these, the layout of a text matters, or a name can be made that is not written. */
const READS_ITS_OWN_TEXT = /__LINE__|##|\\/;
const DEFINITION = /^#\s*define\s+(\w+)/;

/** Captures a space that parts two words or two operators. Any other can go. */
const SPACE_IN_CODE = /((?<=[\w.]) (?=[\w.])|(?<=[-+*/<>=!&|^%]) (?=[-+*/<>=!&|^%]))| /g;

function tightened(code: string): string {
  return code.replace(/\s+/g, ' ').replace(SPACE_IN_CODE, '$1');
}

function countWords(code: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of code.match(/\w+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/**
 * A shader without what cannot change its code: comments, spare space, and the macros that nothing names. Bundlers and
 * engines take out the first two, and engines define many macros that only some shaders ask for.
 */
export function essenceOf(source: string): string {
  const code = blankComments(source.replace(/\r\n?/g, '\n'));
  if (READS_ITS_OWN_TEXT.test(code) || /\\$/m.test(source)) return source;
  const counts = countWords(code);
  const lines = code.split('\n').map((line) => line.trim());
  const kept = lines.filter((line) => counts.get(DEFINITION.exec(line)?.[1] ?? '') !== 1);
  return kept
    .join('\n')
    .split(/^(#.*)/m)
    .map((part) => (part.startsWith('#') ? `\n${part.replace(/\s+/g, ' ').replace('# ', '#')}\n` : tightened(part)))
    .join('');
}

export function keyOf(adapter: string, parts: readonly unknown[]): string {
  return `${adapter}-${bytesToHex(sha256(JSON.stringify(parts)).subarray(0, 16))}`;
}
