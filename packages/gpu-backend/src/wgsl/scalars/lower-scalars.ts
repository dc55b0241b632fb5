/** Integers of 8, 16 and 64 bits, which WGSL lacks, and halves, which it has with a feature. */

import { holds, numericTypeOf, roundUp, SCALARS, UVEC2, widenedScalar } from '@tepui/glsl-ir';
import {
  forEachInShader,
  lowerBuiltins,
  type NirVariable,
  optCse,
  optDeadCode,
  optSimplify,
  optVarsToSsa,
  type Pass,
  type Rewrite,
  rewriteShader,
  runToFixedPoint,
  type Value,
} from '@tepui/nir';
import { isBound } from '../../layout/block-layout';
import { WORD } from '../../legalize/lower-to-words';
import { lowerSelfComparison } from '../code/lower-self-comparison';
import { type Module, refuse, sharedMemoryOf } from '../module';
import { useWords } from '../resources/buffer-words';
import { hasHalves, isBitCast, isHalf, needsHalves, requireHalves, widenOperands } from './halves';
import { HeldTypes, isLong, isSized } from './held-types';
import { holdInWords } from './hold-in-words';

const mayHaveSized = (module: Module): boolean => module.shader.language.extensions.size > 0 || hasHalves(module);

/** Before the optimiser, so that the layout does not depend on it. */
export function planScalars(module: Module): void {
  const { shader, context } = module;
  if (!mayHaveSized(module)) return;
  if (needsHalves(shader)) requireHalves(module);
  const held = new HeldTypes(hasHalves(module));
  module.sharedMemorySize = sharedMemoryOf(shader.globals.map(({ mode, type }) => ({ mode, type: held.of(type) })));
  for (const variable of shader.globals) {
    const { mode, type, name, pos } = variable;
    if (!holds(type, isSized)) continue;
    if ((mode === 'in' || mode === 'out') && holds(type, isLong))
      refuse(context, 'unsupported-type', `WGSL cannot pass a 64-bit integer such as '${name}' between stages`, pos);
    // A buffer is bound as whole words, and a uniform one has them in fours.
    for (const buffer of context.resources.get(variable)?.buffers ?? [])
      buffer.size = roundUp(buffer.size, mode === 'uniform' ? 4 * WORD : WORD);
  }
}

const hasSized = ({ type, args }: Value): boolean => isSized(type) || args.some((arg) => isSized(arg.type));

/** A 64-bit integer is its two words already. */
const lowerWordCast: Rewrite = (call, b) => {
  if (!isBitCast(call)) return undefined;
  const [value] = call.args;
  const [from, to] = [numericTypeOf(value), numericTypeOf(call)];
  if (isLong(from) && SCALARS[to.scalar].width === 32)
    return b.convert(b.typed('reinterpret', UVEC2, [value]), to.scalar);
  if (isLong(to) && SCALARS[from.scalar].width === 32) return b.typed('reinterpret', to, [b.convert(value, 'uint')]);
  return undefined;
};

/** The functions that only these scalars have become their bodies. */
export function lowerSizedBuiltins(module: Module): void {
  const { shader, context } = module;
  if (!mayHaveSized(module)) return;
  let hasCalls = false;
  forEachInShader(shader, (value) => {
    hasCalls ||= value.op === 'intrinsic';
    if (!value.info.atomic || !isSized(value.args[0].type)) return;
    const message = `WGSL has no atomic functions on '${value.args[0].type.name}'`;
    refuse(context, 'unsupported-type', message, value.pos);
  });
  if (!hasCalls) return;
  rewriteShader(shader, lowerWordCast);
  lowerBuiltins(shader, (value) => value.op === 'intrinsic' && hasSized(value));
}

/** A `scalar` block can have a struct that ends within a word, which WGSL would pad. */
function needsWords(variable: NirVariable, held: HeldTypes): boolean {
  const { type, qualifiers } = variable;
  return isBound(variable) && (held.changes(type) || (qualifiers.packing === 'scalar' && holds(type, isHalf)));
}

function lowerBuffers(module: Module, held: HeldTypes): void {
  const { shader, context } = module;
  shader.globals = shader.globals.map((variable) => {
    const resource = context.resources.get(variable);
    if (!resource || !needsWords(variable, held)) return variable;
    const words = useWords(module, [variable]);
    words.name = variable.name;
    context.resources.set(words, resource);
    return words;
  });
}

export function lowerScalars(module: Module): void {
  const { shader, options } = module;
  if (!mayHaveSized(module)) return;
  const held = new HeldTypes(hasHalves(module));
  if (hasHalves(module)) {
    rewriteShader(shader, lowerSelfComparison);
    rewriteShader(shader, widenOperands);
  }
  lowerBuffers(module, held);
  // The stages share these slots.
  module.varyings = new Map(
    [...module.varyings].map(([key, slot]) => [
      key,
      slot.scalar === 'float16_t' ? slot : { ...slot, scalar: widenedScalar(slot.scalar) },
    ]),
  );
  if (!holdInWords(module, held) || options.optimize === false) return;
  const simplify: Pass = () => optSimplify(shader, { inexact: options.inexact });
  runToFixedPoint(shader, [optVarsToSsa, simplify, optCse, optDeadCode]);
}
