import { earlyExtensions, impliedEarlyExtensions } from './early-extensions';
import { earlyKeywords, type Keyword } from './early-keywords';
import type { Extension } from './extension-row';
import { extensionTable, impliedExtensions } from './extensions';
import { keywordTable } from './keywords';

/** The tables that an entry point hands to the parser, which reaches them in no other way. */
export interface Vocabulary {
  keywords(): ReadonlyMap<string, Keyword>;
  extensions(): readonly Extension[];
  impliedExtensions(name: string): readonly string[];
  /** If the tables are not whole, the help for a name that they may have left out. */
  readonly helpForAbsent?: string;
}

export const WHOLE_VOCABULARY: Vocabulary = { keywords: keywordTable, extensions: extensionTable, impliedExtensions };

/** Enough for ES 1.00 and 3.00. */
export const EARLY_VOCABULARY: Vocabulary = {
  keywords: earlyKeywords,
  extensions: earlyExtensions,
  impliedExtensions: impliedEarlyExtensions,
};
