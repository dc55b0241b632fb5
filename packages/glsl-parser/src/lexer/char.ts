export enum Char {
  Tab = 9,
  Newline = 10,
  Return = 13,
  Space = 32,
  Bang = 33,
  Hash = 35,
  Percent = 37,
  Ampersand = 38,
  LeftParen = 40,
  RightParen = 41,
  Star = 42,
  Plus = 43,
  Comma = 44,
  Minus = 45,
  Dot = 46,
  Slash = 47,
  Zero = 48,
  Nine = 57,
  Colon = 58,
  Semicolon = 59,
  Less = 60,
  Equals = 61,
  Greater = 62,
  Question = 63,
  UpperA = 65,
  UpperZ = 90,
  LeftBracket = 91,
  RightBracket = 93,
  Caret = 94,
  Underscore = 95,
  LowerA = 97,
  LowerE = 101,
  LowerX = 120,
  LowerZ = 122,
  LeftBrace = 123,
  Bar = 124,
  RightBrace = 125,
  Tilde = 126,
}

/** Lower case for a letter. Nothing else turns into a letter. */
export function foldCase(char: number): number {
  return char | 32;
}

export function isDigit(char: number): boolean {
  return char >= Char.Zero && char <= Char.Nine;
}

export enum CharClass {
  Other,
  /** Space, tab, vertical tab, form feed, and the CR of a CRLF. */
  Blank,
  Digit,
  /** With the underscore. */
  Letter,
}

/** The class of each ASCII character. Until V8 has optimised the scanner, a look-up is far quicker than tests. */
export function classifyAscii(): Uint8Array {
  const classes = new Uint8Array(128);
  classes.fill(CharClass.Blank, Char.Tab, Char.Return + 1);
  classes.fill(CharClass.Digit, Char.Zero, Char.Nine + 1);
  classes.fill(CharClass.Letter, Char.UpperA, Char.UpperZ + 1);
  classes.fill(CharClass.Letter, Char.LowerA, Char.LowerZ + 1);
  classes[Char.Newline] = CharClass.Other;
  classes[Char.Space] = CharClass.Blank;
  classes[Char.Underscore] = CharClass.Letter;
  return classes;
}
