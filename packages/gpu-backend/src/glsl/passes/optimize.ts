import {
  type InlinePolicy,
  type NirProgram,
  type NirShader,
  optDeadCode,
  optGlobals,
  optimizeProgram,
  optSimplify,
  optSplitVariables,
  optVarsToSsa,
  optVaryings,
  type Pass,
  runToFixedPoint,
} from '@tepui/nir';
import type { GlslOptions } from '../options';

/** In units of weight: a definition costs its types, its `return` and its braces, and each call a name and brackets. */
const inlineIfShorter: InlinePolicy = ({ params }, callCount, size) =>
  (callCount - 1) * size <= callCount + params.length * 2 + 3;

function hasPreciseLocal({ functions }: NirShader): boolean {
  return functions.some(
    ({ locals, params }) =>
      locals.some(({ qualifiers }) => qualifiers.precise) ||
      params.some((param) => param.op === 'variable' && param.data.qualifiers.precise),
  );
}

/** Runs the passes that make text shorter or clearer. Unrolling and flattening branches are left to the driver. */
export function optimizeForText(program: NirProgram, { minify, inexact }: GlslOptions): void {
  // `precise` can only be said of a variable, so then the variables must stay.
  const keepsVariables = program.shaders.some(hasPreciseLocal);
  if (minify && !keepsVariables) {
    optimizeProgram(program, { inexact, inline: inlineIfShorter, unroll: false, select: false });
    return;
  }
  // Inlining and sharing subexpressions would make functions and variables that the author never wrote.
  const passes: Pass[] = [
    ...(keepsVariables ? [] : [optGlobals, optSplitVariables, optVarsToSsa]),
    (shader) => optSimplify(shader, { inexact }),
    optDeadCode,
  ];
  do for (const shader of program.shaders) runToFixedPoint(shader, passes);
  while (optVaryings(program));
}
