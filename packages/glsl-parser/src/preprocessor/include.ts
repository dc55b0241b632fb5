import type { IncludedFile } from '../parse-options';
import type { Position } from '../source/diagnostic';
import type { SourceFile } from '../source/source-file';
import { expectLineEnd, limitSourceSize, openInput, type Preprocessor, rejectDirective } from './context';

const FILE_NAME = /"([^"\n]+)"|<([^>\n]+)>/y;
/** What opening a file counts for in the source size, so that tiny files cannot be included without bound. */
const INCLUDE_COST = 128;

function resolve(pp: Preprocessor, name: string, system: boolean, pos: Position, end: Position): SourceFile | null {
  const from = pp.input.file.path;
  const key = JSON.stringify([name, from, system]);
  const known = pp.resolved.get(key);
  if (known) return known;

  let found: IncludedFile | string | undefined;
  let reason = pp.options.include ? 'there is no such file' : "no 'include' function was given to find it";
  try {
    found = pp.options.include?.(name, from, system);
  } catch (error) {
    reason = error instanceof Error ? error.message : String(error);
  }
  if (found === undefined || found === null) {
    pp.reporter.error('include-not-found', `cannot include '${name}': ${reason}`, pos, end);
    return null;
  }
  const { path, source } = typeof found === 'string' ? { path: name, source: found } : found;
  limitSourceSize(pp, pp.sourceSize + source.length, pos);
  const file = pp.sources.add(path, source);
  pp.resolved.set(key, file);
  return file;
}

/** A file may include itself behind a guard, so a cycle is only known for one when the depth runs out. */
function abandonTooDeep(pp: Preprocessor, path: string, pos: Position, end: Position): never {
  const chain = [...pp.suspended, pp.input].map((input) => input.file.path);
  const repeat = chain.lastIndexOf(path);
  const message =
    repeat < 0
      ? `includes are nested more than ${pp.limits.includeDepth} deep`
      : `files include one another without end (${[...chain.slice(repeat), path].join(' -> ')}); add '#pragma once'`;
  return pp.reporter.abandon('limit-include-depth', message, pos, end);
}

export function readInclude(pp: Preprocessor): void {
  const { lexer } = pp.input;
  const first = lexer.next();
  FILE_NAME.lastIndex = lexer.start;
  const match = FILE_NAME.exec(lexer.text);
  if (!match) {
    rejectDirective(pp, lexer, first, 'a file name in "quotes" or <angle brackets>');
    return;
  }
  lexer.offset = FILE_NAME.lastIndex;
  const { pos, end } = lexer;
  // Bundler plugins have long let a semicolon follow.
  if (lexer.text.startsWith(';', lexer.offset)) lexer.offset++;
  expectLineEnd(pp, lexer, 'include');

  const name = (match[1] ?? match[2]).replaceAll('\\', '/');
  const file = resolve(pp, name, match[1] === undefined, pos, end);
  if (!file || pp.includedOnce.has(file.path)) return;
  if (pp.includeDepth >= pp.limits.includeDepth) abandonTooDeep(pp, file.path, pos, end);
  pp.sourceSize += file.text.length + INCLUDE_COST;
  limitSourceSize(pp, pp.sourceSize, pos);
  pp.includeDepth++;
  pp.suspended.push(pp.input);
  pp.input = openInput(pp, file);
}
