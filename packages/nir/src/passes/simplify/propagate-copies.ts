import { type NumericType, numericTypeOf, sameType } from '@tepui/glsl-ir';
import type { Builder } from '../../ir/builder';
import type { Swizzle, Value } from '../../ir/nir';
import { appendRun, buildVector, isSplat, isWhole, type Run, traceComponent } from '../../ir/vectors';

function propagateSwizzle(swizzle: Swizzle, b: Builder): Value | undefined {
  const [vector] = swizzle.args;
  if (swizzle.type === vector.type && swizzle.data.every((component, i) => component === i)) return vector;
  if (vector.op !== 'swizzle' && vector.op !== 'construct') return undefined;
  const runs: Run[] = [];
  for (const component of swizzle.data) traceComponent(runs, vector, component);
  // Picking from several vectors again would cost more than this one swizzle.
  if (runs.length > 1 && !runs.every((run) => run.source.op === 'const' || isWhole(run))) return undefined;
  return buildVector(b, numericTypeOf(swizzle), runs);
}

function propagateVector(construct: Value, type: NumericType, b: Builder): Value | undefined {
  const { args } = construct;
  if (args.length === 1) return args[0].type === type ? args[0] : undefined;
  const runs: Run[] = [];
  let flattens = false;
  for (const arg of args) {
    // A splat says in one operand what its copies would say in several.
    const opens = !isSplat(arg);
    if (opens && arg.op === 'construct') flattens = true;
    for (let i = 0; i < arg.type.components; i++) {
      if (opens && (arg.op === 'construct' || arg.args[0]?.op !== 'construct')) traceComponent(runs, arg, i);
      else appendRun(runs, arg, i);
    }
  }
  const repeatsOneScalar = args.every((arg) => arg === args[0] && arg.type.kind === 'scalar');
  return flattens || repeatsOneScalar || runs.length < args.length ? buildVector(b, type, runs) : undefined;
}

/** A struct, an array or a matrix put together again from its own parts. */
function reassembled({ type, args }: Value): Value | undefined {
  const whole = args[0].args[0];
  return args.every((arg, i) => arg.op === 'extract' && arg.data === i && arg.args[0] === whole) &&
    sameType(whole.type, type)
    ? whole
    : undefined;
}

/** Sees through instructions that only move values about. */
export function propagateCopies(instruction: Value, b: Builder): Value | undefined {
  const { type, args } = instruction;
  switch (instruction.op) {
    case 'swizzle':
      return propagateSwizzle(instruction, b);
    case 'construct':
      return type.kind === 'vector' ? propagateVector(instruction, type, b) : reassembled(instruction);
    case 'reinterpret':
      return args[0].op === 'reinterpret' && args[0].args[0].type === type ? args[0].args[0] : undefined;
    case 'extract':
      return args[0].op === 'construct' ? args[0].args[instruction.data] : undefined;
    case 'mul': {
      // Every target multiplies a vector by a scalar directly.
      const splat = args.findIndex(isSplat);
      if (splat < 0 || args[1 - splat].type !== type) return undefined;
      args[splat] = args[splat].args[0];
      return instruction;
    }
    default:
      return undefined;
  }
}
