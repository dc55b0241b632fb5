/** Does `mediump` and `lowp` float arithmetic in 16 bits. Inputs, outputs, uniforms and buffers keep their types. */

import { isFloat, isNumeric, normalizeScalar, numericType, type Type, withBase, withoutArrays } from '@tepui/glsl-ir';
import {
  type Builder,
  createConst,
  forEachInShader,
  type NirShader,
  type NirVariable,
  optCse,
  optDeadCode,
  retypeVariable,
  rewriteShader,
  type Value,
} from '@tepui/nir';
import type { GpuContext } from '../legalize/context';
import { chooseHalves } from './choose-halves';
import { findWide } from './find-wide';
import { hasReducedArithmetic, isSingle } from './half-operations';
import { type Holder, holderOf, isFunction, traceValues, type ValueFlow } from './value-flow';

function halved(type: Type): Type {
  const base = withoutArrays(type);
  return isNumeric(base) && isSingle(base) ? withBase(type, numericType('float16_t', base.rows, base.columns)) : type;
}

function retype(holder: Holder): void {
  if (isFunction(holder)) {
    holder.returnType = halved(holder.returnType);
    holder.returnPrecision = 'none';
    return;
  }
  holder.type = halved(holder.type);
  holder.precision = 'none';
  if (holder.op !== 'variable') return;
  retypeVariable(holder.data, holder.type);
  holder.data.precision = 'none';
}

function narrow(b: Builder, value: Value): Value {
  if (value.op !== 'const') {
    // An integer or a bool need not pass through a 32-bit float.
    const source = value.op === 'convert' && !isFloat(value.args[0].type) ? value.args[0] : value;
    return b.convert(source, 'float16_t');
  }
  const constant = createConst(halved(value.type), value.data.map((scalar) => normalizeScalar('float16_t', scalar)));
  constant.name = value.name;
  return constant;
}

function applyHalves(shader: NirShader, { operands }: ValueFlow, halves: ReadonlySet<Holder>): void {
  const mismatches = new Map(
    [...operands].map(([user, edges]) => [
      user,
      edges.filter(({ from, into, index }) => isSingle(user.args[index].type) && halves.has(from) !== halves.has(into)),
    ]),
  );
  for (const holder of halves) retype(holder);
  // Loads, calls and the steps to a place have the width of what they reach.
  forEachInShader(shader, (instruction) => halves.has(holderOf(instruction)) && retype(instruction));
  rewriteShader(shader, (instruction, b) => {
    // A conversion to another scalar takes a half as it is.
    if (instruction.op === 'convert') return instruction.type === instruction.args[0].type ? instruction.args[0] : undefined;
    b.leastPrecision = 'none';
    for (const { into, index } of mismatches.get(instruction) ?? []) {
      const value = instruction.args[index];
      instruction.args[index] = halves.has(into) ? narrow(b, value) : b.convert(value, 'float');
    }
    return undefined;
  });
}

/** Whether the option asks for halves and the shader has a use for them. For before the optimiser. */
export function wantsHalves(shader: NirShader, { options }: GpuContext): boolean {
  return options.mediump === 'f16' && hasReducedArithmetic(shader);
}

const isInput = ({ mode }: NirVariable): boolean => mode === 'in';

/** For after the optimiser, which has merged what it can and gives more values than variables to choose for. */
export function lowerMediump({ program, options }: GpuContext, hasHalves: (shader: NirShader) => boolean): void {
  if (options.mediump !== 'f16') return;
  /** The locations of the inputs of which the next stage needs all bits. If it is unknown, it may need any. */
  let wanted: Set<number> | undefined;
  for (const shader of program.shaders.toReversed()) {
    const flow = traceValues(shader);
    const outputs = shader.globals.filter(
      ({ mode, builtin, location }) =>
        mode === 'out' && !builtin && (wanted?.has(location) ?? shader.stage !== 'fragment'),
    );
    const wide = findWide(flow, outputs.map(({ place }) => place));
    wanted = new Set(shader.globals.filter((variable) => isInput(variable) && wide.has(variable.place)).map(({ location }) => location));
    if (!hasHalves(shader)) continue;
    applyHalves(shader, flow, chooseHalves(shader, flow, wide));
    if (options.optimize === false) continue;
    // A value is converted at each use, and these leave the first.
    optCse(shader);
    optDeadCode(shader);
  }
}
