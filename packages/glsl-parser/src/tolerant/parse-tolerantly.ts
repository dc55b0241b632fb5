import { NO_POSITION, type Position, type Reporter, type SourceMap } from '@tepui/base';
import type { Span } from '../ast';
import type { Language } from '../language/language';
import { STRIDE } from '../lexer/token-list';
import type { Macro, Word } from '../lexer/words';
import type { ParsedShader, ParseOptions, PreprocessorObserver } from '../parse-options';
import { Cursor } from '../parser/cursor';
import { parseUnit } from '../parser/unit';
import { type Preprocessed, runPreprocessor } from '../preprocessor/run';
import { endAtMark } from './end-at-mark';
import { Mender } from './mender';

export interface TolerantSetting {
  /**
   * A name that the caller has put in the text. The shader is taken to end with it, what is open there is closed, and
   * no syntax error is reported. Functions that end before it lose their bodies.
   */
  readonly endMark?: string;
  /** Says of a conditional directive whether to ignore it, so that all its branches are read, in their file's one inclusion. */
  readonly takesAllBranches?: (sources: SourceMap, pos: Position) => boolean;
}

/** The span is the whole call. A macro that comes out of another's expansion has the position of that one's call. */
export interface MacroUse extends Span {
  readonly name: string;
  /** Its name in its `#define`, or `NO_POSITION` for a predefined macro. */
  readonly definedAt: Position;
}

export interface MacroDefinition {
  readonly name: string;
  readonly parameters: readonly string[] | null;
  readonly body: string;
  readonly definedAt: Position;
}

/** A token from a macro's body has the span of the call. */
export interface OutputToken extends Span {
  readonly text: string;
}

export interface TolerantParse extends ParsedShader {
  readonly locator: SourceMap;
  /** The language after the last `#extension`. */
  readonly lastLanguage: Language;
  /** False if a directive or a macro call failed, so that any other error may only follow from that. */
  readonly isPreprocessed: boolean;
  /** The statements that had to be repaired. What was missing from them is in the tree, with no width. */
  readonly mended: readonly Span[];
  /** The text that conditionals left out. */
  readonly skipped: readonly Span[];
  /** Where each `#define` that was obeyed starts. */
  readonly defines: readonly Position[];
  readonly macroUses: readonly MacroUse[];
  /** Whether the end mark was met in text that is in use. */
  readonly isMarked: boolean;
  /** The macros that are defined at the end mark. */
  readonly macros: readonly MacroDefinition[];
  /** What the preprocessor gave the parser. */
  tokens(): OutputToken[];
}

const CONDITIONALS = ['if', 'ifdef', 'ifndef', 'elif', 'else', 'endif'];

function describeMacro(words: readonly Word[], name: string, macro: Macro): MacroDefinition {
  const parameters = macro.parameters?.map((code) => words[code].text) ?? null;
  const spaced = new Set(macro.spaced);
  const parts = macro.body.map(
    (code, index) => `${spaced.has(index) ? ' ' : ''}${code < 0 ? parameters?.[~code] : words[code].text}`,
  );
  return { name, parameters, body: parts.join(''), definedAt: macro.pos };
}

function describeMacros(words: readonly Word[]): MacroDefinition[] {
  return words.flatMap(({ text, macro }) => (macro ? describeMacro(words, text, macro) : []));
}

function tokensOf({ output: { data, length }, words }: Preprocessed): OutputToken[] {
  const tokens: OutputToken[] = [];
  for (let at = 0; at < length - STRIDE; at += STRIDE)
    tokens.push({ text: words.list[data[at]].text, pos: data[at + 1], end: data[at + 2] });
  return tokens;
}

/**
 * Like `parseWith`, and with the same diagnostics, but it gives a tree for code that is being typed. It leaves through
 * the reporter's `guard` only where the preprocessor cannot go on, as after a bad `#version`.
 */
export function parseTolerantly(
  source: string,
  options: ParseOptions,
  reporter: Reporter,
  { endMark, takesAllBranches }: TolerantSetting = {},
): TolerantParse {
  const macroUses: MacroUse[] = [];
  const skipped: Span[] = [];
  const defines: Position[] = [];
  let macros: MacroDefinition[] = [];
  const observer: PreprocessorObserver = {
    expand({ text, macro }, pos, end, words): void {
      if (text === endMark) macros = describeMacros(words).filter(({ name }) => name !== endMark);
      else macroUses.push({ name: text, definedAt: macro?.pos ?? NO_POSITION, pos, end });
    },
    skip: (pos, end) => skipped.push({ pos, end }),
    ignores(directive, pos, includedOnce): boolean {
      if (directive === 'define') defines.push(pos);
      // The preprocessor has pointed the reporter at its texts by now.
      const sources = reporter.locator as SourceMap;
      if (!takesAllBranches || !CONDITIONALS.includes(directive) || !takesAllBranches(sources, pos)) return false;
      // It may have been the file's include guard.
      includedOnce.add(sources.fileAt(pos).path);
      return true;
    },
  };
  const { errorCount } = reporter;
  // As a macro, the mark shows when the preprocessor has reached it.
  const given = endMark === undefined ? options.defines : { ...options.defines, [endMark]: endMark };
  const preprocessed = runPreprocessor(source, { ...options, defines: given }, reporter, { observer });
  const isPreprocessed = reporter.errorCount === errorCount;
  const isMarked = endMark !== undefined && endAtMark(preprocessed, endMark);

  const parseStrictly = (): Pick<TolerantParse, 'ast' | 'lastLanguage' | 'mended'> => {
    const cursor = new Cursor(preprocessed, reporter);
    return { ast: parseUnit(cursor, preprocessed.directives), lastLanguage: cursor.language, mended: [] };
  };
  const parseMending = (): ReturnType<typeof parseStrictly> => {
    const mender = new Mender(preprocessed);
    return { ast: mender.parse(), lastLanguage: mender.cursor.language, mended: mender.mended };
  };
  const strict = isPreprocessed && endMark === undefined ? reporter.guard(parseStrictly) : undefined;
  const { ast, lastLanguage, mended } = strict?.ok ? strict : parseMending();

  const { language, sources: locator } = preprocessed;
  const tokens = (): OutputToken[] => tokensOf(preprocessed);
  return {
    ast,
    language,
    lastLanguage,
    locator,
    isPreprocessed,
    isMarked,
    mended,
    skipped,
    defines,
    macroUses,
    macros,
    tokens,
  };
}
