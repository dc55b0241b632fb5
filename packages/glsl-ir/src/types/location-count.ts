import type { Stage } from '@tepui/glsl-parser';
import { STAGE_INFO } from '@tepui/glsl-parser';
import type { Variable, VariableMode } from '../ir/ir';
import { isPerVertexKeyword, type Qualifiers } from './qualifiers';
import { sumLeaves } from './queries';
import { is64Bit, isNumeric, type Type } from './type';

/** The locations that an input or an output of this type takes: GLSL 4.60 section 4.4.1. */
export function locationCount(type: Type, isVertexInput = false): number {
  return sumLeaves(type, (leaf) =>
    isNumeric(leaf) ? leaf.columns * (is64Bit(leaf) && leaf.rows > 2 && !isVertexInput ? 2 : 1) : 1,
  );
}

/**
 * Whether a variable's outer dimension is the index of a vertex, and so is no part of the type that stages exchange.
 * Built-ins such as `gl_PrimitiveIDIn` are not arrays at all, which is for the caller to see.
 */
export function isPerVertex(stage: Stage, mode: VariableMode, qualifiers: Qualifiers): boolean {
  if (qualifiers.patch) return false;
  if (stage === 'fragment') return isPerVertexKeyword(qualifiers.interpolation);
  if (mode === 'out') return STAGE_INFO[stage].sharesOutputs;
  return mode === 'in' && STAGE_INFO[stage].inputsPerVertexOf !== null;
}

/** The type of an input or an output for one vertex, which is what two stages exchange. */
export function exchangedType(stage: Stage, variable: Pick<Variable, 'type' | 'mode' | 'qualifiers'>): Type {
  const { type } = variable;
  return type.kind === 'array' && isPerVertex(stage, variable.mode, variable.qualifiers) ? type.element : type;
}
