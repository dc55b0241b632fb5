import { NO_QUALIFIERS, type Qualifiers, type Type, type Variable } from '@tepui/glsl-ir';
import * as codes from '../format/codes';
import type { Encoder } from './encoder';

function writeQualifiers(out: Encoder, qualifiers: Qualifiers): void {
  const known = out.qualifiers.get(qualifiers);
  if (known !== undefined) {
    out.uint(known + 1);
    return;
  }
  const defaults = new Map(Object.entries(NO_QUALIFIERS));
  const entries = Object.entries(qualifiers).filter(([name, value]) => value !== defaults.get(name));
  entries.sort(([a], [b]) => (a < b ? -1 : 1));
  const spelling = JSON.stringify(entries);
  const twin = out.qualifiers.get(spelling);
  const index = twin ?? out.qualifierCount++;
  out.qualifiers.set(qualifiers, index).set(spelling, index);
  out.uint(twin === undefined ? 0 : twin + 1);
  if (twin === undefined) out.record(entries);
}

/** Undefined for an array whose element has not been written yet. */
function typeKey(out: Encoder, type: Type): object | string | undefined {
  if (type.kind === 'struct' || type.kind === 'reference') return type;
  if (type.kind !== 'array') return type.kind === 'subroutine' ? `subroutine ${type.name}` : type.name;
  const element = out.types.get(typeKey(out, type.element) ?? '');
  return element === undefined ? undefined : `${element}[${type.length} ${type.lengthConstant}]`;
}

function writeInnerType(out: Encoder, type: Type): void {
  const known = out.types.get(typeKey(out, type) ?? '');
  out.uint(known === undefined ? 0 : known + 1);
  if (known !== undefined) return;
  if (type.kind === 'array') {
    out.byte(codes.TYPE_ARRAY);
    writeInnerType(out, type.element);
    out.uint(type.length);
    out.string(type.lengthConstant);
  } else if (type.kind === 'struct') {
    out.byte(type.isBlock ? codes.TYPE_BLOCK : codes.TYPE_STRUCT);
    out.string(type.name);
    out.position(type.pos);
    out.list(type.fields, (field) => {
      writeDeclaration(out, field, field.implicitlySized ? codes.IS_IMPLICITLY_SIZED : 0, writeInnerType);
      out.position(field.pos);
    });
  } else if (type.kind === 'reference') {
    out.byte(codes.TYPE_REFERENCE);
    out.string(type.name);
    out.position(type.pos);
    out.openReferences.push(type);
  } else if (type.kind === 'cooperative-matrix') {
    out.byte(codes.TYPE_COOPERATIVE_MATRIX);
    out.string(type.component.name);
    for (const parameter of type.parameters) {
      out.string(typeof parameter === 'string' ? parameter : '');
      if (typeof parameter === 'number') out.uint(parameter);
    }
  } else {
    out.byte(type.kind === 'subroutine' ? codes.TYPE_SUBROUTINE : codes.TYPE_BUILTIN);
    out.string(type.name);
  }
  out.types.set(typeKey(out, type) ?? '', out.types.size);
}

/** The blocks of references come after the outermost type, since they can hold that type. */
export function writeType(out: Encoder, type: Type): void {
  writeInnerType(out, type);
  for (let reference = out.openReferences.pop(); reference; reference = out.openReferences.pop()) {
    const { referent } = reference;
    out.uint(referent?.alignment ?? 0);
    if (!referent) continue;
    out.string(referent.packing);
    writeInnerType(out, referent.block);
  }
}

/** What a variable and a field have in common. */
function writeDeclaration(
  out: Encoder,
  { name, type, precision, qualifiers }: Pick<Variable, 'name' | 'type' | 'precision' | 'qualifiers'>,
  flags: number,
  write: typeof writeType = writeType,
): void {
  const isQualified = qualifiers !== NO_QUALIFIERS;
  out.uint(codes.PRECISIONS[precision] | flags | (isQualified ? codes.HAS_QUALIFIERS : 0));
  out.string(name);
  write(out, type);
  if (isQualified) writeQualifiers(out, qualifiers);
}

export function writeVariable(out: Encoder, variable: Variable): void {
  const flags =
    (variable.read ? codes.IS_READ : 0) |
    (variable.written ? codes.IS_WRITTEN : 0) |
    (variable.isConst ? codes.IS_CONST : 0) |
    (variable.implicitlySized ? codes.IS_IMPLICITLY_SIZED : 0) |
    (variable.builtin ? codes.IS_BUILTIN : 0) |
    (variable.redeclared ? codes.IS_REDECLARED : 0);
  writeDeclaration(out, variable, flags);
}

/** A local or a parameter, which takes the next number in its function. */
export function writeLocal(out: Encoder, variable: Variable): void {
  writeVariable(out, variable);
  out.locals.set(variable, out.locals.size);
}
