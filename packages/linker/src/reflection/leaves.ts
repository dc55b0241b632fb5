/** Spells a type out into the entries that GL lists: OpenGL 4.6 section 7.3.1.1, "Naming Active Resources". */
import type { Precision, Type } from '@tepui/glsl-ir';
import type { ReflectedVariable } from './reflection';

/** Whether GL lists a type's parts rather than the type. */
export function isAggregate(type: Type): boolean {
  if (type.kind !== 'array') return type.kind === 'struct';
  return type.element.kind === 'struct' || type.element.kind === 'array';
}

/** Visits, in order, each part of a type that is a basic type or an array of one. */
export function forEachLeaf(
  name: string,
  type: Type,
  precision: Precision,
  visit: (name: string, type: Type, precision: Precision) => void,
): void {
  if (type.kind === 'struct') {
    for (const field of type.fields)
      forEachLeaf(name ? `${name}.${field.name}` : field.name, field.type, field.precision, visit);
  } else if (type.kind === 'array' && isAggregate(type)) {
    for (let i = 0; i < type.length; i++) forEachLeaf(`${name}[${i}]`, type.element, precision, visit);
  } else visit(name, type, precision);
}

/** How many times `forEachLeaf` would visit. */
export function countLeaves(type: Type): number {
  if (type.kind === 'struct') return type.fields.reduce((sum, field) => sum + countLeaves(field.type), 0);
  return type.kind === 'array' && isAggregate(type) ? Math.max(type.length, 1) * countLeaves(type.element) : 1;
}

export function describeLeaf(name: string, type: Type, precision: Precision): ReflectedVariable {
  const record: ReflectedVariable =
    type.kind === 'array'
      ? { name: `${name}[0]`, type: type.element.name, size: type.length }
      : { name, type: type.name, size: 1 };
  if (precision !== 'none') record.precision = precision;
  return record;
}
