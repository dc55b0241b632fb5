import {
  forEachInShader,
  forEachInstruction,
  type InlinePolicy,
  type NirFunction,
  type NirProgram,
  type NirShader,
  type NirVariable,
  optDeadCode,
  optGlobals,
  optimizeProgram,
  optSimplify,
  optVarsToSsa,
  optVaryings,
  type Pass,
  rootVariable,
  runToFixedPoint,
  type Value,
} from '@tepui/nir';
import type { GlslOptions } from '../options';
import { isSharperThan } from '../precision-ranks';
import { dropParameters } from './drop-parameters';

/** In units of weight: a definition costs its types, its `return` and its braces, and each call a name and brackets. */
const inlineIfShorter: InlinePolicy = ({ params }, callCount, size) =>
  (callCount - 1) * size <= callCount + params.length * 2 + 3;

/** Those that are given a sampler of a lower precision than their parameter's. */
function findSharpeningFunctions({ shaders }: NirProgram): Set<NirFunction> {
  const found = new Set<NirFunction>();
  for (const shader of shaders) {
    if (!shader.functions.some(({ params }) => params.some(({ type }) => type.hasOpaque))) continue;
    forEachInShader(shader, (call) => {
      if (call.op === 'call' && call.data.params.some((param, i) => isSharperThan(param, call.args[i])))
        found.add(call.data);
    });
  }
  return found;
}

/** Whether the optimiser could take away a variable that says `precise`. */
function hasPreciseVariable({ functions, globals }: NirShader): boolean {
  return (
    globals.some(({ qualifiers, builtin }) => qualifiers.precise && !builtin) ||
    functions.some(
      ({ locals, params }) =>
        locals.some(({ qualifiers }) => qualifiers.precise) ||
        params.some((param) => param.op === 'variable' && param.data.qualifiers.precise),
    )
  );
}

/** Whether a variable that is given this store says something that its value alone would not. */
function isTelling({ qualifiers, name, precision }: NirVariable, { args: [place, value], data }: Value): boolean {
  if (qualifiers.precise) return true;
  if (name === '') return false;
  // Its parts would come back as nameless values of their own.
  if (place.op !== 'variable' || data || value.op === 'construct') return true;
  return value.op !== 'const' && value.precision !== precision;
}

function promotePlainVariables(shader: NirShader): boolean {
  const kept = new Set<NirVariable>();
  for (const { body } of shader.functions) {
    forEachInstruction(body, (instruction) => {
      const variable = instruction.op === 'store' && rootVariable(instruction.args[0]);
      if (variable && isTelling(variable, instruction)) kept.add(variable);
    });
  }
  return optVarsToSsa(shader, kept);
}

/** Runs the passes that make text shorter or clearer. Unrolling and flattening branches are left to the driver. */
export function optimizeForText(program: NirProgram, { minify, inexact }: GlslOptions): void {
  // `precise` can only be said of a variable, and reaches only as far as its function.
  const isPrecise = program.shaders.some(hasPreciseVariable);
  const simplify: Pass = (shader) => optSimplify(shader, { inexact });
  // Inlining and sharing subexpressions would make functions and variables that the author never wrote.
  let passes: Pass[] = [optGlobals, promotePlainVariables, simplify, optDeadCode];
  if (minify && !isPrecise) {
    const kept = findSharpeningFunctions(program);
    const inline: InlinePolicy = (fn, ...sizes) => !kept.has(fn) && inlineIfShorter(fn, ...sizes);
    optimizeProgram(program, { inexact, inline, unroll: false, select: false });
    if (program.shaders.filter(dropParameters).length === 0) return;
    passes = [simplify, optDeadCode, dropParameters];
  }
  do for (const shader of program.shaders) runToFixedPoint(shader, passes);
  while (!isPrecise && optVaryings(program));
}
