/** Decides whether a file is GLSL, though its version, its includes and its host's macros may all be unknown. */

import { type Diagnostic, type Reporter, SourceFile, sumOf } from '@tepui/base';
import { parse, STAGES } from '@tepui/glsl-parser';
import { type SourceTree, tokensOf } from '@tepui/glsl-parser/source-tree';

/** A file with no `#version` is ES 1.00 or desktop 1.10, unless an engine puts a later one before it. */
const PRELUDES = [undefined, '#version 300 es', '#version 460', '#version 110'];

/** A syntax error that no macro from elsewhere could mend, since no name in capitals leads up to it in its statement. */
function isBeyondDoubt({ code, location }: Diagnostic, tree: SourceTree, source: string): boolean {
  if (code !== 'syntax-error' || !location) return false;
  const lines = source.split(/(?<=\n|\r(?!\n))/, location.line - 1);
  const offset =
    sumOf(lines, ({ length }) => length) + location.column - Number(location.line > 1 || !source.startsWith('\ufeff'));
  const tokens = tokensOf(tree.root).filter(({ start }) => start <= offset);
  const first = tokens.slice(0, -1).findLastIndex(({ spelling }) => /^[;{}]$/.test(spelling));
  return !tokens.slice(first + 1).some(({ spelling }) => /^[A-Z_][A-Z\d_]+$/.test(spelling));
}

/** Macros can make a shader of what the tree cannot read, and the tree does not look into expressions. So both are asked. */
export function checkSyntax(tree: SourceTree, source: string, path: string | undefined, reporter: Reporter): boolean {
  const [problem] = tree.problems;
  const errors: Diagnostic[] = [];
  const preludes = /^[ \t]*#[ \t]*version\b/m.test(source) ? [undefined] : PRELUDES;
  for (const prelude of preludes) {
    const { ok, diagnostics } = parse(source, { stage: 'fragment', path, prelude });
    if (ok) return true;
    // A warning may come first, of an extension that is unknown and could have syntax of its own.
    errors.push(diagnostics[0]);
  }
  const isMistake = errors.every((error) => isBeyondDoubt(error, tree, source));
  // Some stages and extensions are Vulkan's alone.
  if ((isMistake || problem) && STAGES.some((stage) => parse(source, { stage, api: 'vulkan' }).ok)) return true;
  if (isMistake) reporter.diagnostics.push(errors[0]);
  else if (problem) {
    const positionOf = (offset: number): number => new SourceFile('', source.slice(0, offset), 0).text.length;
    reporter.error('syntax-error', problem.message, positionOf(problem.start), positionOf(problem.end));
  }
  return reporter.diagnostics.length === 0;
}
