import type { Position, SourceFile } from '@tepui/base';
import type { Lexer } from '../lexer/lexer';
import type { IncludedFile } from '../parse-options';
import {
  expectLineEnd,
  type IncludeState,
  limitSourceSize,
  openInput,
  type Preprocessor,
  type Reader,
  rejectDirective,
} from './context';

export interface IncludeLine {
  name: string;
  system: boolean;
  pos: Position;
  end: Position;
}

/** Quoted, bracketed, or bare, as bundler plugins have long allowed. */
const FILE_NAME = /"([^"\n]+)"|<([^>\n]+)>|'([^'\n]+)'|([\w./@~](?:(?!\/[/*])[^\s;]){0,4096})/y;
/** What opening a file counts for in the source size, so that tiny files cannot be included without bound. */
const INCLUDE_COST = 512;

/** If the lexer's last token opens a file name, stretches that token over the name, and gives the name. */
export function readFileName(lexer: Lexer): string | undefined {
  FILE_NAME.lastIndex = lexer.start;
  const match = FILE_NAME.exec(lexer.text);
  if (!match) return undefined;
  lexer.offset = FILE_NAME.lastIndex;
  return match[1] ?? match[2] ?? match[3] ?? match[4];
}

/** Reads what follows `#include`, short of the line's end. Where that is no file name, it reads nothing. */
export function readIncludeLine(lexer: Lexer): IncludeLine | undefined {
  const { offset } = lexer;
  lexer.next();
  const name = readFileName(lexer)?.replaceAll('\\', '/');
  if (name === undefined) {
    lexer.offset = offset;
    return undefined;
  }
  const line = { name, system: lexer.text[lexer.start] === '<', pos: lexer.pos, end: lexer.end };
  // Those plugins let a semicolon follow, too.
  if (lexer.text[lexer.offset] === ';') lexer.offset++;
  return line;
}

export function findInclude(state: Reader & IncludeState, line: IncludeLine, from: string): SourceFile | undefined {
  const { name, system, pos, end } = line;
  const key = JSON.stringify([name, from, system]);
  const known = state.resolved.get(key);
  if (known) return known;

  let found: IncludedFile | string | undefined;
  let reason = state.options.include ? 'there is no such file' : "no 'include' function was given to find it";
  try {
    found = state.options.include?.(name, from, system);
  } catch (error) {
    reason = error instanceof Error ? error.message : String(error);
  }
  if (found === undefined || found === null) {
    state.reporter.error('include-not-found', `cannot include '${name}': ${reason}`, pos, end);
    return undefined;
  }
  const { path, source } = typeof found === 'string' ? { path: name, source: found } : found;
  if (typeof source !== 'string')
    state.reporter.abandon('invalid-input', `expected the text of '${name}' as a string`, pos);
  limitSourceSize(state, state.sourceSize + source.length, pos);
  const file = state.sources.add(path, source);
  state.resolved.set(key, file);
  return file;
}

/** Holds one more inclusion to the limits. `openPaths` names the files being read, outermost first. */
export function countInclusion(
  state: Reader & IncludeState,
  { pos, end }: IncludeLine,
  { path, text }: SourceFile,
  depth: number,
  openPaths: () => string[],
): void {
  state.sourceSize += text.length + INCLUDE_COST;
  limitSourceSize(state, state.sourceSize, pos);
  if (depth < state.limits.includeDepth) return;
  // A file may include itself behind a guard, so a cycle is only known for one when the depth runs out.
  const chain = openPaths();
  const repeat = chain.lastIndexOf(path);
  const message =
    repeat < 0
      ? `includes are nested more than ${state.limits.includeDepth} deep`
      : `files include one another without end (${[...chain.slice(repeat), path].join(' -> ')}); add '#pragma once'`;
  state.reporter.abandon('limit-include-depth', message, pos, end);
}

export function readInclude(pp: Preprocessor): void {
  const { lexer } = pp.input;
  const line = readIncludeLine(lexer);
  if (!line) {
    rejectDirective(pp, lexer, lexer.next(), 'a file name in "quotes" or <angle brackets>');
    return;
  }
  expectLineEnd(pp, lexer, 'include');
  const file = findInclude(pp, line, pp.input.file.path);
  if (!file || pp.includedOnce.has(file.path)) return;
  countInclusion(pp, line, file, pp.includeDepth, () => [...pp.suspended, pp.input].map((input) => input.file.path));
  pp.includeDepth++;
  pp.suspended.push(pp.input);
  pp.input = openInput(pp, file);
}
