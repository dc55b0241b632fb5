/** The conditions that keywords, the checker's rules and built-ins have in common. */

import {
  type Availability,
  all,
  any,
  before,
  compatibility,
  inApi,
  inStage,
  inStageWhere,
  NEVER,
  since,
  withExtension,
} from './availability';

/** An ES extension that was published under both prefixes. */
export function extOrOes(name: string): string[] {
  return [`GL_EXT_${name}`, `GL_OES_${name}`];
}

export const DESKTOP = since(110, NEVER);
export const ES_3 = since(NEVER, 300);
export const SINCE_120 = since(120, 300);
export const SINCE_130 = since(130, 300);
export const VULKAN = inApi('vulkan');
export const NOT_VULKAN = inApi('webgl1', 'webgl2', 'gles', 'gl');

export const IN_VERTEX = inStage('vertex');
export const IN_GEOMETRY = inStage('geometry');
export const IN_FRAGMENT = inStage('fragment');
export const IN_WORKGROUPS = inStageWhere((stage) => stage.hasWorkgroups);
export const IN_MESH = inStage('mesh');
export const IN_RAY_STAGES = inStageWhere((stage) => stage.pipeline === 'ray-tracing');

export const GEOMETRY_SHADERS = since(150, 320, ...extOrOes('geometry_shader'));
export const TESSELLATION_SHADERS = since(400, 320, 'GL_ARB_tessellation_shader', ...extOrOes('tessellation_shader'));
export const COMPUTE_SHADERS = since(430, 310, 'GL_ARB_compute_shader');

export const MESH_STAGES = all(VULKAN, since(450, 320));
export const RAY_STAGES = all(VULKAN, since(460, NEVER));
export const MESH_SHADERS = withExtension('GL_EXT_mesh_shader');
export const RAY_TRACING = withExtension('GL_EXT_ray_tracing');
export const RAY_QUERIES = withExtension('GL_EXT_ray_query');
export const ACCELERATION_STRUCTURES = withExtension('GL_EXT_ray_tracing', 'GL_EXT_ray_query');

export const PRECISION_QUALIFIERS = since(130, 100);
export const DOUBLE_TYPES = since(400, NEVER, 'GL_ARB_gpu_shader_fp64', 'GL_ARB_vertex_attrib_64bit');
export const BUFFER_BLOCKS = since(430, 310, 'GL_ARB_shader_storage_buffer_object');
export const IMAGES = since(420, 310, 'GL_ARB_shader_image_load_store');
export const ATOMIC_COUNTERS = since(420, 310, 'GL_ARB_shader_atomic_counters');
export const ENHANCED_LAYOUTS = since(440, NEVER, 'GL_ARB_enhanced_layouts');
export const MULTIVIEW = withExtension('GL_OVR_multiview', 'GL_OVR_multiview2');
export const NONUNIFORM = withExtension('GL_EXT_nonuniform_qualifier');
export const DEMOTION = withExtension('GL_EXT_demote_to_helper_invocation');
export const CONTROL_FLOW_ATTRIBUTES = withExtension(
  'GL_EXT_control_flow_attributes',
  'GL_EXT_control_flow_attributes2',
);
export const BUFFER_REFERENCES = withExtension('GL_EXT_buffer_reference');
export const REFERENCE_ARITHMETIC = withExtension('GL_EXT_buffer_reference2');
export const REFERENCES_AS_UVEC2 = withExtension('GL_EXT_buffer_reference_uvec2');
export const COOPERATIVE_MATRICES = withExtension('GL_KHR_cooperative_matrix');
export const DEBUG_PRINTF = withExtension('GL_EXT_debug_printf');
export const NULL_INITIALIZERS = withExtension('GL_EXT_null_initializer');
export const SHARED_BLOCKS = withExtension('GL_EXT_shared_memory_block');
export const MEMORY_SCOPES = withExtension('GL_KHR_memory_scope_semantics');
export const INT64_IMAGES = withExtension('GL_EXT_shader_image_int64');
export const DERIVATIVES = any(
  IN_FRAGMENT,
  all(IN_WORKGROUPS, withExtension('GL_KHR_compute_shader_derivatives', 'GL_NV_compute_shader_derivatives')),
);
export const SCALAR_BLOCK_LAYOUT = withExtension('GL_EXT_scalar_block_layout');
export const SAMPLE_INTERPOLATION = since(400, 320, 'GL_ARB_gpu_shader5', 'GL_OES_shader_multisample_interpolation');
export const MULTISAMPLE_TEXTURES = since(150, 310, 'GL_ARB_texture_multisample');
export const MULTISAMPLE_ARRAYS = since(
  150,
  320,
  'GL_ARB_texture_multisample',
  'GL_OES_texture_storage_multisample_2d_array',
);

