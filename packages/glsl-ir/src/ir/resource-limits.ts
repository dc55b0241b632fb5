import { didYouMean, InputError, type OptionRule, rule, withOverrides } from '@tepui/base';
import type { ResourceLimits } from './shader';

/** Limits that GL has and GLSL has no constant for, at values that desktop drivers commonly give. */
export const API_LIMITS: ResourceLimits = {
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

const LIMIT: OptionRule = (value, name) => (Array.isArray(value) ? rule.listOf(rule.number) : rule.number)(value, name);

/** Applies the `resourceLimits` option. A device's table may have limits that no rule reads, but not a slip for one. */
export function overrideResourceLimits(
  limits: ResourceLimits,
  overrides: Partial<ResourceLimits> | undefined,
): ResourceLimits {
  if (overrides === undefined) return limits;
  rule.recordOf(LIMIT)(overrides, 'resourceLimits');
  for (const name of Object.keys(overrides)) {
    if (name in limits || name in API_LIMITS) continue;
    const help = didYouMean(name, Object.keys({ ...limits, ...API_LIMITS }));
    if (help || !name.startsWith('gl_'))
      throw new InputError('invalid-option', `there is no option 'resourceLimits.${name}'`, help);
  }
  return withOverrides(limits, overrides);
}
