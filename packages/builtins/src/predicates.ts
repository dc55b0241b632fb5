/** The conditions that several families of built-ins share. */
import type { Availability } from '@tepui/glsl-parser';
import { before, inApi, inStage, NEVER, since } from '@tepui/glsl-parser/internal';

/** An ES extension that was published under both prefixes. */
export function extOrOes(name: string): string[] {
  return [`GL_EXT_${name}`, `GL_OES_${name}`];
}

export const desktop: Availability = since(110, NEVER);
export const es100: Availability = before(0, 300);
export const v120: Availability = since(120, 300);
export const v130: Availability = since(130, 300);
export const vulkan: Availability = inApi('vulkan');
export const notVulkan: Availability = inApi('gl', 'gles', 'webgl1', 'webgl2');

export const inVertex: Availability = inStage('vertex');
export const inGeometry: Availability = inStage('geometry');
export const inFragment: Availability = inStage('fragment');
export const inCompute: Availability = inStage('compute');

export const doubles: Availability = since(400, NEVER, 'GL_ARB_gpu_shader_fp64');
export const gpuShader5: Availability = since(400, 320, 'GL_ARB_gpu_shader5', ...extOrOes('gpu_shader5'));
/** The parts of GL_ARB_gpu_shader5 that ES took in 3.10. */
export const gpuShader5OrEs310: Availability = since(400, 310, 'GL_ARB_gpu_shader5');
export const images: Availability = since(420, 310, 'GL_ARB_shader_image_load_store');
export const atomicCounters: Availability = since(420, 310, 'GL_ARB_shader_atomic_counters');
export const computeShaders: Availability = since(430, 310, 'GL_ARB_compute_shader');
export const sampleCounts: Availability = since(450, NEVER, 'GL_ARB_shader_texture_image_samples');

const clipCullExtensions = ['GL_EXT_clip_cull_distance', 'GL_ANGLE_clip_cull_distance'];
export const clipDistances: Availability = since(130, NEVER, ...clipCullExtensions);
export const cullDistances: Availability = since(450, NEVER, 'GL_ARB_cull_distance', ...clipCullExtensions);
export const viewportArrays: Availability = since(410, NEVER, 'GL_ARB_viewport_array', 'GL_OES_viewport_array');
