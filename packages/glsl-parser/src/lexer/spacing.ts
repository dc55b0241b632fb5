import { PUNCTUATION, Token } from './token';
import type { Word } from './words';

/** Whether two tokens would be read as something else if nothing stood between them. */
export function needsSpace(left: Word, right: Word): boolean {
  if (left.kind > Token.FirstWord && right.kind > Token.FirstWord) return true;
  // Some preprocessors take the `0xe+1` of C for one number.
  if (left.kind === Token.Number) return right.kind === Token.Dot || /e[-+]$/i.test(left.text + right.text[0]);
  if (left.kind === Token.Dot) return right.kind === Token.Number;
  if (left.kind > Token.FirstWord || right.kind > Token.FirstWord) return false;
  const joined = left.text + right.text[0];
  return joined === '//' || joined === '/*' || PUNCTUATION.includes(joined);
}
