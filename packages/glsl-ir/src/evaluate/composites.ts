import { isNumeric, type NumericType, type Type } from '../types/type';
import { convertScalar, normalizeScalar, type Scalar, scalarKindOf, type Value } from './value';

/** A matrix from one scalar or one matrix: what the argument does not cover is the identity's (GLSL 4.60 §5.4.2). */
function constructMatrix(type: NumericType, from: NumericType, values: readonly Scalar[]): Scalar[] {
  const isScalar = from.kind === 'scalar';
  const diagonal = isScalar ? convertScalar(from.scalar, type.scalar, values[0]) : 1;
  const result: Scalar[] = [];
  for (let column = 0; column < type.columns; column++) {
    for (let row = 0; row < type.rows; row++) {
      if (isScalar || column >= from.columns || row >= from.rows) result.push(row === column ? diagonal : 0);
      else result.push(convertScalar(from.scalar, type.scalar, values[column * from.rows + row]));
    }
  }
  return result;
}

/** The two words of an address, the low one first. */
export function splitAddress(address: Scalar): number[] {
  return [address, BigInt(address) >> 32n].map((word) => Number(normalizeScalar('uint', word)));
}

export function evaluateConstruct(type: Type, args: readonly Value[]): Scalar[] {
  const result: Scalar[] = [];
  if (type.kind === 'reference') {
    const [low, high = 0] = args[0].values;
    return [normalizeScalar('uint64_t', BigInt(low) + (BigInt(high) << 32n))];
  }
  if (type.kind === 'cooperative-matrix') return evaluateConstruct(type.component, args);
  if (!isNumeric(type)) {
    for (const arg of args) for (const value of arg.values) result.push(value);
    return result;
  }
  const first = args[0].type;
  if (first.kind === 'reference' && type.kind === 'vector') return splitAddress(args[0].values[0]);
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
export function evaluateChild({ type, values }: Value, index: number): Scalar[] {
  if (type.kind === 'struct') {
    let start = 0;
    for (let i = 0; i < index; i++) start += type.fields[i].type.components;
    return values.slice(start, start + type.fields[index].type.components);
  }
  const size = type.kind === 'array' ? type.element.components : type.kind === 'matrix' ? type.rows : 1;
  const start = Math.max(0, Math.min(index * size, values.length - size));
  return values.slice(start, start + size);
}
