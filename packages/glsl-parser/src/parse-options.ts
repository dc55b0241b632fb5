import type { Limits, Locator, Position, Reporter, SourceFile, SourceMap } from '@tepui/base';
import type { Span, TranslationUnit } from './ast';
import type { Api } from './language/availability';
import type { Language } from './language/language';
import type { Stage } from './language/stages';
import type { Word } from './lexer/words';

export interface IncludedFile {
  /** Identifies the file for `#pragma once` and cycles, and names it in diagnostics. */
  path: string;
  source: string;
}

/**
 * Finds the file of an `#include`. `system` is true for `<name>` and false for `"name"`. Return undefined when
 * there is no such file, or throw an Error whose message says why it cannot be had.
 */
export type IncludeResolver = (name: string, from: string, system: boolean) => IncludedFile | string | undefined;

export interface ParseOptions {
  stage: Stage;
  /** Without it, `#version` decides between `gles` and `gl`, and no `#version` means ES 1.00. */
  api?: Api;
  /** Names the source in diagnostics. */
  path?: string;
  /** Macros defined before the first line. `true` defines a macro as 1, and `false` leaves it undefined. */
  defines?: Readonly<Record<string, string | number | boolean>>;
  include?: IncludeResolver;
  /** Text read before the source, after its `#version`. It may hold the `#version` if the source has none. */
  prelude?: string;
  /** The extensions that the shader may enable. By default, all that the API has. */
  extensions?: readonly string[];
  limits?: Partial<Limits>;
}

/** A shader as one text, in which all is settled but what a device decides. */
export interface DeviceText {
  /** The predefined macros that it consults and that devices differ on. */
  readonly macros: readonly string[];
  /** Starts with `#version`, and has no includes, comments or unused macros. */
  readonly text: string;
  /** Why there is no such text, if there is none. */
  readonly obstacle?: string;
}

/** What the preprocessor read, from which `deviceTextOf` can read the other branches too. */
export interface OriginalText {
  readonly source: string;
  readonly options: ParseOptions;
  readonly sources: SourceMap;
  /** What the resolver has answered so far. */
  readonly resolved: ReadonlyMap<string, SourceFile>;
}

/** What is needed to leave a device its choices. */
export interface DeviceQuestions extends Pick<ParseOptions, 'api' | 'extensions'> {
  /** Where the shader first consults a macro that devices differ on, if it does. */
  readonly first: Position | undefined;
  readonly original: OriginalText;
}

/** Follows the preprocessor, for tools. */
export interface PreprocessorObserver {
  /** A macro is about to be replaced. The span is that of its call, or of the call whose expansion it came out of. */
  expand(word: Word, pos: Position, end: Position, words: readonly Word[]): void;
  /** A conditional has left out this text. */
  skip(pos: Position, end: Position): void;
  /** Whether to pass over a directive as if its line were empty. */
  ignores(directive: string, pos: Position, includedOnce: Set<string>): boolean;
}

/** What a caller of `parseWith` can settle, and its users cannot. */
export interface ParseSetting {
  /** Supposes a device that does or does not define each of some predefined macros. */
  readonly answers?: ReadonlyMap<string, boolean>;
  /** Sees the language after `#version` and each `#extension`, and can abandon the shader. `at` is the directive, if any. */
  readonly checkLanguage?: (language: Language, reporter: Reporter, at?: Span) => void;
  readonly observer?: PreprocessorObserver;
}

export interface ParsedShader {
  ast: TranslationUnit;
  /** The language before the first `#extension`. */
  language: Language;
  locator: Locator;
  /** From its `Vocabulary`, for the checker to say of the names that it does not know. */
  helpForAbsent?: string;
  questions?: DeviceQuestions;
}
