import { lazy } from '@tepui/base';
import { type Api, NEVER } from './availability';
import { EXPLICIT_PARTS } from './capabilities';
import { earlyExtensions, impliedEarlyExtensions } from './early-extensions';
import { type Extension, NATIVE, namesForApi, namesForLanguage, rows } from './extension-row';
import type { Language } from './language';

const ES_31_PACK = [
  'GL_KHR_blend_equation_advanced',
  'GL_OES_sample_variables',
  'GL_OES_shader_image_atomic',
  'GL_OES_shader_multisample_interpolation',
  'GL_OES_texture_storage_multisample_2d_array',
  'GL_EXT_geometry_shader',
  'GL_EXT_gpu_shader5',
  'GL_EXT_shader_io_blocks',
  'GL_EXT_tessellation_shader',
  'GL_EXT_texture_buffer',
  'GL_EXT_texture_cube_map_array',
  'GL_EXT_primitive_bounding_box',
];

const SUBGROUP_PARTS = /* @__PURE__ */ [
  'vote',
  'arithmetic',
  'ballot',
  'shuffle',
  'shuffle_relative',
  'clustered',
  'quad',
].map((part) => `GL_KHR_shader_subgroup_${part}`);
const SUBGROUP_TYPES = /* @__PURE__ */ ['int8', 'int16', 'int64', 'float16'].map(
  (type) => `GL_EXT_shader_subgroup_extended_types_${type}`,
);

/** The extensions that a directive for `name` also switches, by the extensions' own specifications. */
export function impliedExtensions(name: string): readonly string[] {
  if (name === 'GL_ANDROID_extension_pack_es31a') return ES_31_PACK;
  if (name === 'GL_EXT_buffer_reference2' || name === 'GL_EXT_buffer_reference_uvec2')
    return ['GL_EXT_buffer_reference'];
  if (SUBGROUP_PARTS.includes(name)) return ['GL_KHR_shader_subgroup_basic'];
  if (SUBGROUP_TYPES.includes(name)) return [name.replace('subgroup_extended', 'explicit_arithmetic')];
  const stage = /^GL_(EXT|OES)_(?:geometry|tessellation)_(shader|point_size)$/.exec(name);
  if (!stage) return impliedEarlyExtensions(name);
  const blocks = `GL_${stage[1]}_shader_io_blocks`;
  return stage[2] === 'shader' ? [blocks] : [blocks, name.replace('point_size', 'shader')];
}

