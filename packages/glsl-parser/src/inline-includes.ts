import type { MappedText, SourceFile } from '@tepui/base';
import {
  checkOptions,
  concatText,
  createReporter,
  expectSource,
  getOrMake,
  mappedFile,
  NO_POSITION,
  type Result,
  replaceText,
  rule,
  sliceText,
} from '@tepui/base';
import { PARSE_OPTION_RULES } from './check-arguments';
import { Branches, guardOf, type Test } from './inline/branches';
import { MacroFacts } from './inline/macro-facts';
import { Redefinitions } from './inline/redefinitions';
import type { Lexer } from './lexer/lexer';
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

const DUPLICATES = ['keep', 'drop', 'drop-redefinitions'] as const;

export interface InlineOptions extends Pick<ParseOptions, 'path' | 'include' | 'limits' | 'defines'> {
  /** Picks the `#include` lines to leave as they are, for an engine to resolve later. */
  keep?: (name: string, system: boolean) => boolean;
  /** What becomes of the later copies of a file with no guard. The default is `keep`, as in C. */
  duplicates?: (typeof DUPLICATES)[number];
  /** Words that include a file wherever they stand in a line, such as `#import`. */
  keywords?: readonly string[];
}

/** One copy of a file. */
interface Copy {
  readonly file: SourceFile;
  /** Only a later copy loses the branches that it cannot take. */
  readonly isRepeat: boolean;
  /** Whether it is inside a copy of itself. */
  readonly isNested: boolean;
  /** The number of open conditionals and the clock of the facts, at its start. */
  readonly depth: number;
  readonly clock: number;
  /** Its code outside conditionals. */
  code: string;
}

interface Inliner extends Reader, IncludeState {
  readonly options: InlineOptions;
  readonly parts: (MappedText | string)[];
  /** Counts the parts that are more than comments and empty conditionals. */
  substance: number;
  /** Outermost first. */
  readonly chain: Copy[];
  /** The files met so far. */
  readonly texts: Map<string, MappedText>;
  /** Those of them that have `#pragma once`, each with whether it has been given a guard, which later copies need too. */
  readonly once: Map<string, boolean>;
  readonly facts: MacroFacts;
  readonly branches: Branches;
  readonly redefinitions: Redefinitions;
  /** Matches comments, and the keywords with their file names. */
  readonly keywords: RegExp | undefined;
}

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const IMPLIED_OPERATORS = new Map([
  ['ifdef', 'defined '],
  ['ifndef', '!defined '],
]);
const BARE_DEFINITION = /\s*#[ \t]*define[ \t]+(\w+)(?:[ \t]+1)?[ \t]*(?:\r?\n|\/[/*])/y;

function keywordPattern(keywords: readonly string[]): RegExp {
  const words = keywords.map((word) => word.replace(/\W/g, '\\$&')).join('|');
  return new RegExp(`${COMMENT.source}|(?<!\\w)(?:${words})[ \\t]+["']?([^\\s<>"';]+)["']?;?`, 'gi');
}

/** Made from the file's text, so that it is the same on every machine. */
function guardName({ text }: SourceFile): string {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = mixHash(hash, text.charCodeAt(i));
  return `ONCE_${(hash >>> 0).toString(36)}_${text.length}`;
}

function emit({ parts, texts }: Inliner, { path, written }: SourceFile, start: number, end: number): void {
  const whole = getOrMake(texts, path, () => replaceText(mappedFile(path, written), /\\\r?\n/g, () => ''));
  parts.push(sliceText(whole, start, end));
}

function isNeeded({ facts, chain, once, options, redefinitions }: Inliner, path: string): boolean {
  if (facts.recall(`once ${path}`) !== undefined || facts.recall(`empty ${path}`) === `${facts.losses}`) return false;
  if (once.has(path) && chain.some(({ file }) => file.path === path)) return false;
  return options.duplicates !== 'drop-redefinitions' || !redefinitions.wouldRedefine(path);
}

/** Drivers do not know `#pragma once`, and only they will know which branches are taken. */
function guardCopy({ parts, once, facts, branches }: Inliner, file: SourceFile, start: number): void {
  facts.learn(`once ${file.path}`);
  if (branches.isSure && !once.get(file.path)) return;
  once.set(file.path, true);
  parts[start] = `#ifndef ${guardName(file)}\n#define ${guardName(file)}\n`;
  parts.push('#endif\n');
}

