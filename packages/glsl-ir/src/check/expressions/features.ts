/** Where each rule of expressions, statements and functions applies. */

import { all, any, before, inApi, NEVER, since, withExtension } from '@tepui/glsl-parser';
import {
  DESKTOP,
  DESKTOP_GPU_SHADER_5,
  EXPLICIT_TYPES,
  extOrOes,
  GPU_SHADER_4_OR_130,
  GPU_SHADER_5,
  NONUNIFORM,
  NOT_VULKAN,
  SINCE_120,
  SINCE_130,
  VULKAN,
} from '@tepui/glsl-parser/conditions';
import { ALL_BUT_110, DESKTOP_420, ES, ES_100, GLSL_110 } from '../features';

// The rules that hold exactly where a shared condition does.
export const BUILTIN_REDEFINITION = DESKTOP;
export const MEMBER_INTERPOLANTS = DESKTOP;
export const VARIABLE_IMAGE_INDEX = DESKTOP;
export const VARIABLE_BUFFER_BLOCK_INDEX = DESKTOP_GPU_SHADER_5;
export const VARIABLE_GATHER_OFFSET = GPU_SHADER_5;
export const VARIABLE_UNIFORM_BLOCK_INDEX = GPU_SHADER_5;
export const VARIABLE_UNSIZED_RESOURCE_INDEX = /* @__PURE__ */ all(VULKAN, NONUNIFORM);
export const ARRAY_VALUES = SINCE_120;
export const INTEGER_OPERATORS = GPU_SHADER_4_OR_130;
export const SWITCH_STATEMENTS = SINCE_130;
export const SAMPLER_CONSTRUCTORS = VULKAN;

const PACK_420 = 'GL_ARB_shading_language_420pack';
const MESA_INTEGERS = 'GL_MESA_shader_integer_functions';
const ES_CONVERSIONS = 'GL_EXT_shader_implicit_conversions';

export const PRECISION_MATTERS = ES;

// Constant expressions
export const CONSTANT_BUILTIN_CALLS = ALL_BUT_110;
export const CONSTANT_SEQUENCES = before(120, 300);

// Implicit conversions
export const CONVERSION_TO_FLOAT = since(120, NEVER, ES_CONVERSIONS);
export const CONVERSION_TO_UINT = since(400, NEVER, 'GL_ARB_gpu_shader5', MESA_INTEGERS, ES_CONVERSIONS);
export const CONVERSION_OF_RETURN_VALUES = since(420, NEVER, PACK_420, ES_CONVERSIONS);
export const RANKED_OVERLOADS = /* @__PURE__ */ any(
  /* @__PURE__ */ since(400, NEVER, 'GL_ARB_gpu_shader5', 'GL_ARB_gpu_shader_fp64', MESA_INTEGERS, ES_CONVERSIONS),
  EXPLICIT_TYPES,
);

export const STRUCT_VALUES_WITH_ARRAYS = since(110, 300);
/** No specification has it, but desktop drivers do, and geometry shaders rely on it. */
export const BLOCK_COPIES = /* @__PURE__ */ inApi('gl');
export const MATRIX_FROM_MATRIX = ALL_BUT_110;
export const INITIALIZER_LISTS = DESKTOP_420;
export const SCALAR_SWIZZLES = DESKTOP_420;

// The length method
/** On the desktop the length is a constant even so, and the operand's side effects are undefined. */
export const LENGTH_EVALUATES_OPERAND = ES;
export const VECTOR_LENGTH = DESKTOP_420;
/** The linker gives the length, so not in Vulkan GLSL, where a shader is complete by itself. */
export const UNSIZED_ARRAY_LENGTH = /* @__PURE__ */ all(
  NOT_VULKAN,
  /* @__PURE__ */ since(430, NEVER, 'GL_ARB_shader_storage_buffer_object'),
);

// Indexing with something other than a constant
export const VARIABLE_SAMPLER_INDEX = any(
  since(400, 320, 'GL_ARB_gpu_shader5', ...extOrOes('gpu_shader5'), 'GL_ARB_bindless_texture'),
  before(130, 300),
);

export const VARIABLE_COUNTER_INDEX = since(110, 320, 'GL_ARB_gpu_shader5', ...extOrOes('gpu_shader5'));

export const VARIABLE_FRAGMENT_OUTPUT_INDEX = before(NEVER, 300);

// Arguments of built-in functions
export const VARIABLE_TEXEL_OFFSET = withExtension('GL_EXT_texture_offset_non_const');
export const SWIZZLED_INTERPOLANTS = since(440, NEVER);

/** ES 1.00 section 4.2.2 nests a function's body in the scope of its parameters. Browsers do not. */
export const NESTED_FUNCTION_BODY = all(ES_100, inApi('gles'));

// Functions
export const LOCAL_PROTOTYPES = GLSL_110;
export const REPEATED_PROTOTYPES = since(110, 300);
export const FUNCTIONS_HIDE_BUILTINS = before(130, 0);
export const BUILTIN_OVERLOADING = before(NEVER, 300);

/** Every grammar has them in a definition, but piglit expects the first desktop versions to refuse them. */
export const UNNAMED_PARAMETERS = since(130, 100);
/** In GLSL 1.10 a whole array is not an l-value. */
export const ARRAY_OUT_PARAMETERS = ALL_BUT_110;
export const DROPPING_RESTRICT = /* @__PURE__ */ since(420, 310);
