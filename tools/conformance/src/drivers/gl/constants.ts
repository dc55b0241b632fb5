export const GL = {
  ACTIVE_ATTRIBUTES: 0x8b89,
  ACTIVE_UNIFORM_BLOCKS: 0x8a36,
  ACTIVE_UNIFORMS: 0x8b86,
  ARRAY_BUFFER: 0x8892,
  ATOMIC_COUNTER_BUFFER: 0x92c0,
  COLOR: 0x1800,
  COLOR_ATTACHMENT0: 0x8ce0,
  COLOR_BUFFER_BIT: 0x4000,
  COMPARE_REF_TO_TEXTURE: 0x884e,
  COMPILE_STATUS: 0x8b81,
  CULL_FACE: 0x0b44,
  DEPTH_ATTACHMENT: 0x8d00,
  DEPTH_BUFFER_BIT: 0x100,
  DEPTH_TEST: 0x0b71,
  FLOAT: 0x1406,
  FRAMEBUFFER: 0x8d40,
  INT: 0x1404,
  LINK_STATUS: 0x8b82,
  PACK_ALIGNMENT: 0x0d05,
  RENDERBUFFER: 0x8d41,
  SHADER_STORAGE_BUFFER: 0x90d2,
  STATIC_DRAW: 0x88e4,
  TEXTURE0: 0x84c0,
  TEXTURE_2D: 0x0de1,
  TEXTURE_BUFFER: 0x8c2a,
  TEXTURE_COMPARE_MODE: 0x884c,
  TEXTURE_CUBE_MAP: 0x8513,
  TEXTURE_CUBE_MAP_POSITIVE_X: 0x8515,
  TEXTURE_MAG_FILTER: 0x2800,
  TEXTURE_MIN_FILTER: 0x2801,
  TEXTURE_RECTANGLE: 0x84f5,
  TEXTURE_WRAP_R: 0x8072,
  TEXTURE_WRAP_S: 0x2802,
  TEXTURE_WRAP_T: 0x2803,
  UNIFORM_ARRAY_STRIDE: 0x8a3c,
  UNIFORM_BLOCK_DATA_SIZE: 0x8a40,
  UNIFORM_BLOCK_INDEX: 0x8a3a,
  UNIFORM_BUFFER: 0x8a11,
  UNIFORM_IS_ROW_MAJOR: 0x8a3e,
  UNIFORM_MATRIX_STRIDE: 0x8a3d,
  UNIFORM_OFFSET: 0x8a3b,
  UNPACK_ALIGNMENT: 0x0cf5,
  UNSIGNED_INT: 0x1405,
} as const;

function withEachTexel(names: string): string {
  return ['', 'i', 'u'].map((prefix) => names.replace(/\w+/g, `${prefix}$&`)).join(' ');
}

/** Runs of consecutive enumerants. */
const TYPE_RUNS: readonly (readonly [first: number, names: string])[] = [
  [0x1404, 'int uint float'],
  [0x140a, 'double'],
  [0x8b50, 'vec2 vec3 vec4 ivec2 ivec3 ivec4 bool bvec2 bvec3 bvec4 mat2 mat3 mat4'],
  [
    0x8b5d,
    'sampler1D sampler2D sampler3D samplerCube sampler1DShadow sampler2DShadow sampler2DRect sampler2DRectShadow',
  ],
  [0x8b65, 'mat2x3 mat2x4 mat3x2 mat3x4 mat4x2 mat4x3'],
  [
    0x8dc0,
    'sampler1DArray sampler2DArray samplerBuffer sampler1DArrayShadow sampler2DArrayShadow samplerCubeShadow uvec2 uvec3 uvec4',
  ],
  [
    0x8dc9,
    'isampler1D isampler2D isampler3D isamplerCube isampler2DRect isampler1DArray isampler2DArray isamplerBuffer',
  ],
  [
    0x8dd1,
    'usampler1D usampler2D usampler3D usamplerCube usampler2DRect usampler1DArray usampler2DArray usamplerBuffer',
  ],
  [0x8f46, 'dmat2 dmat3 dmat4 dmat2x3 dmat2x4 dmat3x2 dmat3x4 dmat4x2 dmat4x3'],
  [0x8ffc, 'dvec2 dvec3 dvec4'],
  [0x900c, 'samplerCubeArray samplerCubeArrayShadow isamplerCubeArray usamplerCubeArray'],
  [
    0x904c,
    withEachTexel(
      'image1D image2D image3D image2DRect imageCube imageBuffer image1DArray image2DArray imageCubeArray image2DMS image2DMSArray',
    ),
  ],
  [0x9108, `${withEachTexel('sampler2DMS')} ${withEachTexel('sampler2DMSArray')}`],
  [0x92db, 'atomic_uint'],
];

const TYPE_NAMES = new Map(TYPE_RUNS.flatMap(([first, names]) => names.split(' ').map((name, i) => [first + i, name])));

/** GLSL's name for a type that GL reports. */
export function typeName(type: number): string {
  return TYPE_NAMES.get(type) ?? `0x${type.toString(16)}`;
}
