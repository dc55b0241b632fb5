/** The qualifiers and types in a function's header: GLSL 4.60 sections 6.1.1 and 6.1.2. */

import type { ast } from '@tepui/glsl-parser';
import { NOT_VULKAN } from '@tepui/glsl-parser/conditions';
import { createVariable } from '../../ir/create';
import type { Variable } from '../../ir/ir';
import { ERROR } from '../../types/builtin-types';
import { type Precision, UNSET } from '../../types/qualifiers';
import { type Type, withoutArrays } from '../../types/type';
import { type Context, error, requireFeature } from '../context';
import { checkDeclaredName } from './names';
import { checkLayoutLimit } from './qualifiers/layout-qualifiers';
import { PARAMETER, RETURN_TYPE } from './qualifiers/places';
import type { Written } from './qualifiers/written';
import { readQualifiers } from './qualifiers/written-qualifiers';
import { applyArraySizes } from './types/array-types';
import { precisionOrigin, resolvePrecision } from './types/precision';
import { resolveType } from './types/type-specifier';
import { hasUnsizedDimension } from './types/type-summary';

/** The caller adds it to the scope. An unnamed parameter has an empty name. */
export function checkParameter(cx: Context, node: ast.Parameter): Variable {
  const { declarator } = node;
  const span = declarator ?? node;
  const written = readQualifiers(cx, node.qualifiers, PARAMETER);
  const type = parameterType(cx, node);
  if (declarator) checkDeclaredName(cx, declarator.name, declarator);

  const precision = resolvePrecision(cx, type, written.precision, span);
  const variable = createVariable(declarator?.name ?? '', type, 'parameter', precision, span.pos);
  variable.precisionPos = precisionOrigin(cx, type, written.precision, span.pos);
  variable.qualifiers = written.qualifiers;
  variable.isConst = written.isConst;
  const { storage } = written;
  if (storage && (storage.keyword === 'out' || storage.keyword === 'inout')) {
    variable.direction = storage.keyword;
    if (written.isConst)
      error(cx, 'conflicting-qualifiers', `'${storage.keyword}' cannot be used with 'const'`, storage);
    if (type.hasOpaque)
      error(
        cx,
        'invalid-type',
        `a parameter of the opaque type '${type.name}' cannot be '${storage.keyword}'`,
        storage,
      );
    variable.isConst = false;
  }
  if (node.qualifiers.length > 0) cx.families.storage?.checkImageQualifiers(cx, variable, written, span);
  return variable;
}

function parameterType(cx: Context, node: ast.Parameter): Type {
  if (node.type.members && cx.language.es)
    error(cx, 'invalid-type', 'a struct cannot be defined in a parameter list; define it first', node.type);
  const base = resolveType(cx, node.type);
  const type = node.declarator ? applyArraySizes(cx, base, node.declarator.arraySizes, node.declarator) : base;
  const { kind } = withoutArrays(type);
  if (kind === 'void' || kind === 'subroutine')
    error(cx, 'invalid-type', `a parameter cannot have the type '${type.name}'`, node);
  else if (hasUnsizedDimension(type))
    error(cx, 'unsized-array', 'an array parameter needs a size', node.declarator ?? node);
  else return type;
  return ERROR;
}

export interface ReturnQualifiers {
  readonly precision: Precision;
  /** Whether this declares a subroutine type, or a function that implements some. */
  readonly subroutine: 'none' | 'type' | 'function';
  readonly subroutineTypes: readonly string[];
  readonly subroutineIndex: number;
}

export function checkReturnQualifiers(cx: Context, node: ast.FunctionDeclaration, type: Type): ReturnQualifiers {
  const written = readQualifiers(cx, node.qualifiers, RETURN_TYPE);
  const { subroutine, layout } = written;
  if (node.qualifiers.length > 0) cx.families.references?.checkReferenceHolder(cx, type, written);
  const precision = resolvePrecision(cx, type, written.precision, node.returnType);
  const types = subroutine?.types.map(({ name }) => name) ?? [];
  cx.families.laterVersions?.checkSubroutineQualifiers(cx, written);
  return {
    precision,
    subroutine: !subroutine ? 'none' : types.length === 0 ? 'type' : 'function',
    subroutineTypes: types,
    subroutineIndex: layout.get('index')?.value ?? UNSET,
  };
}

export function checkSubroutineQualifiers(cx: Context, { subroutine, layout }: Written): void {
  if (subroutine) requireFeature(cx, NOT_VULKAN, "'subroutine'", subroutine);
  const index = layout.get('index');
  if (index && !subroutine?.types.length)
    error(cx, 'misplaced-layout', "only a subroutine function can have an 'index'", index);
  else if (index) checkLayoutLimit(cx, index, 'gl_MaxSubroutines', -1);
}
