/** The conditions that several families of built-ins share. */
import type { Availability } from '@tepui/glsl-parser';
import { any, before, conditions, NEVER, since } from '@tepui/glsl-parser';

// By their short names, so that each row stays on a line.
export const {
  ACCELERATION_STRUCTURES,
  ATOMIC_COUNTERS,
  COMPUTE_SHADERS,
  DEMOTION,
  DERIVATIVES,
  DESKTOP,
  DESKTOP_GPU_SHADER_5,
  ENHANCED_LAYOUTS,
  ES_3,
  GEOMETRY_SHADERS,
  BIT_FUNCTIONS,
  FRAMEBUFFER_FETCH,
  GPU_SHADER_4,
  GPU_SHADER_4_OR_130,
  GPU_SHADER_5,
  GPU_SHADER_5_OR_310,
  IMAGES,
  INT64_IMAGES,
  MEMORY_SCOPES,
  IN_COMPUTE,
  IN_FRAGMENT,
  IN_GEOMETRY,
  IN_VERTEX,
  IN_MESH,
  IN_RAY_STAGES,
  IN_WORKGROUPS,
  MESH_SHADERS,
  RAY_QUERIES,
  RAY_TRACING,
  LEGACY,
  MULTISAMPLE_ARRAYS,
  MULTISAMPLE_TEXTURES,
  MULTIVIEW,
  NOT_VULKAN,
  SAMPLE_INTERPOLATION,
  SINCE_120,
  SINCE_130,
  TESSELLATION_SHADERS,
  VULKAN,
  extOrOes,
} = conditions;

export const ES_100: Availability = before(0, 300);

export const DOUBLES: Availability = any(
  since(400, NEVER, 'GL_ARB_gpu_shader_fp64'),
  conditions.explicitTypes('float64'),
);

export const SAMPLE_COUNTS: Availability = since(450, NEVER, 'GL_ARB_shader_texture_image_samples');

const clipCullExtensions = ['GL_EXT_clip_cull_distance', 'GL_ANGLE_clip_cull_distance'];
export const CLIP_DISTANCES: Availability = since(130, NEVER, ...clipCullExtensions);
export const CULL_DISTANCES: Availability = since(450, NEVER, 'GL_ARB_cull_distance', ...clipCullExtensions);
export const VIEWPORT_ARRAYS: Availability = since(410, NEVER, 'GL_ARB_viewport_array', 'GL_OES_viewport_array');