function copyInclude(inliner: Inliner, line: IncludeLine, from: string): void {
  const { parts, chain, facts, branches, redefinitions, substance } = inliner;
  const file = findInclude(inliner, line, from);
  if (!file || !isNeeded(inliner, file.path)) return;
  const outer = chain.findLast((copy) => copy.file.path === file.path);
  // With no macro changed it would come here again, but only the driver will know whether it comes at all.
  if (outer?.clock === facts.clock && branches.depth > outer.depth) {
    parts.push('#error this file includes itself without end\n');
    inliner.substance++;
    return;
  }
  countInclusion(inliner, line, file, chain.length - 1, () => chain.map((copy) => copy.file.path));

  const { isGlobal } = redefinitions;
  const start = parts.push('') - 1;
  const copy = copyFile(inliner, file, outer !== undefined);
  if (copy.isRepeat && inliner.substance === substance && branches.depth === copy.depth) {
    parts.length = start;
    facts.learn(`empty ${file.path}`, `${facts.losses}`);
    return;
  }
  if (!file.text.endsWith('\n')) parts.push('\n');
  if (inliner.once.has(file.path)) guardCopy(inliner, file, start);
  else if (isGlobal) redefinitions.noteGlobalCopy(file.path, copy.code, copy.clock);
}

function copyCode(inliner: Inliner, copy: Copy, start: number, end: number): void {
  const code = copy.file.text.slice(start, end).replace(COMMENT, ' ');
  const isBlank = code.trim() === '';
  if (!isBlank || !copy.isRepeat) emit(inliner, copy.file, start, end);
  if (isBlank) return;
  inliner.substance++;
  inliner.redefinitions.pass(code);
  if (inliner.branches.depth === copy.depth) copy.code += code;
}

/** What lies between two directives. */
function copyText(inliner: Inliner, copy: Copy, start: number, end: number): void {
  if (inliner.branches.isDead) return;
  const { text, base, path } = copy.file;
  let copied = start;
  for (const match of inliner.keywords ? text.slice(start, end).matchAll(inliner.keywords) : []) {
    if (match[1] === undefined) continue;
    copyCode(inliner, copy, copied, start + match.index);
    copied = start + match.index + match[0].length;
    inliner.parts.push('\n');
    copyInclude(inliner, { name: match[1], system: false, pos: base + start + match.index, end: base + copied }, path);
  }
  copyCode(inliner, copy, copied, end);
}

/** A guard that the shader has never named is taken not to be its host's. Else the copies could double at each level. */
function isNewGuard({ facts, chain, branches }: Inliner, copy: Copy, names: readonly string[], lexer: Lexer): boolean {
  if (chain.length === 1 || branches.depth !== copy.depth || names.length > 1) return false;
  BARE_DEFINITION.lastIndex = lexer.offset;
  return facts.changedAt(names[0]) === undefined && BARE_DEFINITION.exec(lexer.text)?.[1] === names[0];
}

function testOf(inliner: Inliner, copy: Copy, directive: string, rest: string, lexer: Lexer): Test {
  const { facts, branches } = inliner;
  const condition = (IMPLIED_OPERATORS.get(directive) ?? '') + rest;
  const [guard, opposite] = [guardOf(condition), guardOf(`!${condition}`)];
  const known = (): boolean | undefined => {
    if (branches.isDead) return false;
    if (directive !== 'elif' && guard && isNewGuard(inliner, copy, guard, lexer)) return true;
    if (!copy.isRepeat) return undefined;
    if (guard && facts.isOneDefined(guard)) return false;
    if (opposite?.length === 1 && facts.isOneDefined(opposite)) return true;
    return copy.isNested ? facts.evaluate(condition) : undefined;
  };
  return { condition, value: known() };
}

