import { times } from '@tepui/base';
import {
  childCount,
  childType,
  holdsArray,
  isNumeric,
  type NumericType,
  numericType,
  numericTypeOf,
  type Scalar,
  splitAddress,
  type Type,
} from '@tepui/glsl-ir';
import type { Value } from '@tepui/nir';
import type { Module } from './module';
import { Op } from './spec';
import { scalarId, typeId } from './types';

/** For a whole module, so that short declarations cannot make a huge one. It also fits in one instruction. */
const MOST_ZERO_PARTS = 65_000;

export function nullId(m: Module, type: number): number {
  return m.declareOnce(Op.ConstantNull, type, []);
}

/**
 * Arrays are spelled out while there is room, as SPIRV-Tools crashes when it folds a store into a null array, and takes
 * SwiftShader, which runs it on every module, with it.
 */
export function zeroId(m: Module, type: Type): number {
  if (type.kind === 'cooperative-matrix') return constantId(m, type, [0]);
  const id = typeId(m, type);
  let zero = m.zeros.get(id);
  if (zero === undefined) {
    const count = childCount(type);
    const hasFixedSize = type.kind !== 'array' || !type.lengthConstant;
    if (holdsArray(type) && hasFixedSize && m.zeroParts + count <= MOST_ZERO_PARTS) {
      m.zeroParts += count;
      zero = m.declareOnce(
        Op.ConstantComposite,
        id,
        times(count, (i) => zeroId(m, childType(type, i))),
      );
    } else zero = nullId(m, id);
    m.zeros.set(id, zero);
  }
  return zero;
}

export function constantId(m: Module, type: Type, values: readonly Scalar[], start = 0): number {
  if (type.kind === 'scalar') return scalarId(m, type, values[start]);
  if (type.kind === 'reference') return constantId(m, numericType('uint', 2), splitAddress(values[start]));
  if (type.kind === 'cooperative-matrix')
    return m.declareOnce(Op.ConstantComposite, typeId(m, type), [scalarId(m, type.component, values[start])]);
  if (!isNumeric(type) && type.kind !== 'struct' && type.kind !== 'array')
    throw new Error(`'${type.name}' has no constants`);
  if (!isNumeric(type) && start === 0 && values.every((value) => Object.is(value, 0))) return zeroId(m, type);
  m.checkLimit('parts in one array value', childCount(type));
  const parts: number[] = [];
  for (let i = 0, at = start; i < childCount(type); i++) {
    const part = childType(type, i);
    parts.push(constantId(m, part, values, at));
    at += part.components;
  }
  return m.declareOnce(Op.ConstantComposite, typeId(m, type), parts);
}

export function filledId(m: Module, type: NumericType, value: Scalar): number {
  return constantId(m, type, [value, value, value, value]);
}

export function idOf(m: Module, value: Value): number {
  return value.op === 'const' ? constantId(m, value.type, value.data) : m.ids.get(value);
}

export function idsOf(m: Module, values: readonly Value[]): number[] {
  const ids: number[] = [];
  for (const value of values) ids.push(idOf(m, value));
  return ids;
}

/** A value's id, widened first if it is a scalar. One splat serves all the code that can see it. */
export function widenedId(m: Module, value: Value, rows: number): number {
  if (rows === 1 || value.type.kind !== 'scalar') return idOf(m, value);
  const type = numericType(numericTypeOf(value).scalar, rows);
  if (value.op === 'const') return filledId(m, type, value.data[0]);
  const key = m.ids.get(value) * 4 + rows - 1;
  let id = m.splats.get(key);
  if (id === undefined) {
    id = m.emit(Op.CompositeConstruct, typeId(m, type), Array(rows).fill(m.ids.get(value)));
    m.splats.set(key, id);
    m.splatKeys.push(key);
  }
  return id;
}
