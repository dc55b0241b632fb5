/** The lines of a shader that outlast the choices made here, and their text. */

import { getOrMake } from '@tepui/base';
import { type Language, versionDirective } from '../language/language';

export interface KeptLine {
  text: string;
  /** The words in it that a macro could replace, and `##`. */
  readonly words: string[];
  /** The macro that a `#define` or an `#undef` is about. */
  readonly macro?: string;
  /** What `__LINE__` and `__FILE__` are in a line of code, and whether it follows another with no directive between. */
  readonly place?: { readonly line: number; readonly file: number; readonly continues: boolean };
}

/** The words that code and conditions reach, directly or through macros. */
export function findUsedWords(lines: readonly KeptLine[]): Set<string> {
  const used = new Set<string>();
  const bodies = new Map<string, string[][]>();
  for (const { words, macro } of lines) {
    if (macro === undefined) for (const word of words) used.add(word);
    else getOrMake(bodies, macro, () => []).push(words);
  }
  // It grows as it is walked. Pasting can make any name.
  for (const word of used)
    for (const reached of word === '##' ? bodies.keys() : (bodies.get(word)?.flat() ?? [])) used.add(reached);
  return used;
}

export function countsLines(used: ReadonlySet<string>): boolean {
  return used.has('__LINE__') || used.has('__FILE__');
}

export function printLines(lines: readonly KeptLine[], used: ReadonlySet<string>, language: Language): string {
  const parts = [versionDirective(language)];
  const isCounting = countsLines(used);
  // Before GLSL 3.30, `#line` numbers its own line.
  const lead = language.es || language.version >= 330 ? 0 : 1;
  let previousLine = 0;
  for (const { text, macro, place } of lines) {
    if (macro !== undefined && !used.has(macro)) continue;
    const gap = place?.continues ? place.line - previousLine - 1 : 0;
    if (isCounting && place && !place.continues) parts.push(`#line ${place.line - lead} ${place.file}`);
    parts.push('\n'.repeat(isCounting ? gap : Math.min(gap, 1)) + text);
    previousLine = place?.line ?? 0;
  }
  return `${parts.join('\n')}\n`;
}
