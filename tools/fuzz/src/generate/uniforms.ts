import { childCount, childType, isNumeric, type Type } from '@tepui/glsl-ir';
import type { Random } from '../random';

/** The flattened scalars of a value that an exact program can take as a uniform. */
export function randomValues(random: Random, type: Type): number[] {
  if (type.kind === 'scalar') {
    if (type.scalar === 'float') return [random.between(-32, 32) / 4];
    if (type.scalar === 'bool') return [random.below(2)];
    const bits = random.oneIn(4) ? random.below(2 ** 32) : random.between(-2, 5);
    return [type.scalar === 'int' ? bits | 0 : bits >>> 0];
  }
  if (type.kind !== 'array' && type.kind !== 'struct' && !isNumeric(type)) return [];
  return Array.from({ length: childCount(type) }, (_, i) => randomValues(random, childType(type, i))).flat();
}

/** Splits a uniform's flattened values among the names by which a host sets them. */
export function byLeaf(name: string, type: Type, values: number[]): [name: string, values: number[]][] {
  if (type.kind !== 'array' && type.kind !== 'struct') return [[name, values]];
  let at = 0;
  return Array.from({ length: childCount(type) }, (_, i) => {
    const child = childType(type, i);
    at += child.components;
    const path = type.kind === 'array' ? `${name}[${i}]` : `${name}.${type.fields[i].name}`;
    return byLeaf(path, child, values.slice(at - child.components, at));
  }).flat();
}
