import { lazy } from '@tepui/base';
import { Token } from '../lexer/token';
import { type Availability, all, always, before, NEVER, since, withExtension } from './availability';
import {
  ATOMIC_COUNTERS,
  BUFFER_BLOCKS,
  COMPUTE_SHADERS,
  DEMOTION,
  DESKTOP,
  DOUBLE_TYPES,
  ES_3,
  extOrOes,
  GPU_SHADER_4,
  GPU_SHADER_4_OR_130,
  GPU_SHADER_5,
  IMAGES,
  MEMORY_SCOPES,
  MESH_SHADERS,
  MULTISAMPLE_ARRAYS,
  MULTISAMPLE_TEXTURES,
  NONUNIFORM,
  PRECISION_QUALIFIERS,
  RAY_TRACING,
  SAMPLE_INTERPOLATION,
  SINCE_120,
  SINCE_130,
  TESSELLATION_SHADERS,
} from './capabilities';
import { isAvailable, type Language } from './language';

/** GLSL 4.60 §3.6, and the same section of each earlier version. */
export interface Keyword {
  readonly kind: Token;
  readonly availability: Availability;
  /** Where it is not available, it is an error here, and an ordinary name elsewhere. */
  readonly reserved: Availability;
}

export const never: Availability = { kind: 'any', parts: [] };

/** `sampler2D` becomes `sampler2D isampler2D usampler2D`. */
export function ofEachScalar(names: string): string {
  return names.replace(/\w+/g, '$& i$& u$&');
}

function ofEachInteger(names: string): string {
  return names.replace(/\w+/g, 'i$& u$&');
}

/** `vec` becomes `vec2 vec3 vec4`. */
export function ofEachSize(names: string): string {
  return names.replace(/\w+/g, '$&2 $&3 $&4');
}

function withTwins(gl: number, es: number, name: string, ...others: string[]): Availability {
  return since(gl, es, ...extOrOes(name), ...others);
}

