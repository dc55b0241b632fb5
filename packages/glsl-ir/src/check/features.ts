/** When each rule of declarations applies. The rows for expressions and statements are in their own folder. */
import { all, any, before, inApi, NEVER, since, withExtension } from '@tepui/glsl-parser';
import {
  BUFFER_BLOCKS,
  DESKTOP,
  DESKTOP_GPU_SHADER_5,
  ENHANCED_LAYOUTS,
  ES_3,
  extOrOes,
  GPU_SHADER_4_OR_130,
  GPU_SHADER_5_OR_310,
  LEGACY,
  NONUNIFORM,
  SINCE_120,
  VULKAN,
} from '@tepui/glsl-parser/conditions';

// The rules that hold exactly where a shared condition does.
export const IMPLICIT_ARRAY_SIZES = DESKTOP;
export const STREAMS = DESKTOP_GPU_SHADER_5;
export const LAYOUT_EXPRESSIONS = ENHANCED_LAYOUTS;
export const GEOMETRY_INVOCATIONS = GPU_SHADER_5_OR_310;
export const ATTRIBUTE_AND_VARYING = LEGACY;
export const ARRAY_TYPES = SINCE_120;
export const INTEGER_INTERFACES = GPU_SHADER_4_OR_130;

const PACK_420 = 'GL_ARB_shading_language_420pack';
const ENHANCED = 'GL_ARB_enhanced_layouts';
const ATTRIBUTE_LOCATION = 'GL_ARB_explicit_attrib_location';
const SEPARATE = ['GL_ARB_separate_shader_objects', 'GL_EXT_separate_shader_objects'];

export const ES = since(NEVER, 0);
export const ES_100 = all(ES, before(0, 300));

export const GLSL_110 = before(120, 0);
export const ALL_BUT_110 = since(120, 100);
export const DESKTOP_420 = since(420, NEVER, PACK_420);

export const WEBGL = inApi('webgl1', 'webgl2');

// Names and types
/** In GLSL 1.10 a function and a variable can share a name. */
export const SEPARATE_FUNCTION_NAMES = GLSL_110;
export const EMBEDDED_STRUCTS = GLSL_110;

/** `float[2] a`, which ES 1.00 has in its grammar. */
export const SIZES_ON_TYPES = ALL_BUT_110;
export const ARRAYS_OF_ARRAYS = since(430, 310, 'GL_ARB_arrays_of_arrays');

export const RUNTIME_DESCRIPTOR_ARRAYS = all(VULKAN, NONUNIFORM);

export const ANY_QUALIFIER_ORDER = since(420, 310, PACK_420);
export const REPEATED_LAYOUT_NAMES = since(420, 310, PACK_420, ENHANCED);

export const GLOBAL_IN_AND_OUT = since(
  130,
  300,
  ATTRIBUTE_LOCATION,
  'GL_ARB_separate_shader_objects',
  'GL_ARB_fragment_coord_conventions',
  'GL_EXT_gpu_shader4',
);
export const INVARIANT_INPUTS = before(420, 300);
export const INVARIANT_FRAGMENT_OUTPUTS = since(130, 100);

export const FUNCTION_ATTRIBUTES = withExtension(
  'GL_EXT_function_control_attributes',
  'GL_EXT_maximal_reconvergence',
  'GL_EXT_subgroup_uniform_control_flow',
);

// Initializers
export const UNIFORM_INITIALIZERS = since(120, NEVER);
export const COMPUTED_CONST_LOCALS = DESKTOP_420;
export const COMPUTED_GLOBAL_INITIALIZERS = since(0, NEVER, 'GL_EXT_shader_non_constant_global_initializers');

export const STRUCT_VARYINGS = since(150, 300);
export const VERTEX_INPUT_ARRAYS = since(150, NEVER);
export const DOUBLE_VERTEX_INPUTS = since(410, NEVER, 'GL_ARB_vertex_attrib_64bit');
export const FLAT_INTEGER_VERTEX_OUTPUTS = all(ES_3, before(0, 310));
export const INTERPOLATED_COLORS = since(130, NEVER, 'GL_EXT_gpu_shader4');

/** With GL_EXT_blend_func_extended, the ES API can place outputs by name. WebGL has no such call. */
export const UNPLACED_FRAGMENT_OUTPUTS = any(DESKTOP, all(inApi('gles'), withExtension('GL_EXT_blend_func_extended')));

// Layouts
export const ATTRIBUTE_LOCATIONS = since(330, 300, ATTRIBUTE_LOCATION, ...SEPARATE);
export const VARYING_LOCATIONS = since(410, 310, ...SEPARATE);
export const BLOCK_LOCATIONS = since(410, 310, ENHANCED, 'GL_ARB_separate_shader_objects');
export const MEMBER_LOCATIONS = since(440, 310, ENHANCED);
export const UNIFORM_LOCATIONS = since(430, 310, 'GL_ARB_explicit_uniform_location');
export const OUTPUT_INDEX = since(330, NEVER, ATTRIBUTE_LOCATION, 'GL_EXT_blend_func_extended');
export const BINDINGS = since(420, 310, PACK_420);
export const LEGACY_STORAGE_LOCATIONS = withExtension('GL_EXT_separate_shader_objects');

export const MEMBER_OFFSETS = any(ENHANCED_LAYOUTS, VULKAN);

export const DESKTOP_IMAGE_FORMATS = /* @__PURE__ */ since(
  420,
  NEVER,
  'GL_ARB_shader_image_load_store',
  'GL_NV_image_formats',
);
export const LOADS_WITHOUT_FORMAT = /* @__PURE__ */ withExtension('GL_EXT_shader_image_load_formatted');

export const FRAG_COORD_LAYOUT = since(150, NEVER, 'GL_ARB_fragment_coord_conventions');
export const CONSERVATIVE_DEPTH = since(
  420,
  NEVER,
  'GL_ARB_conservative_depth',
  'GL_AMD_conservative_depth',
  'GL_EXT_conservative_depth',
);
export const FRAG_DEPTH_REDECLARATION = any(CONSERVATIVE_DEPTH, since(NEVER, 320));

export const NONCOHERENT_FETCH = withExtension('GL_EXT_shader_framebuffer_fetch_non_coherent');
export const POST_DEPTH_COVERAGE = /* @__PURE__ */ withExtension(
  'GL_ARB_post_depth_coverage',
  'GL_EXT_post_depth_coverage',
);
export const INTERLOCKS = /* @__PURE__ */ withExtension(
  'GL_ARB_fragment_shader_interlock',
  'GL_NV_fragment_shader_interlock',
);

export const ADVANCED_BLENDING = since(NEVER, 320, 'GL_KHR_blend_equation_advanced');

export const PRIMITIVE_CULLING = /* @__PURE__ */ withExtension('GL_EXT_ray_flags_primitive_culling');

// Blocks
export const UNIFORM_BLOCKS = since(140, 300, 'GL_ARB_uniform_buffer_object');

export const BLOCK_PACKING = any(UNIFORM_BLOCKS, BUFFER_BLOCKS);
export const INTERFACE_BLOCKS = since(
  150,
  320,
  ...['shader_io_blocks', 'geometry_shader', 'tessellation_shader'].flatMap(extOrOes),
);
export const BLOCK_INSTANCE_NAMES = since(150, 300);
/** GL_EXT_separate_shader_objects has `gl_Position` and `gl_PointSize` redeclared alone, for want of blocks. */
export const LOOSE_PER_VERTEX_OUTPUTS = withExtension('GL_EXT_separate_shader_objects');
