/**
 * The kinds of token. A token's *code* is its kind for punctuation, and the number of its interned `Word`
 * (from `FirstWord` up) for names, numbers and stray characters. The ranges below are relied upon.
 */
export enum Token {
  End,
  Newline,
  LeftParen,
  RightParen,
  LeftBracket,
  RightBracket,
  LeftBrace,
  RightBrace,
  Dot,
  Comma,
  Colon,
  Semicolon,
  Question,
  Hash,
  Paste,
  Increment,
  Decrement,
  Not,
  Complement,
  // Binary operators, from `Plus` to `Or`.
  Plus,
  Minus,
  Times,
  Divide,
  Remainder,
  ShiftLeft,
  ShiftRight,
  BitAnd,
  BitXor,
  BitOr,
  Less,
  Greater,
  LessEqual,
  GreaterEqual,
  Equal,
  NotEqual,
  And,
  Xor,
  Or,
  // Assignments. The compound ones are in the order of their operators above.
  Assign,
  PlusAssign,
  MinusAssign,
  TimesAssign,
  DivideAssign,
  RemainderAssign,
  ShiftLeftAssign,
  ShiftRightAssign,
  BitAndAssign,
  BitXorAssign,
  BitOrAssign,
  // The kinds of word.
  FirstWord,
  Number,
  /** Characters that are not GLSL. They are an error only if they outlive preprocessing. */
  Stray,
  /** With its quotes. Only `debugPrintfEXT` takes one. */
  String,
  // From here on, words spelled like identifiers.
  Identifier,
  Reserved,
  TypeName,
  Qualifier,
  Layout,
  Subroutine,
  Struct,
  Precision,
  True,
  False,
  If,
  Else,
  Switch,
  Case,
  Default,
  For,
  While,
  Do,
  Return,
  /** A statement of one word, such as `break` or `discard`. */
  Jump,
}

/** The spelling of each kind below `FirstWord`. */
// biome-ignore format: laid out as the groups of the enum
export const PUNCTUATION: readonly string[] = [
  '', '\n', '(', ')', '[', ']', '{', '}', '.', ',', ':', ';', '?', '#', '##', '++', '--', '!', '~',
  '+', '-', '*', '/', '%', '<<', '>>', '&', '^', '|', '<', '>', '<=', '>=', '==', '!=', '&&', '^^', '||',
  '=', '+=', '-=', '*=', '/=', '%=', '<<=', '>>=', '&=', '^=', '|=',
];

const PRECEDENCE: readonly number[] = [10, 10, 11, 11, 11, 9, 9, 6, 5, 4, 8, 8, 8, 8, 7, 7, 3, 2, 1];

/** A trie: at `kind * 128 + char` is the punctuation that one more character makes of `kind`, or else `End`. */
export function punctuationTrie(): Uint8Array {
  const trie = new Uint8Array(Token.FirstWord * 128);
  PUNCTUATION.forEach((text, kind) => {
    trie[PUNCTUATION.indexOf(text.slice(0, -1)) * 128 + text.charCodeAt(text.length - 1)] = kind;
  });
  return trie;
}

/** How tightly a binary operator binds (GLSL 4.60 §5.1), or 0 for any other token. */
export function precedenceOf(kind: Token): number {
  return kind >= Token.Plus && kind <= Token.Or ? PRECEDENCE[kind - Token.Plus] : 0;
}

export function endsLine(code: number): boolean {
  return code <= Token.Newline;
}
