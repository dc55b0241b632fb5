/** What a name can stand for, and how that is put into words. */
import { builtinLibrary } from '@tepui/builtins';
import {
  type Field,
  type NameSymbol,
  type Precision,
  type StructType,
  type Type,
  type Variable,
  withoutArrays,
} from '@tepui/glsl-ir';
import { isAvailable, type Language, type MacroUse } from '@tepui/glsl-parser';
import type { NameKind, Range, Signature } from '../answers';
import type { Callee } from '../reading/facts';
import { parameterNamesOf } from './parameter-names';

/** A part is absent where the checker made nothing of a declaration, as of a prototype's parameter. */
export type Meaning =
  | { readonly kind: 'variable'; readonly variable: Variable }
  | { readonly kind: 'field'; readonly field?: Field; readonly owner: string }
  | { readonly kind: 'swizzle'; readonly type: Type; readonly precision: Precision }
  | { readonly kind: 'struct'; readonly type: StructType }
  | { readonly kind: 'function'; readonly overloads: readonly Callee[]; readonly chosen?: Callee }
  | { readonly kind: 'macro'; readonly use?: MacroUse }
  | { readonly kind: 'block' | 'type' | 'parameter' | 'keyword' };

/** What has the members of a value: its struct, or the block that it refers to. */
export function structBehind(type: Type | undefined): StructType | undefined {
  return type?.kind === 'struct' ? type : type?.kind === 'reference' ? type.referent?.block : undefined;
}

export function meaningOf(symbol: NameSymbol): Meaning {
  switch (symbol.kind) {
    case 'variable':
      return { kind: 'variable', variable: symbol.variable };
    case 'member': {
      const { type } = symbol.variable;
      return { kind: 'field', field: type.kind === 'struct' ? type.fields[symbol.field] : undefined, owner: type.name };
    }
    case 'struct':
      return symbol.type.kind === 'struct' ? { kind: 'struct', type: symbol.type } : { kind: 'type' };
    case 'functions':
      return { kind: 'function', overloads: symbol.overloads };
    case 'subroutine-type':
      return { kind: 'type' };
    case 'block':
      return { kind: 'block' };
  }
}

export function kindOf(meaning: Meaning): NameKind {
  if (meaning.kind !== 'variable') return meaning.kind;
  const { mode, isConst } = meaning.variable;
  return mode === 'parameter' ? 'parameter' : isConst ? 'constant' : 'variable';
}

export function builtinOverloads(name: string, language: Language): Callee[] {
  return builtinLibrary.overloads(name)?.filter(({ availability }) => isAvailable(availability, language)) ?? [];
}

interface Typed {
  readonly name: string;
  readonly type: Type;
  readonly precision?: Precision;
}

/** `highp vec3 lights[4]`. */
export function declare({ name, type, precision = 'none' }: Typed): string {
  const base = withoutArrays(type).name;
  const written = `${base}${name && ' '}${name}${type.name.slice(base.length)}`;
  return precision === 'none' ? written : `${precision} ${written}`;
}

/** The first version that has `in` and `out` for what passes between stages. Those of ES compare alike. */
const IN_AND_OUT = 130;

function storageOf({ name, mode, direction, isConst, qualifiers }: Variable, { version, stage }: Language): string[] {
  const interpolation = qualifiers.interpolation === 'none' ? [] : [qualifiers.interpolation];
  if (isConst) return ['const'];
  if (mode === 'parameter') return direction === 'in' ? [] : [direction];
  if (mode === 'local' || mode === 'global') return [];
  const isOld = version < IN_AND_OUT && (mode === 'in' || mode === 'out') && !builtinLibrary.variables(name);
  if (isOld) return [mode === 'in' && stage === 'vertex' ? 'attribute' : 'varying'];
  return [...interpolation, mode === 'system-value' ? 'in' : mode];
}

export function declareVariable(variable: Variable, language: Language): string {
  return [...storageOf(variable, language), declare(variable)].join(' ');
}

export function signatureOf(head: string, parameters: readonly string[]): Signature {
  let start = head.length + 1;
  const ranges = parameters.map((parameter): Range => {
    const range = { start, end: start + parameter.length };
    start = range.end + ', '.length;
    return range;
  });
  return { label: `${head}(${parameters.join(', ')})`, parameters: ranges };
}

export function signatureOfCallee(callee: Callee): Signature {
  const precision = 'returnPrecision' in callee ? callee.returnPrecision : 'none';
  const head = `${declare({ name: '', type: callee.returnType, precision })} ${callee.name}`;
  const names = 'availability' in callee ? parameterNamesOf(callee.name, callee.parameters.length) : undefined;
  const parameters = callee.parameters.map((parameter, index) => {
    const declared = declare({ ...parameter, name: names?.[index] ?? parameter.name });
    return parameter.direction === 'in' ? declared : `${parameter.direction} ${declared}`;
  });
  return signatureOf(head, parameters);
}

/** One line of GLSL, or nothing if no more is known than the kind. */
export function summarise(name: string, meaning: Meaning, language: Language): string | undefined {
  switch (meaning.kind) {
    case 'variable':
      return declareVariable(meaning.variable, language);
    case 'field':
      return meaning.field && declare(meaning.field);
    case 'swizzle':
      return declare({ name, ...meaning });
    case 'struct':
      return `struct ${name}`;
    case 'function': {
      const callee = meaning.chosen ?? meaning.overloads[0];
      return callee && signatureOfCallee(callee).label;
    }
    default:
      return undefined;
  }
}
