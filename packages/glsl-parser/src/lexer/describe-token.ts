import type { Diagnostic, DiagnosticCode, Position, Reporter } from '@tepui/base';
import { addHelp } from '@tepui/base';
import { Token } from './token';
import type { Word } from './words';

const LONGEST_QUOTE = 40;

/** Characters that arrive by accident: a pattern, what they are called, and the cure. */
const ACCIDENTS: readonly (readonly [RegExp, string, string])[] = [
  [/\u00a0|\u202f/, 'a no-break space', 'it often comes with text pasted from a web page; type a plain space instead'],
  [/[\u2000-\u200a\u2028\u2029\u3000]/, 'a Unicode space', 'type a plain space instead'],
  [/\ufeff/, 'a byte order mark', 'it is left over from joining files; delete it'],
  [/[\u00ad\u200b-\u200f\u202a-\u202e\u2060]/, 'an invisible character', 'delete it, or type the line again'],
  [/[\u2018-\u201f]/, 'a curly quote', 'GLSL has no strings, and #include takes straight quotes'],
  [/[\u2010-\u2015\u2212]/, 'a typographic dash', "type a plain '-' instead"],
  [/[\uff01-\uff5e]/, 'a full-width character', 'type its ASCII form instead'],
  [/\ufffd/, 'a byte that is not UTF-8', 'outside comments, a shader must be ASCII'],
  [/\0/, 'a NUL character', 'if the file is UTF-16, save it as UTF-8'],
  [/["'`]/, 'a quote', 'GLSL has no strings or character literals'],
  [/\\/, 'a backslash', 'it continues a line only as the very last character, with no space after it'],
];

/** Quotes text for a message, shortened if it is long. */
export function quote(text: string): string {
  return `'${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}'`;
}

function reportStray(reporter: Reporter, text: string, pos: Position, end: Position): Diagnostic {
  const [char] = text;
  const number = `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  const accident = ACCIDENTS.find(([pattern]) => pattern.test(char));
  const name = accident?.[1] ?? (/\p{C}/u.test(char) ? 'a control character' : quote(char));
  const diagnostic = reporter.error('invalid-character', `${name} (${number}) is only allowed in comments`, pos, end);
  addHelp(diagnostic, accident?.[2]);
  return diagnostic;
}

/** Reports that `word` stands where something else was expected, naming the cause when the word is itself at fault. */
export function reportUnexpected(
  reporter: Reporter,
  code: DiagnosticCode,
  expected: string,
  word: Word,
  pos: Position,
  end: Position,
): Diagnostic {
  if (word.kind === Token.Stray) return reportStray(reporter, word.text, pos, end);
  let found = quote(word.text);
  if (word.kind === Token.End) found = 'the end of the shader';
  else if (word.kind === Token.Newline) found = 'the end of the line';
  else if (word.kind > Token.Reserved) found = `the keyword ${found}`;
  return reporter.error(code, `expected ${expected}, but found ${found}`, pos, end);
}
