/**
 * Some preprocessors, Mesa's among them, give text and not tokens. There the first or last token of an expansion runs
 * into its neighbour unless a space parts them, so a minifier must know where a macro may begin or end.
 */

import { keywordTable } from './language/keywords';
import type { Lexer } from './lexer/lexer';
import { Token } from './lexer/token';
import type { Word, Words } from './lexer/words';

/** The punctuation that the end of an expansion could run into. */
const JOINING: readonly Token[] = [Token.Plus, Token.Minus, Token.Increment, Token.Decrement, Token.Dot];

/** Any name may be a macro of the host's, but for keywords and what the file always declares, unless it defines them. */
function findPlainNames(lexer: Lexer, words: Words): Set<Word> {
  const { offset } = lexer;
  const keywords = keywordTable();
  const plain = new Set<Word>();
  const defined = new Set<Word>();
  let depth = 0;
  let isDirective = false;
  let previous = words.list[Token.Newline];
  for (let code = lexer.next(); code !== Token.End; previous = words.list[code], code = lexer.next()) {
    const word = words.list[code];
    if (code === Token.Newline) isDirective = false;
    else if (code === Token.Hash && previous.kind === Token.Newline) isDirective = true;
    else if (isDirective) {
      if (previous.text === 'define') defined.add(word);
      if (previous.kind === Token.Hash) depth += word.text === 'endif' ? -1 : Number(/^if(n?def)?$/.test(word.text));
    } else if (word.kind === Token.Identifier) {
      const isDeclared = depth === 0 && keywords.get(previous.text)?.kind === Token.TypeName;
      if (isDeclared || keywords.has(word.text)) plain.add(word);
    }
  }
  lexer.offset = offset;
  for (const word of defined) plain.delete(word);
  return plain;
}

/** Is shown each token of the code in turn. */
export class MacroEdges {
  private readonly plain: Set<Word>;
  /** For each open parenthesis, whether it may hold a macro's arguments. */
  private calls: boolean[] = [];
  private previous: Word | undefined;
  private mayEndMacro = false;

  constructor(lexer: Lexer, words: Words) {
    this.plain = findPlainNames(lexer, words);
  }

  /** Each branch of a conditional may open or close the same parenthesis, or end in a macro's name. */
  passDirective(): void {
    this.calls = [];
    this.mayEndMacro = true;
  }

  /** Whether a macro could make this token run into the last one. Of operators, valid code has only signs side by side. */
  mayJoin(word: Word): boolean {
    const { previous, mayEndMacro } = this;
    // A macro after a dot can only stand for a member.
    const mayBeMacro = word.kind === Token.Identifier && previous?.kind !== Token.Dot && !this.plain.has(word);
    if (word.kind === Token.LeftParen) this.calls.push(mayEndMacro);
    this.mayEndMacro = word.kind === Token.RightParen ? (this.calls.pop() ?? true) : mayBeMacro;
    this.previous = word;
    if (mayBeMacro && (previous?.kind === Token.Plus || previous?.kind === Token.Minus)) return true;
    return mayEndMacro && (word.kind > Token.FirstWord || JOINING.includes(word.kind));
  }
}
