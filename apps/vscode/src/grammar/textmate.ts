/** The part of TextMate's format that is used here. Patterns are Oniguruma's. */

export type Captures = Readonly<Record<number, { name: string }>>;

export interface Rule {
  name?: string;
  contentName?: string;
  include?: string;
  match?: string;
  begin?: string;
  end?: string;
  captures?: Captures;
  beginCaptures?: Captures;
  endCaptures?: Captures;
  patterns?: Rule[];
}

export interface Grammar {
  scopeName: string;
  injectionSelector?: string;
  patterns: Rule[];
}

/** Names the groups of a pattern, from the first. */
export function groups(...names: string[]): Captures {
  return Object.fromEntries(names.map((name, index) => [index + 1, { name }]));
}
