import {
  arrayOf,
  NO_QUALIFIERS,
  type NumericType,
  numericType,
  type ScalarKind,
  structOf,
  type Type,
} from '@tepui/glsl-ir';
import { freshName, type Generator } from './generator';

const SCALARS: readonly ScalarKind[] = ['float', 'float', 'int', 'int', 'uint', 'bool'];

export function randomVector({ random }: Generator, scalar = random.pick(SCALARS)): NumericType {
  return numericType(scalar, random.pick([1, 1, 1, 2, 3, 4]));
}

export function randomType(g: Generator): Type {
  const { random, structs } = g;
  let type: Type = randomVector(g);
  if (random.oneIn(9)) type = numericType('float', random.between(2, 4), random.between(2, 4));
  else if (structs.length > 0 && random.oneIn(7)) type = random.pick(structs);
  return random.oneIn(7) && type.components <= 16 ? arrayOf(type, random.between(1, 3)) : type;
}

export function declareStruct(g: Generator): string {
  const fields = g.random.repeat(1, 3, () => ({
    name: freshName(g, 'm'),
    type: randomType(g),
    precision: 'none' as const,
    qualifiers: NO_QUALIFIERS,
    pos: 0,
  }));
  const struct = structOf(freshName(g, 'S'), fields, 0);
  g.structs.push(struct);
  return `struct ${struct.name} { ${fields.map(({ name, type }) => `${type.name} ${name};`).join(' ')} };`;
}
