/** The conditions that only built-ins share. */
import type { Availability } from '@tepui/glsl-parser';
import { any, before, NEVER, since } from '@tepui/glsl-parser';
import * as conditions from '@tepui/glsl-parser/conditions';

export const ES_100: Availability = before(0, 300);

export const DOUBLES: Availability = any(
  since(400, NEVER, 'GL_ARB_gpu_shader_fp64'),
  conditions.explicitTypes('float64'),
);

export const SAMPLE_COUNTS: Availability = /* @__PURE__ */ since(450, NEVER, 'GL_ARB_shader_texture_image_samples');

const clipCullExtensions = ['GL_EXT_clip_cull_distance', 'GL_ANGLE_clip_cull_distance'];
export const CLIP_DISTANCES: Availability = since(130, NEVER, ...clipCullExtensions);
export const CULL_DISTANCES: Availability = since(450, NEVER, 'GL_ARB_cull_distance', ...clipCullExtensions);
export const VIEWPORT_ARRAYS: Availability = since(410, NEVER, 'GL_ARB_viewport_array', 'GL_OES_viewport_array');
