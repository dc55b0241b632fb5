/** Picks the fewest instructions for swizzles, extracts and constructors, by folding those into their uses. */
import { type NumericType, numericType, type Scalar } from '@tepui/glsl-ir';
import { type Block, forEachInstruction, isSplat, type Value } from '@tepui/nir';
import type { Module } from './module';
import { Op } from './spec';
import { typeId } from './types';
import { constantId, idOf, idsOf, widenedId } from './values';

/** The id of a value that its uses fold in, until one that cannot is found. */
export const FOLDED = 0;
const NEEDED = -1;

/** A vector as one shuffle of at most two others, into which some scalars are then inserted. */
interface Shuffle {
  sources: Value[];
  constants: Scalar[];
  /** For each component: its source's number, -1 for the constants or -2 for an insertion; and its index there. */
  picks: [source: number, index: number][];
  insertions: [scalar: Value, position: number][];
  isIdentity: boolean;
}

function planShuffle({ type, args }: Value): Shuffle | undefined {
  if (type.kind !== 'vector' || args.length === 1 || !args.some((arg) => arg.op === 'swizzle')) return undefined;
  const plan: Shuffle = { sources: [], constants: [], picks: [], insertions: [], isIdentity: false };
  let swizzles = 0;
  for (const arg of args) {
    if (arg.op === 'const') {
      for (const value of arg.data) plan.picks.push([-1, plan.constants.push(value) - 1]);
    } else if (arg.op !== 'swizzle' && arg.type.kind === 'scalar') {
      plan.insertions.push([arg, plan.picks.push([-2, 0]) - 1]);
    } else {
      if (arg.op === 'swizzle') swizzles++;
      const source = arg.op === 'swizzle' ? arg.args[0] : arg;
      if (!plan.sources.includes(source)) plan.sources.push(source);
      for (let i = 0; i < arg.type.components; i++)
        plan.picks.push([plan.sources.indexOf(source), arg.op === 'swizzle' ? arg.data[i] : i]);
    }
  }
  plan.isIdentity =
    plan.sources[0].type === type &&
    plan.picks.every(([source, index], i) => source === -2 || (source === 0 && index === i));
  const fits = plan.sources.length + Math.min(plan.constants.length, 1) <= 2;
  return fits && plan.insertions.length + (plan.isIdentity ? 0 : 1) <= swizzles ? plan : undefined;
}

const isSelection = (value: Value): boolean =>
  value.op === 'extract' || (value.op === 'swizzle' && value.data.length === 1);

function canFold(value: Value): boolean {
  return value.op === 'swizzle' || value.op === 'extract' || value.op === 'not' || isSplat(value);
}

function need(m: Module, value: Value): void {
  if (canFold(value)) m.ids.set(value, NEEDED);
}

/** Marks each swizzle, extract, splat and `not` as `FOLDED` unless some use needs it as a value. */
export function findFoldedValues(m: Module, body: Block): void {
  forEachInstruction(body, (instruction) => {
    const { op, args } = instruction;
    if (canFold(instruction)) m.ids.set(instruction, FOLDED);
    if ((isSelection(instruction) && args[0].op === 'extract') || (op === 'if' && args[0].op === 'not')) return;
    const plan = op === 'construct' ? planShuffle(instruction) : undefined;
    const takesScalars = op === 'construct' && !plan && instruction.type.kind === 'vector';
    for (const arg of plan ? plan.sources : args) if (!takesScalars || !isSplat(arg)) need(m, arg);
    for (const [scalar] of plan?.insertions ?? []) need(m, scalar);
  });
}

export function writeSelection(m: Module, instruction: Value): number {
  const type = typeId(m, instruction.type);
  if (instruction.op === 'swizzle' && instruction.data.length > 1) {
    const vector = idOf(m, instruction.args[0]);
    return m.emit(Op.VectorShuffle, type, [vector, vector, ...instruction.data]);
  }
  const path = instruction.op === 'swizzle' ? [instruction.data[0]] : [];
  let whole = instruction.op === 'swizzle' ? instruction.args[0] : instruction;
  for (; whole.op === 'extract'; whole = whole.args[0]) path.push(whole.data);
  path.push(idOf(m, whole));
  return m.emit(Op.CompositeExtract, type, path.reverse());
}

function writeShuffle(
  m: Module,
  type: NumericType,
  { sources, constants, picks, insertions, isIdentity }: Shuffle,
): number {
  const result = typeId(m, type);
  let id = idOf(m, sources[0]);
  if (!isIdentity) {
    const padded = [...constants, 0];
    const second =
      constants.length > 0
        ? constantId(m, numericType(type.scalar, Math.max(2, constants.length)), padded)
        : idOf(m, sources.at(-1) ?? sources[0]);
    const offset = sources[0].type.components;
    id = m.emit(Op.VectorShuffle, result, [
      id,
      second,
      ...picks.map(([source, index]) => (source === 0 || source === -2 ? index : offset + index)),
    ]);
  }
  for (const [scalar, position] of insertions) id = m.emit(Op.CompositeInsert, result, [idOf(m, scalar), id, position]);
  return id;
}

export function writeConstruct(m: Module, instruction: Value): number {
  const { type, args } = instruction;
  if (isSplat(instruction)) return m.ids.get(instruction) === FOLDED ? 0 : widenedId(m, args[0], type.components);
  m.checkLimit('parts in one array value', args.length);
  if (type.kind !== 'vector') return m.emit(Op.CompositeConstruct, typeId(m, type), idsOf(m, args));
  const plan = planShuffle(instruction);
  if (plan) return writeShuffle(m, type, plan);
  const parts: number[] = [];
  for (const arg of args) {
    if (isSplat(arg)) for (let i = 0; i < arg.type.components; i++) parts.push(idOf(m, arg.args[0]));
    else parts.push(idOf(m, arg));
  }
  return parts.length === 1 ? parts[0] : m.emit(Op.CompositeConstruct, typeId(m, type), parts);
}
