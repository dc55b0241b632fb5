import { borrowText, type MappedText, replaceText } from '@tepui/base';
import type { Context } from './dialect';
import { Fault } from './fault';
import { matchedText } from './source-text';

/** How an engine's `#include` lines are spelt, and what they stand for. */
export interface ChunkSyntax {
  pattern: RegExp;
  nameOf(match: RegExpExecArray): string;
  /** Applies the line's arguments. */
  adapt?(chunk: MappedText, match: RegExpExecArray, line: MappedText): MappedText;
}

/** What a chunk counts for beyond its text, so that empty ones cannot multiply without bound. */
export const COPY_COST = 512;

/** Engines do this before the preprocessor runs, so a chunk must exist even in a branch that is not taken. */
export function resolveChunks(text: MappedText, syntax: ChunkSyntax, context: Context, depth = 0): MappedText {
  return replaceText(text, syntax.pattern, (match) => {
    const [name, line] = [syntax.nameOf(match), matchedText(text, match)];
    const found = context.chunk(name);
    // With a dot or a slash it may be a file, which is for the preprocessor to find.
    if (found instanceof Error && /[./]/.test(name)) return undefined;
    if (found instanceof Error)
      throw new Fault('include-not-found', `cannot include '${name}': ${found.message}`, line);
    const { includeDepth } = context.limits;
    if (depth >= includeDepth)
      throw new Fault('limit-include-depth', `chunks are nested more than ${includeDepth} deep`, line);
    context.spend(found.text.length + COPY_COST, line);
    return resolveChunks(borrowText(syntax.adapt?.(found, match, line) ?? found, line), syntax, context, depth + 1);
  });
}
