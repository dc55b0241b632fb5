import { Token } from '../lexer/token';
import { STRIDE } from '../lexer/token-list';
import type { Preprocessed } from '../preprocessor/run';

/** The index of the brace that closes the one at `open`, or `until` if none does before that. */
function closingBrace(data: Int32Array, open: number, until: number): number {
  let depth = 0;
  for (let at = open; at < until; at += STRIDE) {
    if (data[at] === Token.LeftBrace) depth++;
    else if (data[at] === Token.RightBrace && --depth === 0) return at;
  }
  return until;
}

/**
 * Drops all after the first token of this spelling, and tells whether there is one. Nothing in a function that ends
 * before the mark is in scope there, so such a function is cut down to its prototype.
 */
export function endAtMark({ output, words, directives }: Preprocessed, mark: string): boolean {
  const { data } = output;
  const code = words.codeOf(mark);
  let until = 0;
  while (until < output.length && data[until] !== code) until += STRIDE;
  if (until === output.length) return false;

  // Tokens only move down, so the list can be rewritten as it is read.
  output.length = 0;
  let placed = 0;
  let isInFunction = false;
  for (let at = 0; at <= until; at += STRIDE) {
    for (; directives[placed]?.at <= at; placed++) directives[placed].at = output.length;
    const opensBody: boolean =
      !isInFunction && data[at] === Token.LeftBrace && data[output.length - STRIDE] === Token.RightParen;
    const close = opensBody ? closingBrace(data, at, until) : until;
    if (close < until) at = close;
    else isInFunction ||= opensBody;
    output.push(close < until ? Token.Semicolon : data[at], data[at + 1], data[at + 2]);
  }
  output.push(Token.End, data[until + 2], data[until + 2]);
  // Those after the mark must never be reached.
  for (const directive of directives.slice(placed)) directive.at = Infinity;
  return true;
}
