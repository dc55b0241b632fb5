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

export function startsName(char: number): boolean {
  const folded = foldCase(char);
  return (folded >= Char.LowerA && folded <= Char.LowerZ) || char === Char.Underscore;
}

/** Space, tab, vertical tab, form feed, and the CR of a CRLF. */
export function isBlank(char: number): boolean {
  return char === Char.Space || (char >= Char.Tab && char <= Char.Return && char !== Char.Newline);
}