/** All but the types of extensions and of Vulkan GLSL, which are plain names in ES 1.00 and 3.00. */
export const earlyKeywords = /* @__PURE__ */ lazy((): ReadonlyMap<string, Keyword> => {
  const keywords = new Map<string, Keyword>();
  const add = (kind: Token, names: string, availability: Availability, reserved: Availability = never): void => {
    for (const name of names.split(' ')) keywords.set(name, { kind, availability, reserved });
  };
  const type = (names: string, availability: Availability, reserved?: Availability): void =>
    add(Token.TypeName, names, availability, reserved);
  const qualifier = (names: string, availability: Availability, reserved?: Availability): void =>
    add(Token.Qualifier, names, availability, reserved);
  const reserve = (names: string, where: Availability): void => add(Token.Reserved, names, never, where);

  const LOAD_STORE = 'GL_ARB_shader_image_load_store';
  const SHADER_4 = 'GL_EXT_gpu_shader4';
  const STORAGE = 'GL_ARB_shader_storage_buffer_object';

  add(Token.Struct, 'struct', always);
  add(Token.True, 'true', always);
  add(Token.False, 'false', always);
  add(Token.If, 'if', always);
  add(Token.Else, 'else', always);
  add(Token.For, 'for', always);
  add(Token.While, 'while', always);
  add(Token.Do, 'do', always);
  add(Token.Return, 'return', always);
  add(Token.Jump, 'break continue discard', always);
  add(Token.Jump, 'demote', DEMOTION);
  add(Token.Jump, 'terminateInvocation', withExtension('GL_EXT_terminate_invocation'));
  add(Token.Switch, 'switch', SINCE_130, always);
  add(Token.Default, 'default', SINCE_130, always);
  add(Token.Case, 'case', SINCE_130);
  add(Token.Precision, 'precision', PRECISION_QUALIFIERS, since(120, 100));
  add(Token.Subroutine, 'subroutine', since(400, NEVER, 'GL_ARB_shader_subroutine'), ES_3);
  add(
    Token.Layout,
    'layout',
    since(
      140,
      300,
      'GL_ARB_explicit_attrib_location',
      'GL_ARB_explicit_uniform_location',
      'GL_ARB_uniform_buffer_object',
      'GL_ARB_fragment_coord_conventions',
      'GL_ARB_shading_language_420pack',
      'GL_ARB_separate_shader_objects',
      'GL_EXT_separate_shader_objects',
      'GL_ARB_conservative_depth',
      'GL_AMD_conservative_depth',
      'GL_ARB_compute_shader',
      'GL_ARB_shader_atomic_counters',
      'GL_OVR_multiview',
      'GL_EXT_shader_framebuffer_fetch_non_coherent',
      'GL_ARB_bindless_texture',
      'GL_ARB_post_depth_coverage',
      'GL_EXT_post_depth_coverage',
      LOAD_STORE,
      STORAGE,
    ),
  );

  qualifier('const in out inout uniform', always);
  qualifier('attribute varying', before(NEVER, 300), always);
  qualifier('highp mediump lowp', PRECISION_QUALIFIERS, since(120, 100));
  qualifier('invariant', since(120, 100));
  qualifier('centroid', since(120, 300, SHADER_4));
  qualifier('smooth', SINCE_130);
  qualifier('flat', GPU_SHADER_4_OR_130, since(130, 100));
  qualifier('noperspective', since(130, NEVER, 'GL_NV_shader_noperspective_interpolation', SHADER_4), ES_3);
  for (const vendor of ['EXT', 'NV'])
    qualifier(`pervertex${vendor}`, withExtension(`GL_${vendor}_fragment_shader_barycentric`));
  qualifier('sample', SAMPLE_INTERPOLATION, ES_3);
  qualifier('patch', TESSELLATION_SHADERS, ES_3);
  qualifier('precise', GPU_SHADER_5, since(NEVER, 310));
  qualifier('buffer', BUFFER_BLOCKS);
  qualifier('shared', COMPUTE_SHADERS);
  qualifier('coherent restrict readonly writeonly', since(420, 310, LOAD_STORE, STORAGE), ES_3);
  qualifier('volatile', since(420, 310, LOAD_STORE, STORAGE), always);
  qualifier('devicecoherent queuefamilycoherent workgroupcoherent subgroupcoherent nonprivate', MEMORY_SCOPES);
  qualifier('shadercallcoherent', RAY_TRACING);
  qualifier('nonuniformEXT', NONUNIFORM);

  type(`void bool int float ${ofEachSize('vec bvec ivec mat')}`, always);
  type(ofEachSize('mat2x mat3x mat4x'), SINCE_120);
  type('uint', SINCE_130);
  type(ofEachSize('uvec'), GPU_SHADER_4_OR_130);
  // The parser reads `unsigned int` as `uint`.
  type('unsigned', GPU_SHADER_4, always);
  type(`double ${ofEachSize('dvec')}`, DOUBLE_TYPES, always);
  type(ofEachSize('dmat dmat2x dmat3x dmat4x'), DOUBLE_TYPES);
  type('atomic_uint', ATOMIC_COUNTERS, ES_3);

  qualifier('perprimitiveEXT taskPayloadSharedEXT', MESH_SHADERS);
  qualifier('rayPayloadEXT rayPayloadInEXT hitAttributeEXT callableDataEXT callableDataInEXT', RAY_TRACING);
  add(Token.Jump, 'ignoreIntersectionEXT terminateRayEXT', RAY_TRACING);

  type('sampler2D samplerCube', always);
  type('sampler1D sampler1DShadow', DESKTOP, always);
  type('sampler3D', since(110, 300, 'GL_OES_texture_3D'), always);
  type('sampler2DShadow', since(110, 300, 'GL_EXT_shadow_samplers'), always);
  type(`samplerCubeShadow ${ofEachInteger('sampler2D sampler3D samplerCube sampler2DArray')}`, GPU_SHADER_4_OR_130);
  type('sampler2DArray sampler2DArrayShadow', since(130, 300, 'GL_EXT_texture_array', SHADER_4));
  type('sampler1DArray sampler1DArrayShadow', since(130, NEVER, 'GL_EXT_texture_array', SHADER_4), ES_3);
  type(ofEachInteger('sampler1D sampler1DArray'), since(130, NEVER, SHADER_4), ES_3);
  type('sampler2DRect sampler2DRectShadow', since(140, NEVER, 'GL_ARB_texture_rectangle'), always);
  type(ofEachInteger('sampler2DRect'), since(140, NEVER, SHADER_4), ES_3);
  type('samplerBuffer', withTwins(140, 320, 'texture_buffer', SHADER_4), SINCE_130);
  type(ofEachInteger('samplerBuffer'), withTwins(140, 320, 'texture_buffer', SHADER_4), ES_3);
  type(ofEachScalar('sampler2DMS'), MULTISAMPLE_TEXTURES, ES_3);
  type(ofEachScalar('sampler2DMSArray'), MULTISAMPLE_ARRAYS, ES_3);
  type(
    `samplerCubeArrayShadow ${ofEachScalar('samplerCubeArray')}`,
    withTwins(400, 320, 'texture_cube_map_array', 'GL_ARB_texture_cube_map_array'),
    since(NEVER, 310),
  );
  type('samplerExternalOES', withExtension('GL_OES_EGL_image_external'));

  type(ofEachScalar('image2D image3D imageCube image2DArray'), IMAGES, SINCE_130);
  type(ofEachScalar('image1D image1DArray'), since(420, NEVER, LOAD_STORE), SINCE_130);
  type(ofEachScalar('image2DRect'), since(420, NEVER, LOAD_STORE), ES_3);
  type(ofEachScalar('imageBuffer'), withTwins(420, 320, 'texture_buffer', LOAD_STORE), SINCE_130);
  type(ofEachScalar('imageCubeArray'), withTwins(420, 320, 'texture_cube_map_array', LOAD_STORE), since(NEVER, 310));
  type(ofEachScalar('image2DMS image2DMSArray'), since(420, NEVER, LOAD_STORE), since(NEVER, 310));

  reserve(
    'asm class union enum typedef template this goto inline noinline public static extern external interface long ' +
      `short half fixed input output sampler3DRect sizeof cast namespace using ${ofEachSize('hvec fvec')}`,
    always,
  );
  reserve('packed', before(140, 300));
  reserve('row_major', all(since(130, NEVER), before(140, NEVER)));
  reserve('superp', since(130, 100));
  reserve('common partition active filter', SINCE_130);
  reserve(
    'image1DShadow image2DShadow image1DArrayShadow image2DArrayShadow',
    all(since(130, NEVER), before(420, NEVER)),
  );
  reserve('resource', since(420, 300));
  return keywords;
});

export function keywordKind(keyword: Keyword, language: Language): Token {
  if (isAvailable(keyword.availability, language)) return keyword.kind;
  return isAvailable(keyword.reserved, language) ? Token.Reserved : Token.Identifier;
}

/** A word that is only reserved is available nowhere, and nothing would allow it. */
export function availabilityOf(keyword: Keyword | undefined): Availability | undefined {
  return keyword?.kind === Token.Reserved ? undefined : keyword?.availability;
}
