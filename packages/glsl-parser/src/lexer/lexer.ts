import { lazy, type Position, type Reporter } from '@tepui/base';
import { Char, CharClass, classifyAscii, foldCase, isDigit } from './char';
import { endsLine, punctuationTrie, Token } from './token';
import { HASH_PRIME, mixHash, type Words } from './words';

/** Reading past the end of a string gives NaN, which would make the engine recompile the scanner for doubles. */
function charAt(text: string, offset: number): number {
  return offset < text.length ? text.charCodeAt(offset) : 0;
}

const STRING = /"[^"\\\n]*(?:\\[^\n][^"\\\n]*)*"/y;

const asciiClasses = /* @__PURE__ */ lazy(classifyAscii);
let trie: Uint8Array | undefined;

/** Cuts one text into preprocessing tokens. */
export class Lexer {
  /** Where the next token is looked for. */
  offset = 0;
  /** Where the last token began. */
  start = 0;
  /** The first `/` at or after some earlier offset, kept so that skipping never searches the same text twice. */
  private slash = -1;
  /** The end of the last line on which a string did not close, which is not searched again. */
  private unclosedUntil = -1;
  private readonly classes = asciiClasses();

  constructor(
    readonly text: string,
    readonly base: Position,
    private readonly words: Words,
    private readonly reporter: Reporter,
  ) {}

  get pos(): Position {
    return this.base + this.start;
  }

  get end(): Position {
    return this.base + this.offset;
  }

  /** The code of the next token. A comment is a space, even if it spans lines. */
  next(): number {
    const { text, classes } = this;
    const { length } = text;
    let at = this.offset;
    while (at < length) {
      let char = text.charCodeAt(at);
      const charClass = char <= Char.Tilde ? classes[char] : CharClass.Other;
      if (charClass === CharClass.Blank) {
        at++;
        continue;
      }
      const start = at++;
      this.start = start;
      if (charClass === CharClass.Letter) {
        let hash = mixHash(this.words.seed, char);
        for (; at < length; at++) {
          char = text.charCodeAt(at);
          if (char > Char.Tilde || classes[char] < CharClass.Digit) break;
          hash = Math.imul(hash ^ char, HASH_PRIME);
        }
        this.offset = at;
        return this.words.intern(text, start, at, hash, Token.Identifier);
      }
      if (charClass === CharClass.Digit) return this.number();
      this.offset = at;
      if (char === Char.Newline) return Token.Newline;
      const following = charAt(text, at);
      if (char === Char.Slash && (following === Char.Slash || following === Char.Star)) at = this.commentEnd(start);
      else if (char === Char.Dot && isDigit(following)) return this.number();
      else return this.punctuation(char);
    }
    this.start = length;
    this.offset = length;
    return Token.End;
  }

  /** Passes the rest of the line and its end, and gives the offset at which its last token ends. */
  skipLine(): number {
    let end = this.offset;
    while (!endsLine(this.next())) end = this.offset;
    return end;
  }

  /** Like `skipLine`, but makes no tokens of a line without comments. */
  passLine(): void {
    const end = this.find('\n', this.offset);
    if (this.slash < this.offset) this.slash = this.find('/', this.offset);
    if (this.slash < end) this.skipLine();
    else this.offset = Math.min(end + 1, this.text.length);
  }

  /**
   * From the start of a line, moves just past the `#` of the next directive without making tokens, or gives false
   * at the end of the text. Only a comment can hide a directive, so only `#` and `/` need to be found.
   */
  skipToDirective(): boolean {
    const { text } = this;
    let at = this.offset;
    // An offset with nothing but space and comments between it and the start of its line.
    let clear = at;
    let hash = -1;
    for (;;) {
      if (hash < at) hash = this.find('#', at);
      if (this.slash < at) this.slash = this.find('/', at);
      const { slash } = this;
      if (slash < hash) {
        const following = charAt(text, slash + 1);
        const isComment = following === Char.Slash || following === Char.Star;
        at = isComment ? this.commentEnd(slash) : slash + 1;
        if (following === Char.Star && this.isFirstOnLine(slash, clear)) clear = at;
      } else if (hash === text.length) {
        this.start = hash;
        this.offset = hash;
        return false;
      } else if (this.isFirstOnLine(hash, clear)) {
        this.start = hash;
        this.offset = hash + 1;
        return true;
      } else {
        at = hash + 1;
      }
    }
  }

  private classOf(char: number): CharClass {
    return char <= Char.Tilde ? this.classes[char] : CharClass.Other;
  }

  private find(wanted: string, from: number): number {
    const found = this.text.indexOf(wanted, from);
    return found < 0 ? this.text.length : found;
  }

  private isFirstOnLine(offset: number, clear: number): boolean {
    let at = offset;
    while (at > clear && this.classOf(this.text.charCodeAt(at - 1)) === CharClass.Blank) at--;
    return at === clear || this.text.charCodeAt(at - 1) === Char.Newline;
  }

  private commentEnd(start: number): number {
    if (this.text.charCodeAt(start + 1) === Char.Slash) return this.find('\n', start);
    const close = this.text.indexOf('*/', start + 2);
    if (close >= 0) return close + 2;
    const pos = this.base + start;
    return this.reporter.abandon('unterminated-comment', "this comment has no closing '*/'", pos, pos + 2);
  }

  /** Takes all that could belong to the number, so that `1x` is one bad token rather than two good ones. */
  private number(): number {
    const { text, start } = this;
    const isHex = foldCase(charAt(text, start + 1)) === Char.LowerX;
    let hash = this.words.seed;
    let allowsDot = true;
    let at = start;
    for (; ; at++) {
      const char = charAt(text, at);
      const charClass = this.classOf(char);
      if (charClass === CharClass.Letter || (char === Char.Dot && allowsDot)) allowsDot = false;
      else if (char === Char.Plus || char === Char.Minus) {
        if (isHex || foldCase(text.charCodeAt(at - 1)) !== Char.LowerE) break;
      } else if (charClass !== CharClass.Digit) break;
      hash = mixHash(hash, char);
    }
    this.offset = at;
    return this.words.intern(text, start, at, hash, Token.Number);
  }

  /** Takes the longest punctuation that starts here. */
  private punctuation(first: number): number {
    trie ??= punctuationTrie();
    let kind: Token = Token.End;
    let at = this.start;
    for (let char = first; char <= Char.Tilde && trie[kind * 128 + char]; char = charAt(this.text, ++at))
      kind = trie[kind * 128 + char];
    if (kind === Token.End) return this.stray(first);
    this.offset = at;
    return kind;
  }

  /** A run of non-ASCII text is one token, which keeps surrogate pairs whole. */
  private stray(char: number): number {
    if (this.words.hasStrings && this.text[this.start] === '"' && this.start > this.unclosedUntil) {
      STRING.lastIndex = this.start;
      if (STRING.test(this.text)) {
        this.offset = STRING.lastIndex;
        return this.words.codeOf(this.text.slice(this.start, this.offset), Token.String);
      }
      this.unclosedUntil = this.find('\n', this.start);
    }
    if (char > Char.Tilde) while (charAt(this.text, this.offset) > Char.Tilde) this.offset++;
    return this.words.codeOf(this.text.slice(this.start, this.offset), Token.Stray);
  }
}
