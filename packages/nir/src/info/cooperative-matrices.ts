import type { Position } from '@tepui/base';
import { type CooperativeMatrixType, isCooperative, type Type, withoutArrays } from '@tepui/glsl-ir';
import { isAvailable } from '@tepui/glsl-parser';
import { COOPERATIVE_MATRICES } from '@tepui/glsl-parser/conditions';
import type { NirShader } from '../ir/nir';
import { forEachInShader } from '../ir/query';

/** Each type of cooperative matrix that a shader has anywhere, with a place where it is used. */
export function findCooperativeMatrices(shader: NirShader): { type: CooperativeMatrixType; pos: Position }[] {
  if (!isAvailable(COOPERATIVE_MATRICES, shader.language)) return [];
  const found = new Map<string, { type: CooperativeMatrixType; pos: Position }>();
  const structs = new Set<Type>();
  const look = (whole: Type, pos: Position): void => {
    const type = withoutArrays(whole);
    if (isCooperative(type) && !found.has(type.name)) found.set(type.name, { type, pos });
    if (type.kind !== 'struct' || structs.has(type)) return;
    structs.add(type);
    for (const field of type.fields) look(field.type, pos);
  };
  for (const { type, pos } of shader.globals) look(type, pos);
  forEachInShader(shader, ({ type, args, pos }) => {
    look(type, pos);
    for (const arg of args) look(arg.type, pos);
  });
  for (const { params, locals, returnType, pos } of shader.functions)
    for (const { type } of [...params, ...locals, { type: returnType }]) look(type, pos);
  return [...found.values()];
}
