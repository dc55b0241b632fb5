import { times } from '@tepui/base';
import { builtinType, constantsNamedBy, cooperativeMatrixOf, INT, isCooperative, UINT } from '@tepui/glsl-ir';
import { isAvailable } from '@tepui/glsl-parser';
import { COOPERATIVE_MATRICES } from '@tepui/glsl-parser/conditions';
import { invalid } from '../bytes/bad-binary';
import type { Decoder, KnownType } from './decoder';

export function readCooperativeMatrix(reader: Decoder): KnownType {
  const component = builtinType(reader.name()) ?? invalid('a cooperative matrix has an unknown component');
  const type = cooperativeMatrixOf(
    component,
    times(4, () => reader.name() || reader.uint()),
  );
  return typeof type === 'string' ? invalid(type) : { type, depth: 0, size: 1 };
}

/** For the end of a stage, since a type can come before the constants that it names. */
export function checkCooperativeMatrices({ stageTypes, scope: { language, globals } }: Decoder): void {
  const sizes = new Set<string>();
  for (const { variable } of globals)
    if (variable.mode === 'spec-constant' && (variable.type === INT || variable.type === UINT))
      sizes.add(variable.name);
  // It grows as it is walked.
  for (const type of stageTypes) {
    if (type.kind === 'array') stageTypes.add(type.element);
    if (type.kind === 'struct') for (const field of type.fields) stageTypes.add(field.type);
    if (!isCooperative(type)) continue;
    if (!isAvailable(COOPERATIVE_MATRICES, language) || constantsNamedBy(type).some((name) => !sizes.has(name)))
      invalid(`this stage cannot have a '${type.name}'`);
  }
  stageTypes.clear();
}
