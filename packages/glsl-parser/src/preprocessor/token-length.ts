import { describeVersion } from '../language/language';
import { quote } from '../lexer/describe-token';
import { STRIDE } from '../lexer/token-list';
import { isWebGl, type Preprocessor } from './context';

/** "Maximum GLSL Token Size" in WebGL 1.0 and 2.0, and "Identifiers" in ES 3.00. */
export function checkTokenLengths({ language, words, output, reporter }: Preprocessor): void {
  if (!isWebGl(language) && !(language.es && language.version >= 300)) return;
  const longest = language.api === 'webgl1' ? 256 : 1024;
  // Looking at each spelling once is far cheaper than looking at each token.
  if (words.list.every(({ text }) => text.length <= longest)) return;

  const report = (text: string, pos: number): void => {
    const dialect = language.api === 'webgl1' ? 'WebGL 1' : describeVersion(language);
    reporter.error(
      'token-too-long',
      `${quote(text)} has ${text.length} characters, but ${dialect} allows ${longest}`,
      pos,
    );
  };
  for (const { text, macro } of words.list) if (macro && text.length > longest) report(text, macro.pos);
  const reported = new Set<string>();
  for (let at = 0; at < output.length; at += STRIDE) {
    const { text } = words.list[output.data[at]];
    if (text.length <= longest || reported.has(text)) continue;
    reported.add(text);
    report(text, output.data[at + 1]);
  }
}
