import type { Limits, Locator } from '@tepui/base';
import type { TranslationUnit } from './ast';
import type { Api, Stage } from './language/availability';
import type { Language } from './language/language';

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

export interface ParsedShader {
  ast: TranslationUnit;
  /** The language before the first `#extension`. */
  language: Language;
  locator: Locator;
}
