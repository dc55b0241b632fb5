import { times } from '@tepui/base';
import { isNumeric, type NumericType, type Type } from '../types/type';
import { convertScalar, scalarKindOf, type Value } from './value';

/** A matrix from one scalar or one matrix: what the argument does not cover is the identity's (GLSL 4.60 §5.4.2). */
function constructMatrix(type: NumericType, from: NumericType, values: readonly number[]): number[] {
  const isScalar = from.kind === 'scalar';
  return times(type.components, (i) => {
    const column = Math.floor(i / type.rows);
    const row = i % type.rows;
    const isGiven = isScalar ? row === column : column < from.columns && row < from.rows;
    if (!isGiven) return Number(row === column);
    return convertScalar(from.scalar, type.scalar, values[isScalar ? 0 : column * from.rows + row]);
  });
}

export function evaluateConstruct(type: Type, args: readonly Value[]): number[] {
  const result: number[] = [];
  if (!isNumeric(type)) {
    for (const arg of args) for (const value of arg.values) result.push(value);
    return result;
  }
  const first = args[0].type;
  if (type.kind === 'matrix' && args.length === 1 && (first.kind === 'scalar' || first.kind === 'matrix')) {
    return constructMatrix(type, first, args[0].values);
  }
  for (const arg of args) {
    const from = scalarKindOf(arg.type);
    for (const value of arg.values) {
      if (result.length < type.components) result.push(convertScalar(from, type.scalar, value));
    }
  }
  while (result.length < type.components) result.push(result[0]);
  return result;
}

/** Member, element, column or component number `index`. An index out of range gives the nearest one in range. */
export function evaluateChild(value: Value, index: number): number[] {
  if (value.type.kind === 'struct') {
    let start = 0;
    for (let i = 0; i < index; i++) start += value.type.fields[i].type.components;
    return value.values.slice(start, start + value.type.fields[index].type.components);
  }
  const size =
    value.type.kind === 'array' ? value.type.element.components : value.type.kind === 'matrix' ? value.type.rows : 1;
  const start = Math.max(0, Math.min(index * size, value.values.length - size));
  return value.values.slice(start, start + size);
}
