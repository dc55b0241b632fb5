/** The return type and the parameters of one declaration of a function (GLSL 4.60 section 6.1). */

import type { ast } from '@tepui/glsl-parser';
import type { IrFunction, Variable } from '../../ir/ir';
import { VOID } from '../../types/builtin-types';
import { MEMORY_QUALIFIERS } from '../../types/memory-qualifiers';
import { holdsArray } from '../../types/queries';
import { sameType, type Type } from '../../types/type';
import { allows, type Context, error, requireFeature } from '../context';
import { checkParameter } from '../declarations/parameters';
import { resolveType } from '../declarations/types/type-specifier';
import { hasUnsizedDimension } from '../declarations/types/type-summary';
import {
  ARRAY_OUT_PARAMETERS,
  ARRAY_VALUES,
  STRUCT_VALUES_WITH_ARRAYS,
  UNNAMED_PARAMETERS,
} from '../expressions/features';
import { WEBGL } from '../features';

export function checkReturnType(cx: Context, node: ast.TypeSpecifier): Type {
  const type = resolveType(cx, node);
  if (type.hasOpaque) error(cx, 'invalid-return-type', `a function cannot return the opaque '${type.name}'`, node);
  else if (hasUnsizedDimension(type)) error(cx, 'unsized-array', 'an array that is returned must have a size', node);
  else if (type.kind === 'array') requireFeature(cx, ARRAY_VALUES, 'returning an array', node);
  else if (type.kind === 'struct' && !allows(cx, STRUCT_VALUES_WITH_ARRAYS) && holdsArray(type))
    requireFeature(cx, STRUCT_VALUES_WITH_ARRAYS, 'returning a struct that holds an array', node);
  return type;
}

function isBareVoid({ type, declarator, qualifiers }: ast.Parameter): boolean {
  return type.builtin && type.name === 'void' && !declarator && qualifiers.length + type.arraySizes.length === 0;
}

export function checkParameters(cx: Context, { parameters: nodes, body }: ast.FunctionDeclaration): Variable[] {
  const parameters: Variable[] = [];
  for (const node of nodes) {
    if (isBareVoid(node)) {
      if (nodes.length > 1) error(cx, 'invalid-parameter', "'void' must be the only parameter", node);
      continue;
    }
    const parameter = checkParameter(cx, node);
    if (parameter.type.kind === 'array' && parameter.direction !== 'in')
      requireFeature(cx, ARRAY_OUT_PARAMETERS, `an array as an '${parameter.direction}' parameter`, node);
    if (body && !node.declarator && !allows(cx, UNNAMED_PARAMETERS))
      error(cx, 'invalid-parameter', 'in the definition of a function, each parameter needs a name', node);
    parameters.push(parameter);
  }
  return parameters;
}

export function checkMain(cx: Context, main: IrFunction, node: ast.FunctionDeclaration): void {
  if (main.returnType !== VOID) error(cx, 'invalid-main', "'main' must return 'void'", node.returnType);
  if (main.parameters.length > 0) error(cx, 'invalid-main', "'main' cannot have parameters", node.parameters[0]);
}

/** How two declarations with the same parameter types disagree, if they do. */
export function disagreement(cx: Context, a: IrFunction, b: IrFunction): string | undefined {
  if (!sameType(a.returnType, b.returnType)) return 'return type';
  // ES asks for the same precisions throughout, but drivers compare only the result's, and browsers none.
  if (a.returnPrecision !== b.returnPrecision && !allows(cx, WEBGL)) return 'precision for its result';
  for (const [i, ours] of a.parameters.entries()) {
    const theirs = b.parameters[i];
    const sameMemory = MEMORY_QUALIFIERS.every((name) => ours.qualifiers[name] === theirs.qualifiers[name]);
    if (ours.direction !== theirs.direction || ours.isConst !== theirs.isConst || !sameMemory)
      return `qualifier for parameter ${i + 1}`;
  }
  return undefined;
}