export const GPU_SHADER_4 = withExtension('GL_EXT_gpu_shader4');
/** The parts of GLSL 1.30 that were first published in GL_EXT_gpu_shader4. */
export const GPU_SHADER_4_OR_130 = since(130, 300, 'GL_EXT_gpu_shader4');
/** GL_ARB_gpu_shader5's functions on the bits of numbers. */
export const BIT_FUNCTIONS = since(400, 310, 'GL_ARB_gpu_shader5', 'GL_MESA_shader_integer_functions');
export const BINDLESS = withExtension('GL_ARB_bindless_texture');
export const FETCH_EXTENSIONS = ['GL_EXT_shader_framebuffer_fetch', 'GL_EXT_shader_framebuffer_fetch_non_coherent'];
export const FRAMEBUFFER_FETCH = withExtension(...FETCH_EXTENSIONS);

export const GPU_SHADER_5 = since(400, 320, 'GL_ARB_gpu_shader5', ...extOrOes('gpu_shader5'));
/** The parts of GL_ARB_gpu_shader5 that ES took in 3.10, and those that it never took. */
export const GPU_SHADER_5_OR_310 = since(400, 310, 'GL_ARB_gpu_shader5');
export const DESKTOP_GPU_SHADER_5 = since(400, NEVER, 'GL_ARB_gpu_shader5');

const EXPLICIT = 'GL_EXT_shader_explicit_arithmetic_types';
/** The parts of GL_EXT_shader_explicit_arithmetic_types, each of which is an extension too. */
export const EXPLICIT_PARTS = ['int8', 'int16', 'int32', 'int64', 'float16', 'float32', 'float64'] as const;

/** One part of GL_EXT_shader_explicit_arithmetic_types, or an older extension that gives the same types. */
// @__NO_SIDE_EFFECTS__
export function explicitTypes(part: (typeof EXPLICIT_PARTS)[number], ...older: string[]): Availability {
  return withExtension(`${EXPLICIT}_${part}`, EXPLICIT, ...older);
}

/** Any part brings that extension's conversions and ranking of overloads, for all types. */
export const EXPLICIT_TYPES = withExtension(EXPLICIT, ...EXPLICIT_PARTS.map((part) => `${EXPLICIT}_${part}`));
export const INT8_ARITHMETIC = explicitTypes('int8');
export const INT16_ARITHMETIC = explicitTypes('int16', 'GL_AMD_gpu_shader_int16');
export const FLOAT16_ARITHMETIC = explicitTypes('float16', 'GL_AMD_gpu_shader_half_float');
export const STORAGE_8 = withExtension('GL_EXT_shader_8bit_storage');
export const STORAGE_16 = withExtension('GL_EXT_shader_16bit_storage');
/** Wherever a value can have 8 or 16 bits. Each explicit part has `unpack8`. */
export const NARROW_TYPES = any(EXPLICIT_TYPES, INT16_ARITHMETIC, FLOAT16_ARITHMETIC, STORAGE_8, STORAGE_16);
export const INT64_TYPES = explicitTypes('int64', 'GL_ARB_gpu_shader_int64', 'GL_AMD_gpu_shader_int64');

/** `attribute`, `varying`, `texture2D` and `gl_FragColor`. */
export const LEGACY = any(before(420, 300), compatibility);
