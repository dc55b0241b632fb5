import { constantsNamedBy, INT, isCooperative, isInteger, type Type, UINT } from '@tepui/glsl-ir';
import { isAvailable, type Language } from '@tepui/glsl-parser';
import { COOPERATIVE_MATRICES } from '@tepui/glsl-parser/conditions';
import { invalid } from '../bytes/bad-binary';
import type { Decoder } from './decoder';

function canHave(type: Type, language: Language, constants: ReadonlyMap<string, Type>): boolean {
  const sizes = constantsNamedBy(type).map((name) => constants.get(name));
  if (isCooperative(type))
    return isAvailable(COOPERATIVE_MATRICES, language) && sizes.every((size) => size === INT || size === UINT);
  return sizes.every((size) => !size || (size.kind === 'scalar' && isInteger(size)));
}

/** For the end of a stage, since a type can come before the constants that it names. */
export function checkStageTypes({ stageTypes, scope: { language, globals } }: Decoder): void {
  const constants = new Map<string, Type>();
  for (const { variable } of globals)
    if (variable.mode === 'spec-constant') constants.set(variable.name, variable.type);
  // It grows as it is walked.
  for (const type of stageTypes) {
    if (type.kind === 'array') stageTypes.add(type.element);
    if (type.kind === 'struct') for (const field of type.fields) stageTypes.add(field.type);
    if (!canHave(type, language, constants)) invalid(`this stage cannot have a '${type.name}'`);
  }
  stageTypes.clear();
}
