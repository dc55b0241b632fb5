/** The extensions that ES 1.00 or 3.00 can enable. */

import { lazy } from '@tepui/base';
import { NEVER } from './availability';
import { FETCH_EXTENSIONS } from './capabilities';
import { type Extension, NATIVE, rows } from './extension-row';

export function impliedEarlyExtensions(name: string): readonly string[] {
  return name === 'GL_OVR_multiview2' ? ['GL_OVR_multiview'] : [];
}

export const earlyExtensions = /* @__PURE__ */ lazy((): readonly Extension[] => [
  ...rows(['gles', 'gl'], 110, 100, FETCH_EXTENSIONS.join(' ').replaceAll('GL_', '')),
  ...rows(NATIVE, 450, 300, 'EXT_integer_dot_product'),
  ...rows(NATIVE, 130, 300, 'EXT_shader_integer_mix EXT_texture_shadow_lod'),
  ...rows(NATIVE, 140, 300, 'KHR_blend_equation_advanced'),
  ...rows(['webgl2', 'gles', 'gl'], 130, 300, 'OVR_multiview OVR_multiview2'),
  ...rows(['gles', 'gl'], NEVER, 100, 'EXT_draw_instanced EXT_separate_shader_objects OES_EGL_image_external'),
  ...rows(['gles', 'gl'], NEVER, 100, 'EXT_shadow_samplers OES_texture_3D', 100),
  ...rows(NATIVE, NEVER, 100, 'EXT_shader_non_constant_global_initializers'),
  ...rows(NATIVE, NEVER, 300, 'EXT_clip_cull_distance'),
  // ES 3.00 took these in, and WebGL 2 does not offer them even to ES 1.00 shaders.
  ...rows(
    ['webgl1', 'gles', 'gl'],
    NEVER,
    100,
    'EXT_draw_buffers EXT_frag_depth EXT_shader_texture_lod OES_standard_derivatives',
    100,
  ),
  ...rows(['webgl1', 'webgl2', 'gles'], NEVER, 100, 'ANGLE_multi_draw EXT_blend_func_extended'),
  ...rows(
    ['webgl2', 'gles'],
    NEVER,
    300,
    'ANGLE_base_vertex_base_instance ANGLE_clip_cull_distance EXT_conservative_depth',
  ),
  ...rows(
    ['webgl2', ...NATIVE],
    NEVER,
    300,
    'NV_shader_noperspective_interpolation OES_sample_variables OES_shader_multisample_interpolation',
  ),
]);
