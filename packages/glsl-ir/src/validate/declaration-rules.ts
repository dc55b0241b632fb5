/** The shapes that declarations have in the IR. What a language allows of them is for `recheck`. */

import type { Language } from '@tepui/glsl-parser';
import type { IrFunction, Variable } from '../ir/ir';
import { VOID } from '../types/builtin-types';
import { isUnsized, isValueType } from '../types/queries';
import { type Type, withoutArrays } from '../types/type';
import { invalid } from './invalid-ir';

function isBlock(type: Type): boolean {
  const inner = withoutArrays(type);
  return inner.kind === 'struct' && inner.isBlock;
}

function isSizedAtRunTime({ type, mode }: Variable, { api }: Language): boolean {
  return api === 'vulkan' && (mode === 'uniform' || mode === 'buffer') && (type.hasOpaque || isBlock(type));
}

function hasUnsizedMember(type: Type): boolean {
  const inner = withoutArrays(type);
  return inner.kind === 'struct' && isUnsized(inner.fields[inner.fields.length - 1].type);
}

/** For a global of a linked stage, where only what is sized at run time lacks a size. */
export function checkGlobal(variable: Variable, language: Language): void {
  const { name, mode, type, builtin } = variable;
  const isNamed = name === '' ? type.kind === 'struct' && type.isBlock : name.startsWith('gl_') === builtin;
  const isSized =
    (!isUnsized(type) || isSizedAtRunTime(variable, language)) && (mode === 'buffer' || !hasUnsizedMember(type));
  if (!isNamed || !isSized) invalid(`'${name}' cannot be a '${mode}' variable of type '${type.name}'`);
}

/** For a local or a parameter. */
export function checkLocal({ name, type, mode, builtin }: Variable): void {
  const isHandle =
    (mode === 'parameter' ? type.hasOpaque : withoutArrays(type).kind === 'ray-query') && !isUnsized(type);
  if (builtin || isBlock(type) || !(isValueType(type) || isHandle))
    invalid(`'${name}' cannot be a ${mode} of type '${type.name}'`);
}

export function checkReturnType({ name, returnType }: IrFunction): void {
  if (returnType !== VOID && !isValueType(returnType)) invalid(`'${name}' cannot return a '${returnType.name}'`);
}

/** Only a block can end in an array that has no size. */
export function canBeField(type: Type, isLastOfBlock: boolean): boolean {
  const { kind } = withoutArrays(type);
  if (kind === 'ray-query' || kind === 'acceleration-structure') return false;
  return type.kind !== 'void' && !isBlock(type) && (isLastOfBlock || !isUnsized(type));
}
