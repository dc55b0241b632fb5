import { addHelp, type Position } from '@tepui/base';
import { BROWSERS_REFUSE, describeVersion, isForWeb, isWebGl } from '../language/language';
import { quote } from '../lexer/describe-token';
import { STRIDE } from '../lexer/token-list';
import type { Preprocessor } from './context';

/** "Maximum GLSL Token Size" in WebGL 1.0 and 2.0, and "Identifiers" in ES 3.00. */
export function checkTokenLengths(pp: Preprocessor): void {
  const isError = isWebGl(pp.language) || (pp.language.es && pp.language.version >= 300);
  if (!isError && !isForWeb(pp.language)) return;
  const longest = pp.language.api === 'webgl1' ? 256 : 1024;
  // Looking at each spelling once is far cheaper than looking at each token.
  if (pp.words.list.every((word) => word.text.length <= longest)) return;

  const dialect = pp.language.api === 'webgl1' ? 'WebGL 1' : isError ? describeVersion(pp.language) : 'WebGL';
  const reported = new Set<string>();
  const check = (text: string, pos: Position): void => {
    if (text.length <= longest || reported.has(text)) return;
    reported.add(text);
    const message = `${quote(text)} has ${text.length} characters, but ${dialect} allows ${longest}`;
    if (isError) pp.reporter.error('token-too-long', message, pos);
    else addHelp(pp.reporter.warning('token-too-long', message, pos), BROWSERS_REFUSE);
  };
  for (let at = 0; at < pp.output.length; at += STRIDE)
    check(pp.words.list[pp.output.data[at]].text, pp.output.data[at + 1]);
  for (const word of pp.words.list) {
    if (!word.macro) continue;
    check(word.text, word.macro.pos);
    for (const code of word.macro.parameters ?? []) check(pp.words.list[code].text, word.macro.pos);
    for (const code of word.macro.body) if (code >= 0) check(pp.words.list[code].text, word.macro.pos);
  }
}
