/** Holds two declarations of one global to each other, whether in two shaders of a stage or in two stages. */

import type { DiagnosticCode } from '@tepui/base';
import type { Field } from '@tepui/glsl-ir';
import { blockOf, MEMORY_QUALIFIERS } from '@tepui/glsl-ir';
import type { Declaration } from '../context';
import { at, type LinkContext, type Problem, report } from '../context';
import { describeMode, describeVariable, interfaceName } from '../variables';
import { compareOptionalNumbers, compareQualifiers, type QualifierKey } from './qualifier-mismatch';
import { findMismatch, type Mismatch, type TypeRules } from './type-mismatch';

function scopeOf(first: Declaration, second: Declaration): string {
  return first.shader.stage === second.shader.stage ? `in two ${first.shader.stage} shaders` : 'in two stages';
}

/** A problem that reads "uniform 'x' has different `what` in two stages". */
export function disagreement(
  code: DiagnosticCode,
  what: string,
  first: Declaration,
  second: Declaration,
  labels: readonly [string, string],
): Problem {
  return {
    code,
    message: `${describeVariable(first.variable)} has different ${what} ${scopeOf(first, second)}`,
    here: at(first.shader, first.variable.pos, `${labels[0]} here`),
    there: at(second.shader, second.variable.pos, `${labels[1]} here`),
  };
}

export function typeProblem(first: Declaration, second: Declaration, mismatch: Mismatch): Problem {
  const { code, detail } = mismatch;
  const subject = describeVariable(first.variable);
  const scope = scopeOf(first, second);
  return {
    code,
    message: detail
      ? `${subject} is declared differently ${scope}: ${detail}`
      : `${subject} has different types ${scope}`,
    here: at(first.shader, mismatch.first.pos ?? first.variable.pos, mismatch.first.label),
    there: at(second.shader, mismatch.second.pos ?? second.variable.pos, mismatch.second.label),
  };
}

const SHARED_KEYS: readonly QualifierKey[] = [
  'interpolation',
  'sampling',
  'patch',
  'invariant',
  'offset',
  'format',
  'fetches',
  'noncoherent',
];
const MEMBER_KEYS: readonly QualifierKey[] = [
  ...SHARED_KEYS,
  ...MEMORY_QUALIFIERS,
  'rowMajor',
  'align',
  'location',
  'component',
  'xfbOffset',
];

const SAME_GLOBAL: TypeRules = {
  structNames: true,
  implicitSizes: true,
  compareFields: (first, second) => compareQualifiers(first.qualifiers, second.qualifiers, MEMBER_KEYS),
};

/** What sizes an array: its declaration, or its uses. */
type Sized = Pick<Field, 'type' | 'implicitlySized' | 'pos'>;

function findOverrun(first: Declaration, a: Sized, second: Declaration, b: Sized, name: string): Problem | undefined {
  if (a.type.kind !== 'array' || b.type.kind !== 'array') return undefined;
  if (b.implicitlySized && !a.implicitlySized) return findOverrun(second, b, first, a, name);
  if (!a.implicitlySized || b.implicitlySized || a.type.length <= b.type.length) return undefined;
  return {
    code: 'array-size-mismatch',
    message: `'${name}' is indexed past the size that another shader gives it`,
    here: at(first.shader, a.pos, `unsized here, and used up to index ${a.type.length - 1}`),
    there: at(second.shader, b.pos, `${b.type.length} elements here`),
  };
}

function compareTypes(context: LinkContext, first: Declaration, second: Declaration): Problem | undefined {
  const a = first.variable;
  const b = second.variable;
  if (a.type === b.type) return undefined;
  const mismatch =
    (a.implicitlySized || b.implicitlySized) && a.type.kind === 'array' && b.type.kind === 'array'
      ? findMismatch(a.type.element, b.type.element, SAME_GLOBAL)
      : findMismatch(a.type, b.type, SAME_GLOBAL);
  if (mismatch) return typeProblem(first, second, mismatch);
  return context.families.desktop?.compareImplicitSizes(first, second);
}

export function compareImplicitSizes(first: Declaration, second: Declaration): Problem | undefined {
  const [a, b] = [first.variable, second.variable];
  let overrun = findOverrun(first, a, second, b, interfaceName(a));
  const theirs = blockOf(b)?.fields ?? [];
  for (const [i, field] of blockOf(a)?.fields.entries() ?? [])
    overrun ??= findOverrun(first, field, second, theirs[i], field.name);
  return overrun;
}

/** GLSL 4.60 section 4.3.9. The instance names of uniform and buffer blocks may differ, if both have one. */
function compareInstances(first: Declaration, second: Declaration): Problem | undefined {
  const a = first.variable;
  const b = second.variable;
  if (a.name === b.name || (a.name && b.name && a.mode !== 'in' && a.mode !== 'out')) return undefined;
  const [x, y] = [a, b].map(({ name }) => (name ? `'${name}'` : 'no instance name'));
  return disagreement('block-mismatch', 'instance names', first, second, [x, y]);
}

function compareVariableQualifiers(context: LinkContext, first: Declaration, second: Declaration): Problem | undefined {
  const a = first.variable.qualifiers;
  const b = second.variable.qualifiers;
  if (a === b) return undefined;
  // In WebGL every block is std140, whether or not it says so.
  const blockKeys: readonly QualifierKey[] = context.isForWeb ? ['rowMajor'] : ['packing', 'rowMajor', 'patch'];
  const keys = blockOf(first.variable) ? blockKeys : SHARED_KEYS;
  // A shader that merely uses a built-in has not said how it is qualified.
  const stated = !first.variable.builtin || (first.variable.redeclared && second.variable.redeclared);
  const labels = compareOptionalNumbers(a, b) ?? (stated ? compareQualifiers(a, b, keys) : undefined);
  return labels && disagreement('qualifier-mismatch', 'qualifiers', first, second, labels);
}

/** GLSL 4.60 section 4.3: if a shared global has several initializers, they must all be the same constant. */
export function compareInitializers(first: Declaration, second: Declaration): Problem | undefined {
  const a = first.variable.initializer;
  const b = second.variable.initializer;
  if (!a || !b || first.variable.builtin) return undefined;
  const constant = a.kind === 'constant' && b.kind === 'constant';
  if (constant && a.values.every((value, i) => value === b.values[i] || Object.is(value, b.values[i])))
    return undefined;
  const [x, y] = [a, b].map((value) => {
    if (value.kind !== 'constant') return 'not constant';
    return value.values.length > 4
      ? 'one value'
      : value.values
          .map((n) => (typeof n === 'bigint' || Number.isInteger(n) ? n : Number(n.toPrecision(7))))
          .join(', ');
  });
  return disagreement('initializer-mismatch', 'initializers', first, second, [x, y]);
}

function compareModes(first: Declaration, second: Declaration): Problem | undefined {
  const [a, b] = [first.variable, second.variable];
  if (a.mode === b.mode && a.isConst === b.isConst) return undefined;
  const [x, y] = [a, b].map(({ isConst, mode }) => (isConst ? 'constant' : describeMode(mode)));
  return disagreement('storage-mismatch', 'storage qualifiers', first, second, [x, y]);
}

/** Reports the first way in which two declarations of one global disagree, and returns whether they agree. */
export function checkSameGlobal(context: LinkContext, first: Declaration, second: Declaration): boolean {
  const problem =
    compareModes(first, second) ??
    compareTypes(context, first, second) ??
    compareInstances(first, second) ??
    compareVariableQualifiers(context, first, second) ??
    context.families.desktop?.compareInitializers(first, second);
  if (problem) report(context, problem);
  return !problem;
}
