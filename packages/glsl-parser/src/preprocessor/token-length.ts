import { describeVersion, isWebGl } from '../language/language';
import { quote } from '../lexer/describe-token';
import { STRIDE } from '../lexer/token-list';
import type { Position } from '../source/diagnostic';
import type { Preprocessor } from './context';

/** "Maximum GLSL Token Size" in WebGL 1.0 and 2.0, and "Identifiers" in ES 3.00. */
export function checkTokenLengths({ language, words, output, reporter }: Preprocessor): void {
  if (!isWebGl(language) && !(language.es && language.version >= 300)) return;
  const longest = language.api === 'webgl1' ? 256 : 1024;
  // Looking at each spelling once is far cheaper than looking at each token.
  if (words.list.every(({ text }) => text.length <= longest)) return;

  const dialect = language.api === 'webgl1' ? 'WebGL 1' : describeVersion(language);
  const reported = new Set<string>();
  const check = (text: string, pos: Position): void => {
    if (text.length <= longest || reported.has(text)) return;
    reported.add(text);
    const message = `${quote(text)} has ${text.length} characters, but ${dialect} allows ${longest}`;
    reporter.error('token-too-long', message, pos);
  };
  for (let at = 0; at < output.length; at += STRIDE) check(words.list[output.data[at]].text, output.data[at + 1]);
  for (const { text, macro } of words.list) {
    if (!macro) continue;
    check(text, macro.pos);
    for (const code of macro.parameters ?? []) check(words.list[code].text, macro.pos);
    for (const code of macro.body) if (code >= 0) check(words.list[code].text, macro.pos);
  }
}
