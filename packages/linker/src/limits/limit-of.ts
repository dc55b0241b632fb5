import type { ResourceLimits } from '@tepui/glsl-ir';
import type { Stage } from '@tepui/glsl-parser';
import type { LinkContext } from '../context';

export type LimitName = keyof ResourceLimits;

/** Limits that GL has and GLSL has no constant for, at values that desktop drivers commonly give. */
const API_LIMITS: Readonly<Record<LimitName, number>> = {
  gl_MaxUniformBlocks: 16,
  gl_MaxCombinedUniformBlocks: 84,
  gl_MaxUniformBlockSize: 65536,
  gl_MaxShaderStorageBlocks: 16,
  gl_MaxCombinedShaderStorageBlocks: 80,
  gl_MaxSubroutineUniformLocations: 1024,
  gl_MaxComputeSharedMemorySize: 32768,
  gl_MaxDualSourceDrawBuffers: 1,
  gl_MaxTransformFeedbackSeparateAttribs: 4,
  gl_MaxTransformFeedbackSeparateComponents: 4,
};

export function limitOf(context: LinkContext, name: LimitName): number {
  const value = context.resourceLimits[name] ?? API_LIMITS[name];
  return typeof value === 'number' ? value : Infinity;
}

/** The stage's part in the names of its limits. */
export const STAGE_WORDS: Readonly<Record<Stage, string>> = {
  vertex: 'Vertex',
  'tess-control': 'TessControl',
  'tess-evaluation': 'TessEvaluation',
  geometry: 'Geometry',
  fragment: 'Fragment',
  compute: 'Compute',
};
