/** Pieces of the partners that are written in GLSL. */
import { numericType, type Type, withoutArrays } from '@tepui/glsl-ir';
import { times } from '../inputs/random';
import type { Feed } from './partners';
import type { Leaf } from './ports';

/** Each once, the inner ones first. */
export function structDeclarations(types: readonly Type[]): string {
  const declarationsIn = (outer: Type): string[] => {
    const type = withoutArrays(outer);
    if (type.kind !== 'struct') return [];
    const members = type.fields.map((field) => `${declarator(field.type, field.name)};`).join(' ');
    return [...type.fields.flatMap((field) => declarationsIn(field.type)), `struct ${type.name} { ${members} };`];
  };
  return [...new Set(types.flatMap(declarationsIn))].join('\n');
}

/** With the array's size after the name, where every version takes it. */
export function declarator(type: Type, name: string): string {
  const base = withoutArrays(type).name;
  return `${base} ${name}${type.name.slice(base.length)}`;
}

/** `variable` is what holds the leaf's port. A `uint` goes by way of `int`, since packing makes one of the other. */
export function asVec4({ path, type }: Leaf, variable: string): string {
  const value = type.scalar === 'uint' ? `${numericType('int', type.rows).name}(${variable}${path})` : variable + path;
  return `vec4(${[value, ...times(4 - type.rows, () => '0.0')].join(', ')})`;
}

export function assignment(leaf: Leaf, variable: string, feed: Feed): string {
  const values = times(leaf.type.rows, (row) => `${leaf.type.scalar === 'uint' ? 'int' : ''}(${feed(leaf, row)})`);
  return `${variable}${leaf.path} = ${leaf.type.name}(${values});`;
}
