import type { Stage } from '@tepui/glsl-parser';
import type { VariableMode } from '../ir/ir';
import type { Qualifiers } from './qualifiers';
import { isNumeric, type Type } from './type';

/** The locations that an input or an output of this type takes: GLSL 4.60 section 4.4.1. */
export function locationCount(type: Type, isVertexInput: boolean): number {
  if (isNumeric(type)) return type.columns * (type.scalar === 'double' && type.rows > 2 && !isVertexInput ? 2 : 1);
  if (type.kind === 'array') return type.length * locationCount(type.element, isVertexInput);
  if (type.kind !== 'struct') return 1;
  let count = 0;
  for (const field of type.fields) count += locationCount(field.type, isVertexInput);
  return count;
}

/**
 * Whether a variable's outer dimension is the index of a vertex, and so is no part of the type that stages exchange.
 * Built-ins such as `gl_PrimitiveIDIn` are not arrays at all, which is for the caller to see.
 */
export function isPerVertex(stage: Stage, mode: VariableMode, qualifiers: Qualifiers): boolean {
  if (qualifiers.patch) return false;
  if (mode === 'out') return stage === 'tess-control';
  return mode === 'in' && (stage === 'tess-control' || stage === 'tess-evaluation' || stage === 'geometry');
}