/** Every extension. A row that ES 1.00 or 3.00 can enable belongs in `early-extensions.ts`. */
export const extensionTable = /* @__PURE__ */ lazy((): readonly Extension[] => {
  const desktop = (gl: number, names: string): Extension[] => rows(['gl', 'vulkan'], gl, NEVER, names);
  return [
    ...desktop(
      110,
      'ARB_arrays_of_arrays ARB_compute_shader ARB_conservative_depth ARB_draw_buffers ARB_draw_instanced ' +
        'ARB_explicit_attrib_location ARB_explicit_uniform_location ARB_fragment_coord_conventions ' +
        'ARB_sample_shading ARB_separate_shader_objects ARB_shader_atomic_counters ARB_shader_bit_encoding ' +
        'ARB_shader_draw_parameters ARB_shader_group_vote ARB_shader_storage_buffer_object ' +
        'ARB_shader_texture_image_samples ARB_shader_texture_lod ARB_shading_language_420pack ' +
        'ARB_shading_language_packing ARB_texture_cube_map_array ARB_texture_gather ARB_texture_multisample ' +
        'ARB_texture_query_levels ARB_texture_query_lod ARB_texture_rectangle ARB_uniform_buffer_object ' +
        'ARB_viewport_array AMD_conservative_depth EXT_texture_array',
    ),
    ...desktop(
      130,
      'ARB_cull_distance ARB_gpu_shader5 ARB_shader_image_load_store ARB_shader_image_size EXT_shader_image_load_formatted',
    ),
    ...desktop(
      140,
      'ARB_derivative_control ARB_enhanced_layouts ARB_ES3_1_compatibility ARB_fragment_layer_viewport ' +
        'ARB_gpu_shader_fp64 ARB_shader_atomic_counter_ops ARB_shader_precision ARB_tessellation_shader ' +
        'ARB_vertex_attrib_64bit',
    ),
    // Scalars of other widths. GLSL output takes the first that gives a type, and GL's drivers know only the older ones.
    ...desktop(400, 'ARB_gpu_shader_int64 AMD_gpu_shader_half_float AMD_gpu_shader_int16'),
    ...rows(['gl'], 400, NEVER, 'AMD_gpu_shader_int64'),
    ...rows(NATIVE, 140, 310, EXPLICIT_PARTS.map((part) => `EXT_shader_explicit_arithmetic_types_${part}`).join(' ')),
    ...rows(NATIVE, 140, 310, 'EXT_shader_explicit_arithmetic_types EXT_shader_8bit_storage EXT_shader_16bit_storage'),
    ...rows(['vulkan'], 450, 320, 'EXT_mesh_shader'),
    ...rows(
      ['vulkan'],
      460,
      NEVER,
      'EXT_ray_tracing EXT_ray_query EXT_ray_flags_primitive_culling EXT_ray_cull_mask ' +
        'EXT_ray_tracing_position_fetch EXT_opacity_micromap',
    ),
    ...rows(['gl'], 140, NEVER, 'ARB_compatibility ARB_shader_subroutine'),

    // Older and rarer ones that Mesa has, and those that steer the rasteriser.
    ...rows(['gl'], 110, NEVER, 'AMD_texture_texture4 EXT_gpu_shader4 INTEL_fragment_shader_ordering'),
    ...rows(['gl'], 130, NEVER, 'ARB_bindless_texture MESA_shader_integer_functions'),
    ...rows(['gles', 'gl'], 110, 310, 'EXT_shader_samples_identical'),
    ...rows(['gles', 'gl'], NEVER, 310, 'EXT_shader_clock'),
    ...rows(NATIVE, NEVER, 310, 'NV_image_formats'),
    ...desktop(
      110,
      'AMD_shader_stencil_export AMD_shader_trinary_minmax AMD_vertex_shader_layer AMD_vertex_shader_viewport_index ' +
        'ARB_shader_clock ARB_shader_stencil_export ARB_shader_viewport_layer_array',
    ),
    ...desktop(130, 'ARB_post_depth_coverage ARB_sparse_texture2 ARB_sparse_texture_clamp'),
    ...desktop(420, 'ARB_fragment_shader_interlock'),
    ...rows(NATIVE, 130, 310, 'EXT_post_depth_coverage EXT_shader_realtime_clock EXT_texture_offset_non_const'),
    ...rows(NATIVE, 420, 310, 'NV_fragment_shader_interlock'),
    ...rows(NATIVE, 450, 320, 'EXT_fragment_shader_barycentric NV_fragment_shader_barycentric'),
    ...rows(NATIVE, 450, 310, 'EXT_fragment_invocation_density EXT_fragment_shading_rate'),

    ...rows(['vulkan'], 140, 310, 'EXT_multiview EXT_samplerless_texture_functions'),
    // Subgroups, the memory model, atomics and dot products.
    ...rows(NATIVE, 140, 310, [...SUBGROUP_PARTS, ...SUBGROUP_TYPES].join(' ').replaceAll('GL_', '')),
    ...rows(NATIVE, 140, 310, 'KHR_shader_subgroup_basic KHR_shader_subgroup_rotate EXT_shader_quad_control'),
    ...rows(NATIVE, 450, 310, 'KHR_compute_shader_derivatives NV_compute_shader_derivatives'),
    ...rows(NATIVE, 420, 310, 'KHR_memory_scope_semantics EXT_shader_atomic_int64 EXT_shader_image_int64'),
    ...desktop(140, 'ARB_shader_ballot NV_shader_atomic_int64'),
    ...desktop(420, 'EXT_shader_atomic_float EXT_shader_atomic_float2'),
    ...rows(['gl'], 130, NEVER, 'NV_shader_atomic_float INTEL_shader_atomic_float_minmax'),
    ...rows(NATIVE, 140, 310, 'EXT_demote_to_helper_invocation'),
    ...rows(
      NATIVE,
      140,
      310,
      'EXT_control_flow_attributes EXT_control_flow_attributes2 EXT_function_control_attributes ' +
        'EXT_maximal_reconvergence EXT_subgroup_uniform_control_flow',
    ),
    ...rows(
      ['vulkan'],
      140,
      310,
      'EXT_debug_printf EXT_device_group EXT_null_initializer EXT_scalar_block_layout EXT_shared_memory_block ' +
        'EXT_spec_constant_composites EXT_terminate_invocation',
    ),
    ...rows(NATIVE, 140, 310, 'EXT_expect_assume EXT_nonuniform_qualifier'),
    ...rows(NATIVE, 110, 310, 'GOOGLE_cpp_style_line_directive GOOGLE_include_directive'),
    ...desktop(110, 'ARB_shading_language_include'),
    ...rows(['vulkan'], 450, 320, 'EXT_buffer_reference EXT_buffer_reference2 EXT_buffer_reference_uvec2'),
    ...rows(['vulkan'], 450, 320, 'KHR_cooperative_matrix'),
    ...rows(
      NATIVE,
      NEVER,
      310,
      'ANDROID_extension_pack_es31a EXT_shader_implicit_conversions OES_shader_image_atomic ' +
        'OES_texture_storage_multisample_2d_array OES_viewport_array',
    ),
    // Each of these exists under both prefixes.
    ...rows(
      NATIVE,
      NEVER,
      310,
      (
        'geometry_point_size geometry_shader gpu_shader5 shader_io_blocks tessellation_point_size ' +
        'tessellation_shader texture_buffer texture_cube_map_array primitive_bounding_box'
      ).replace(/\w+/g, 'EXT_$& OES_$&'),
    ),
    ...earlyExtensions(),
  ];
});

/** The names that `#extension` accepts under an API, in at least one version of the language. */
export function supportedExtensions(api: Api): readonly string[] {
  return namesForApi(extensionTable(), api);
}

/** The names that `#extension` accepts in one shader. */
export function extensionsOf(language: Language): string[] {
  return namesForLanguage(extensionTable(), language);
}

/** Desktop drivers have rectangle textures on without a directive, as that extension predates `#extension`. */
export function defaultExtensions(api: Api, version: number, es: boolean): Map<string, 'enable' | 'warn'> {
  const extensions = new Map<string, 'enable' | 'warn'>();
  if (api === 'gl' && !es && version < 140) extensions.set('GL_ARB_texture_rectangle', 'enable');
  return extensions;
}