/** Follows a directive whose line has been passed, and says whether to copy it. */
function follow(inliner: Inliner, copy: Copy, directive: string, rest: string, lexer: Lexer): boolean {
  const { branches, facts } = inliner;
  const isLive = !branches.isDead;
  if (directive === 'if' || directive === 'ifdef' || directive === 'ifndef') {
    branches.enter(testOf(inliner, copy, directive, rest, lexer));
    return isLive;
  }
  if (directive === 'elif' || directive === 'else' || directive === 'endif') {
    if (branches.depth <= copy.depth) inliner.substance++;
    const isShown = branches.endBranch();
    if (directive === 'endif') branches.leave();
    else
      branches.startBranch(directive === 'else' || testOf(inliner, copy, directive, rest, lexer).value, !copy.isRepeat);
    return isShown;
  }
  if (!isLive) return false;
  if (directive === 'pragma' && rest === 'once') {
    if (!inliner.once.has(copy.file.path)) inliner.once.set(copy.file.path, false);
    return false;
  }
  const [name] = rest.split(/\W/, 1);
  if (directive === 'define') facts.define(name, rest);
  else if (directive === 'undef') facts.undefine(name);
  inliner.substance++;
  return true;
}

/** Says whether the line is dealt with. */
function readInclude(inliner: Inliner, copy: Copy, lexer: Lexer): boolean {
  const line = readIncludeLine(lexer);
  if (!line || inliner.options.keep?.(line.name, line.system)) return false;
  const { offset } = lexer;
  if (inliner.keywords) lexer.passLine();
  else expectLineEnd(inliner, lexer, 'include');
  copyInclude(inliner, line, copy.file.path);
  if (inliner.keywords && lexer.text.slice(offset, lexer.offset).replace(COMMENT, '').trim() !== '')
    copyText(inliner, copy, offset, lexer.offset);
  return true;
}

function copyFile(inliner: Inliner, file: SourceFile, isNested: boolean): Copy {
  const { words, options, branches, facts, once } = inliner;
  const { lexer } = openInput(inliner, file);
  const isRepeat = inliner.texts.has(file.path);
  const copy: Copy = { file, isRepeat, isNested, depth: branches.depth, clock: facts.clock, code: '' };
  if (options.duplicates === 'drop' && !once.has(file.path)) once.set(file.path, false);
  inliner.chain.push(copy);
  let copied = 0;
  while (lexer.skipToDirective()) {
    const { start } = lexer;
    copyText(inliner, copy, copied, start);
    const code = lexer.next();
    const [directive, afterName] = [words.list[code].text, lexer.offset];
    const isInclude = directive === 'include' || options.keywords?.includes(`#${directive.toLowerCase()}`);
    if (!isInclude || branches.isDead || !readInclude(inliner, copy, lexer)) {
      if (!endsLine(code)) lexer.passLine();
      const rest = file.text.slice(afterName, lexer.offset).replace(COMMENT, ' ').trim();
      if (follow(inliner, copy, directive, rest, lexer)) emit(inliner, file, start, lexer.offset);
    }
    copied = lexer.offset;
  }
  copyText(inliner, copy, copied, file.text.length);
  inliner.chain.pop();
  return copy;
}

/**
 * Replaces each `#include` with its file, in every `#if` branch, and leaves all other text as it is. A guarded file is
 * copied again only where its guard may be open. The result is for a driver or an engine to preprocess.
 */
export function inlineIncludes(
  source: string,
  options: InlineOptions = {},
): Result<{ code: string; mapped: MappedText }> {
  const reporter = createReporter(options);
  return reporter.guard(() => {
    expectSource(source);
    const own = { keep: rule.function, duplicates: rule.oneOf(DUPLICATES), keywords: rule.listOf(rule.string) };
    checkOptions(options, { ...own, ...PARSE_OPTION_RULES });
    const facts = new MacroFacts(Object.keys(options.defines ?? {}));
    const inliner: Inliner = {
      ...createReader(options, reporter),
      options,
      sourceSize: source.length,
      resolved: new Map(),
      parts: [],
      substance: 0,
      chain: [],
      texts: new Map(),
      once: new Map(),
      facts,
      branches: new Branches(facts),
      redefinitions: new Redefinitions(facts),
      keywords: options.keywords?.length ? keywordPattern(options.keywords) : undefined,
    };
    limitSourceSize(inliner, source.length, NO_POSITION);
    copyFile(inliner, inliner.sources.add(options.path ?? '<source>', source), false);
    const mapped = concatText(inliner.parts);
    return { code: mapped.text, mapped };
  });
}
