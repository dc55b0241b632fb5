/** Compares types from two shaders, where structs are the same if they are declared alike. */

import type { Position } from '@tepui/base';
import { type Field, type ReferenceType, type StructType, type Type, withoutArrays } from '@tepui/glsl-ir';
import { compareQualifiers } from './qualifier-mismatch';

/** What one of two declarations says. `pos` is absent when the difference is in the variable's own type. */
export interface MismatchSide {
  readonly pos?: Position;
  readonly label: string;
}

export interface Mismatch {
  readonly code: 'type-mismatch' | 'struct-mismatch' | 'block-mismatch';
  /** Completes "... is declared differently: ". Empty when the labels say it all. */
  readonly detail: string;
  readonly first: MismatchSide;
  readonly second: MismatchSide;
}

/** Says how a field is qualified in the first way that it differs from the other, or nothing if they agree. */
export type FieldComparer = (first: Field, second: Field) => readonly [string, string] | undefined;

export interface TypeRules {
  readonly structNames: boolean;
  /** Members whose length came from their uses may differ in it, since the caller is about to resize them. */
  readonly implicitSizes: boolean;
  readonly compareFields: FieldComparer;
  /** Within a block that a reference points to, other references go by their names, so that no comparison loops. */
  readonly isInReferent?: boolean;
}

export function findMismatch(first: Type, second: Type, rules: TypeRules): Mismatch | undefined {
  if (first === second) return undefined;
  let a = first;
  let b = second;
  while (a.kind === 'array' && b.kind === 'array' && a.length === b.length) {
    a = a.element;
    b = b.element;
  }
  if (a === b) return undefined;
  if (a.kind === 'struct' && b.kind === 'struct' && (a.name === b.name || !rules.structNames))
    return compareStructs(a, b, rules);
  if (a.kind === 'reference' && b.kind === 'reference' && a.name === b.name) return compareReferents(a, b, rules);
  if ((a.kind === 'subroutine' || a.kind === 'cooperative-matrix') && a.kind === b.kind && a.name === b.name)
    return undefined;
  return {
    code: 'type-mismatch',
    detail: '',
    first: { label: `'${first.name}' here` },
    second: { label: `'${second.name}' here` },
  };
}

function compareReferents(a: ReferenceType, b: ReferenceType, rules: TypeRules): Mismatch | undefined {
  if (!a.referent || !b.referent || rules.isInReferent) return undefined;
  const [first, second] = [a.referent, b.referent].map(({ block, packing, alignment }) => ({
    pos: block.pos,
    label: `${packing} and aligned to ${alignment} here`,
  }));
  if (first.label !== second.label)
    return { code: 'block-mismatch', detail: `'${a.name}' has two layouts`, first, second };
  return compareStructs(a.referent.block, b.referent.block, { isInReferent: true, ...IDENTICAL });
}

function compareStructs(a: StructType, b: StructType, rules: TypeRules): Mismatch | undefined {
  const part = a.isBlock ? 'member' : 'field';
  const differ = (detail: string, first: MismatchSide, second: MismatchSide): Mismatch => ({
    code: a.isBlock ? 'block-mismatch' : 'struct-mismatch',
    detail,
    first,
    second,
  });
  for (let i = 0; i < Math.max(a.fields.length, b.fields.length); i++) {
    const x: Field | undefined = a.fields[i];
    const y: Field | undefined = b.fields[i];
    if (x?.name !== y?.name) {
      const side = (field: Field | undefined, owner: StructType): MismatchSide =>
        field
          ? { pos: field.pos, label: `${part} ${i + 1} is '${field.name}' here` }
          : { pos: owner.pos, label: `no ${part} '${(x ?? y).name}' here` };
      const detail =
        x && y
          ? `${part} ${i + 1} of '${a.name}' is '${x.name}' in one and '${y.name}' in the other`
          : `only one has the ${part} '${(x ?? y).name}' of '${a.name}'`;
      return differ(detail, side(x, a), side(y, b));
    }
    const resizable = rules.implicitSizes && (x.implicitlySized || y.implicitlySized);
    const inner =
      resizable && x.type.kind === 'array' && y.type.kind === 'array'
        ? findMismatch(x.type.element, y.type.element, rules)
        : findMismatch(x.type, y.type, rules);
    if (inner && inner.code !== 'type-mismatch') return inner;
    const labels = inner ? [`'${x.type.name}'`, `'${y.type.name}'`] : rules.compareFields(x, y);
    if (!labels) continue;
    const detail = `${part} '${x.name}' of '${a.name}' is ${labels[0]} in one and ${labels[1]} in the other`;
    return differ(detail, { pos: x.pos, label: `${labels[0]} here` }, { pos: y.pos, label: `${labels[1]} here` });
  }
  return undefined;
}

export interface PrecisionMismatch {
  /** The fields that lead to it, each after a dot. */
  readonly path: string;
  readonly first: Field;
  readonly second: Field;
}

/** The first field that differs in precision, in two types that otherwise match. */
export function findPrecisionMismatch(first: Type, second: Type): PrecisionMismatch | undefined {
  const a = withoutArrays(first);
  const b = withoutArrays(second);
  if (a === b || a.kind !== 'struct' || b.kind !== 'struct') return undefined;
  for (let i = 0; i < a.fields.length; i++) {
    const x = a.fields[i];
    const y = b.fields[i];
    if (x.precision !== y.precision) return { path: `.${x.name}`, first: x, second: y };
    const inner = findPrecisionMismatch(x.type, y.type);
    if (inner) return { ...inner, path: `.${x.name}${inner.path}` };
  }
  return undefined;
}

/** For types that must have the same members in the same places. */
export const IDENTICAL: TypeRules = {
  structNames: true,
  implicitSizes: false,
  compareFields: (first, second) => compareQualifiers(first.qualifiers, second.qualifiers, ['rowMajor', 'offset']),
};
