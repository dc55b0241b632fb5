import type { SourceFile } from '@tepui/base';
import { checkOptions, createReporter, expectSource, NO_POSITION, type Result, rule } from '@tepui/base';
import { PARSE_OPTION_RULES } from './check-arguments';
import { endsLine } from './lexer/token';
import { mixHash } from './lexer/words';
import type { ParseOptions } from './parse-options';
import {
  createReader,
  expectLineEnd,
  type IncludeState,
  limitSourceSize,
  openInput,
  type Reader,
} from './preprocessor/context';
import { countInclusion, findInclude, type IncludeLine, readIncludeLine } from './preprocessor/include';

export interface InlineOptions extends Pick<ParseOptions, 'path' | 'include' | 'limits'> {
  /** Picks the `#include` lines to leave as they are, for an engine to resolve later. */
  keep?: (name: string, system: boolean) => boolean;
}

interface Inliner extends Reader, IncludeState {
  readonly options: InlineOptions;
  readonly parts: string[];
  /** The files being copied, outermost first, each with the number of conditionals open at its start. */
  readonly chain: { path: string; conditionals: number }[];
  /** The files met so far that have `#pragma once`, each with whether it is sure to have been read already. */
  readonly once: Map<string, boolean>;
  /** Those of them that have been given a guard, which every later copy then needs too. */
  readonly guarded: Set<string>;
  conditionals: number;
}

/** Made from the file's text, so that it is the same on every machine. */
function guardName({ text }: SourceFile): string {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = mixHash(hash, text.charCodeAt(i));
  return `ONCE_${(hash >>> 0).toString(36)}_${text.length}`;
}

function copyInclude(inliner: Inliner, line: IncludeLine, from: string): void {
  const { parts, chain, once, conditionals } = inliner;
  const file = findInclude(inliner, line, from);
  if (!file || once.get(file.path)) return;
  // A file that comes back to itself from inside a conditional is behind its own guard.
  const outer = chain.find(({ path }) => path === file.path);
  if (outer && (once.has(file.path) || conditionals > outer.conditionals)) return;
  countInclusion(inliner, line, file, chain.length - 1, () => chain.map(({ path }) => path));

  const guard = parts.push('') - 1;
  copyFile(inliner, file);
  if (!file.text.endsWith('\n')) parts.push('\n');
  if (!once.has(file.path)) return;
  // Drivers do not know `#pragma once`, and only they will know which branches are taken.
  if (conditionals > 0 || inliner.guarded.has(file.path)) {
    inliner.guarded.add(file.path);
    parts[guard] = `#ifndef ${guardName(file)}\n#define ${guardName(file)}\n`;
    parts.push('#endif\n');
  }
  once.set(file.path, conditionals === 0);
}

function copyFile(inliner: Inliner, file: SourceFile): void {
  const { parts, words, options } = inliner;
  const { lexer } = openInput(inliner, file);
  inliner.chain.push({ path: file.path, conditionals: inliner.conditionals });
  let copied = 0;
  const cutDirective = (start: number): void => {
    parts.push(file.text.slice(copied, start));
    copied = lexer.offset;
  };

  while (lexer.skipToDirective()) {
    const { start } = lexer;
    let code = lexer.next();
    const directive = words.list[code].text;
    if (directive === 'include') {
      const line = readIncludeLine(lexer);
      if (!line || options.keep?.(line.name, line.system)) {
        lexer.passLine();
        continue;
      }
      expectLineEnd(inliner, lexer, 'include');
      cutDirective(start);
      copyInclude(inliner, line, file.path);
      continue;
    }
    if (directive === 'if' || directive === 'ifdef' || directive === 'ifndef') inliner.conditionals++;
    else if (directive === 'endif') inliner.conditionals--;
    else if (directive === 'pragma') code = lexer.next();
    if (!endsLine(code)) lexer.passLine();
    if (directive === 'pragma' && words.list[code].text === 'once') {
      cutDirective(start);
      if (!inliner.once.has(file.path)) inliner.once.set(file.path, false);
    }
  }
  parts.push(file.text.slice(copied));
  inliner.chain.pop();
}

/**
 * Replaces each `#include` with its file, in every `#if` branch, and leaves all other text as it is. The result is for
 * a driver or an engine to preprocess.
 */
export function inlineIncludes(source: string, options: InlineOptions = {}): Result<{ code: string }> {
  const reporter = createReporter(options);
  return reporter.guard(() => {
    expectSource(source);
    checkOptions(options, { keep: rule.function, ...PARSE_OPTION_RULES });
    const inliner: Inliner = {
      ...createReader(options, reporter),
      options,
      sourceSize: source.length,
      resolved: new Map(),
      parts: [],
      chain: [],
      once: new Map(),
      guarded: new Set(),
      conditionals: 0,
    };
    limitSourceSize(inliner, source.length, NO_POSITION);
    copyFile(inliner, inliner.sources.add(options.path ?? '<source>', source));
    return { code: inliner.parts.join('') };
  });
}
