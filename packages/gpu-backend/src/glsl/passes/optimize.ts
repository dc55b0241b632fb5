import {
  type InlinePolicy,
  type NirProgram,
  type NirShader,
  optDeadCode,
  optimizeProgram,
  optSimplify,
  optVaryings,
  runToFixedPoint,
} from '@tepui/nir';
import type { GlslOptions } from '../options';

/** In units of weight, each about three bytes: a definition has its types, `return` and braces, and a call its name. */
const inlineIfShorter: InlinePolicy = ({ params }, callCount, size) =>
  (callCount - 1) * size <= callCount * 0.5 + params.length * 1 + 3;

function hasPreciseLocal({ functions }: NirShader): boolean {
  return functions.some(
    ({ locals, params }) =>
      locals.some(({ qualifiers }) => qualifiers.precise) ||
      params.some((param) => param.op === 'variable' && param.data.qualifiers.precise),
  );
}

/** Runs the passes that make text shorter or clearer. Unrolling and flattening branches are left to the driver. */
export function optimizeForText(program: NirProgram, { minify, inexact }: GlslOptions): void {
  if (!program.shaders.some(hasPreciseLocal)) {
    optimizeProgram(program, { inexact, inline: minify ? inlineIfShorter : 'none', unroll: false, select: false });
    return;
  }
  // `precise` can only be said of a variable, so the variables must stay.
  optVaryings(program);
  for (const shader of program.shaders) runToFixedPoint(shader, [(it) => optSimplify(it, { inexact }), optDeadCode]);
}
