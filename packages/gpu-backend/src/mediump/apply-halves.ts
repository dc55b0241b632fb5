/** Gives the chosen holders their 16-bit types, and converts what passes between one of them and any other. */

import { appendTo } from '@tepui/base';
import { isFloat, isNumeric, normalizeScalar, numericType, type Type, withBase, withoutArrays } from '@tepui/glsl-ir';
import {
  type Block,
  Builder,
  createConst,
  forEachInShader,
  isControl,
  mapBlocks,
  type NirShader,
  retypeVariable,
  rewriteShader,
  type Value,
} from '@tepui/nir';
import { isSingle } from './half-operations';
import { carriedBy, type Edge, type Holder, holderOf, isFunction, type ValueFlow } from './value-flow';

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

/** A half as a 32-bit float, or the reverse. */
function inOtherWidth(b: Builder, value: Value): Value {
  if (!isSingle(value.type)) return b.convert(value, 'float');
  if (value.op !== 'const') {
    // An integer or a bool need not pass through a 32-bit float.
    const source = value.op === 'convert' && !isFloat(value.args[0].type) ? value.args[0] : value;
    return b.convert(source, 'float16_t');
  }
  const constant = createConst(
    halved(value.type),
    value.data.map((scalar) => normalizeScalar('float16_t', scalar)),
  );
  constant.name = value.name;
  return constant;
}

const vectorOf = (value: Value): Value => (value.op === 'swizzle' ? value.args[0] : value);

/** The values that several operands need in the other width, and the vectors of which several parts are needed. */
function findShared(needed: readonly Value[]): Set<Value> {
  const byVector = new Map<Value, Value[]>();
  for (const value of needed) appendTo(byVector, vectorOf(value), value);
  const shared = new Set<Value>();
  for (const [vector, parts] of byVector)
    if (parts.length > 1) shared.add(parts.every((part) => part === parts[0]) ? parts[0] : vector);
  return shared;
}

/** Converts each of these where it is made, which all its uses can see. What a loop carries has no such place. */
function convertAtSources({ functions }: NirShader, shared: ReadonlySet<Value>): Map<Value, Value> {
  const converted = new Map<Value, Value>();
  for (const fn of functions) {
    const convertIn = (block: Block, atStart: readonly Value[] = []): Block => {
      const b = new Builder(fn, []);
      const convert = (made: readonly Value[]): void => {
        for (const value of made) if (shared.has(value)) converted.set(value, inOtherWidth(b, value));
      };
      b.pos = fn.pos;
      convert(atStart);
      for (const instruction of block) {
        if (isControl(instruction)) mapBlocks(instruction, convertIn);
        b.block.push(instruction);
        b.pos = instruction.pos;
        convert(isControl(instruction) ? instruction.data.results : [instruction]);
      }
      return b.block;
    };
    fn.body = convertIn(fn.body, fn.params);
  }
  return converted;
}

export function applyHalves(shader: NirShader, { operands }: ValueFlow, halves: ReadonlySet<Holder>): void {
  // A conversion to another scalar takes a half as it is.
  const crosses = (edge: Edge): boolean =>
    edge.user.op !== 'convert' && isSingle(carriedBy(edge).type) && halves.has(edge.from) !== halves.has(edge.into);
  const crossings = new Map([...operands].map(([user, edges]) => [user, edges.filter(crosses)]));
  for (const holder of halves) retype(holder);
  // Loads, calls and the steps to a place have the width of what they reach.
  forEachInShader(shader, (instruction) => halves.has(holderOf(instruction)) && retype(instruction));

  const converted = convertAtSources(shader, findShared([...crossings.values()].flat().map(carriedBy)));
  const across = (b: Builder, value: Value): Value => {
    const whole = converted.get(vectorOf(value));
    if (value.op === 'swizzle' && whole) return b.swizzle(whole, value.data);
    return converted.get(value) ?? inOtherWidth(b, value);
  };
  rewriteShader(shader, (instruction, b) => {
    const { op, type, args } = instruction;
    b.leastPrecision = 'none';
    for (const { index } of crossings.get(instruction) ?? []) args[index] = across(b, args[index]);
    return op === 'convert' && type === args[0].type ? args[0] : undefined;
  });
}
