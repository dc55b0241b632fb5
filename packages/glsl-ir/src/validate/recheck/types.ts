/** Restates types, and checks each struct where it is first met. */

import { type ast, keywordTable } from '@tepui/glsl-parser';
import { BINDLESS, BUFFER_REFERENCES, GPU_SHADER_4 } from '@tepui/glsl-parser/conditions';
import { allows, type Context, requireFeature } from '../../check/context';
import { checkDeclaredName } from '../../check/declarations/names';
import { applyArraySizes } from '../../check/declarations/types/array-types';
import { resolveType } from '../../check/declarations/types/type-specifier';
import { createFunction, createReference } from '../../ir/create';
import { builtinType, UINT, VOID } from '../../types/builtin-types';
import { isHandle } from '../../types/handles';
import type { Qualifiers } from '../../types/qualifiers';
import { type Field, isNumeric, type StructType, type Type, withoutArrays } from '../../types/type';
import { invalid } from '../invalid-ir';
import { hasShapeOf } from './builtin-shapes';
import { refuseKeyword } from './names';
import { expectQualifiers, restateQualifiers } from './qualifiers';
import { requireKeyword, type Session } from './session';
import * as syntax from './syntax';

/** A variable or a member. */
export type Declared = Pick<Field, 'name' | 'type' | 'precision' | 'qualifiers'>;

function restateCount({ specializationConstants }: Session, count: number | string): ast.Expression {
  if (typeof count === 'number') return syntax.literal(count);
  const constant = specializationConstants.get(count) ?? invalid(`there is no specialization constant '${count}'`);
  return syntax.standIn(createReference(constant));
}

export function restateSizes(session: Session, type: Type): ast.ArraySizes {
  if (type.kind !== 'array') return syntax.NONE;
  const count = type.lengthConstant || type.length;
  return [count ? restateCount(session, count) : null, ...restateSizes(session, type.element)];
}

/** A number can have two names, such as `double` and `float64_t`, or `uint` and `unsigned int`, and either will do. */
function requireTypeKeyword(cx: Context, type: Type): void {
  const isUsable = (name: string): boolean => {
    const keyword = keywordTable().get(name);
    return keyword !== undefined && allows(cx, keyword.availability) && builtinType(name) === type;
  };
  if (type === UINT && allows(cx, GPU_SHADER_4)) return;
  if (!isUsable(type.name) && ![...keywordTable().keys()].some(isUsable)) requireKeyword(cx, type.name);
}

export function restateMember(session: Session, field: Declared, implied?: Qualifiers): ast.VariableDeclaration {
  const { name, type, precision, qualifiers } = field;
  refuseKeyword(session.cx, name);
  return syntax.variable(
    restateQualifiers(session.cx, { qualifiers, precision, implied }),
    restateBase(session, type),
    syntax.declarator(name, restateSizes(session, type)),
  );
}

export function expectLengths(name: string, stored: Type, made: Type): void {
  if (stored.kind !== 'array' || made.kind !== 'array') return;
  if (stored.length !== made.length) invalid(`'${name}' must have ${made.length} elements, not ${stored.length}`);
  expectLengths(name, stored.element, made.element);
}

export function expectDeclared(stored: Declared, made: Declared): void {
  const { name, type, precision, qualifiers } = stored;
  if (precision !== made.precision) invalid(`'${name}' cannot have the precision '${precision}'`);
  expectQualifiers(name, qualifiers, made.qualifiers);
  expectLengths(name, type, made.type);
}

export function expectMembers(stored: readonly Declared[], made: Type): void {
  if (made.kind === 'struct') for (const [i, field] of stored.entries()) expectDeclared(field, made.fields[i]);
}

function recheckStruct(session: Session, type: StructType): void {
  const { cx } = session;
  const builtin = type.name.startsWith('gl_') && cx.builtins.struct(type.name, cx.language);
  if (builtin && hasShapeOf(type, builtin)) return;
  // That is what a struct without a name goes by.
  if (type.name !== 'struct') refuseKeyword(cx, type.name);
  checkDeclaredName(cx, type.name, syntax.NOWHERE);
  const members = type.fields.map((field) => restateMember(session, field));
  expectMembers(type.fields, resolveType(cx, syntax.specifier('', false, members)));
}

function restateNewBase(session: Session, type: Exclude<Type, { kind: 'array' }>): ast.TypeSpecifier {
  const { cx, specifiers } = session;
  // The IR has no scopes, so a type of the author's goes by a name that nothing else can have.
  const alias = (): string => `${type.name}#${specifiers.size}`;
  switch (type.kind) {
    case 'struct':
      if (isHandle(type)) {
        requireFeature(cx, BINDLESS, `a '${type.name}' that is not a uniform`, syntax.NOWHERE);
        requireKeyword(cx, type.name);
        return syntax.specifier(type.name, true);
      }
      recheckStruct(session, type);
      cx.scope.add(alias(), { kind: 'struct', type, pos: type.pos });
      return syntax.specifier(alias(), false);
    case 'reference':
      requireFeature(cx, BUFFER_REFERENCES, 'a buffer reference', syntax.NOWHERE);
      session.openReferences.push(type);
      cx.scope.add(alias(), { kind: 'struct', type, pos: type.pos });
      return syntax.specifier(alias(), false);
    case 'subroutine':
      requireKeyword(cx, 'subroutine');
      refuseKeyword(cx, type.name);
      cx.scope.add(alias(), { kind: 'subroutine-type', type, prototype: createFunction('', VOID, []), pos: 0 });
      return syntax.specifier(alias(), false);
    case 'cooperative-matrix': {
      const counts = type.parameters.map((count) => restateCount(session, count));
      return { parameters: [restateBase(session, type.component), ...counts], ...syntax.specifier('coopmat', true) };
    }
    default:
      requireTypeKeyword(cx, type);
      return syntax.specifier(type.name, true);
  }
}

/** The type under all array dimensions. It must first be called outside any nested scope. */
export function restateBase(session: Session, type: Type): ast.TypeSpecifier {
  const base = withoutArrays(type);
  let specifier = session.specifiers.get(base);
  if (!specifier) {
    specifier = restateNewBase(session, base);
    session.specifiers.set(base, specifier);
  }
  return specifier;
}

/** For the type of a constant or a constructor. The checker makes numbers, and copies of blocks, that no source names. */
export function recheckValueType(session: Session, type: Type): void {
  const base = withoutArrays(type);
  if (isNumeric(type) || (base.kind === 'struct' && base.isBlock)) return;
  const { cx } = session;
  const element = isNumeric(base) ? base : resolveType(cx, restateBase(session, base));
  expectLengths(type.name, type, applyArraySizes(cx, element, restateSizes(session, type), syntax.NOWHERE));
}
