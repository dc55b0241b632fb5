import { getOrMake, NO_POSITION } from '@tepui/base';
import { createField, type StructType, structOf, type Type } from '@tepui/glsl-ir';

/** Fields in order, as runs of names that share a type. */
export type Fields = readonly (readonly [type: Type, names: string])[];

/** One object for each struct in ES and one on desktop, since struct types are compared by identity. */
const structs = new Map<string, StructType>();

export function makeStruct(name: string, runs: Fields, es: boolean): StructType {
  return getOrMake(structs, `${name} ${es}`, () => {
    const precision = es ? 'highp' : 'none';
    const fields = runs.flatMap(([type, names]) =>
      names.split(' ').map((field) => createField(field, type, precision)),
    );
    return structOf(name, fields, NO_POSITION);
  });
}
