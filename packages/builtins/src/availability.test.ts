import { builtinType } from '@tepui/glsl-ir';
import { explainUnavailable, isAvailable } from '@tepui/glsl-parser';
import { describe, expect, test } from 'vitest';
import { builtinLibrary, findSignature } from './index';

const APIS = ['vulkan', 'webgl1', 'webgl2'];

/** From words such as `300 es vertex OES_gpu_shader5`. The stage is `fragment` unless it is named. */
function language(description) {
  const [version, ...words] = description.split(' ');
  const es = words.includes('es');
  return {
    api: words.find((word) => APIS.includes(word)) ?? (es ? 'gles' : 'gl'),
    stage: words.find((word) => /^(vertex|tess|geometry|compute)/.test(word)) ?? 'fragment',
    version: Number(version),
    es,
    compatibility: !es && (Number(version) < 140 || words.includes('compatibility')),
    extensions: new Map(words.filter((word) => word.includes('_')).map((word) => [`GL_${word}`, 'enable'])),
  };
}

function signature(call) {
  const [name, ...types] = call.match(/\w+/g);
  return findSignature(name, types.map(builtinType));
}

function variable(name, description, limits = {}) {
  const dialect = language(description);
  const forms = builtinLibrary.variables(name).filter(({ availability }) => isAvailable(availability, dialect));
  return forms[0]?.create(dialect, { ...builtinLibrary.resourceLimits(dialect), ...limits });
}

describe('functions', () => {
  test.each([
    ['sinh(float)', '130', '120'],
    ['abs(int)', '300 es', '100 es'],
    ['sqrt(dvec2)', '150 ARB_gpu_shader_fp64', '330'],
    ['mix(ivec2, ivec2, bvec2)', '300 es EXT_shader_integer_mix', '440'],
    ['floatBitsToInt(float)', '330', '150'],
    ['fma(float, float, float)', '310 es OES_gpu_shader5', '310 es'],
    ['packSnorm2x16(vec2)', '420', '400'],
    ['packUnorm4x8(vec4)', '310 es', '300 es'],
    ['transpose(mat2)', '120', '110'],
    ['determinant(mat3)', '150', '140'],
    ['bitCount(uint)', '310 es', '330'],
    ['dFdx(float)', '100 es OES_standard_derivatives', '100 es'],
    ['fwidth(vec2)', '110', '110 vertex'],
    ['dFdxFine(float)', '450', '440'],
    ['interpolateAtCentroid(vec2)', '400', '400 vertex'],
    ['ftransform()', '150 vertex compatibility', '150 vertex'],
    ['noise2(vec3)', '110', '450 vulkan'],
    ['EmitVertex()', '150 geometry', '150 vertex'],
    ['barrier()', '400 tess-control', '400 tess-evaluation'],
    ['memoryBarrierShared()', '430 compute', '430'],
    ['anyInvocationARB(bool)', '330 ARB_shader_group_vote', '460'],
    ['atomicCounterAdd(atomic_uint, uint)', '460', '450'],
    ['atomicAdd(int, int)', '310 es', '420'],
    ['texture(sampler2D, vec2)', '300 es', '100 es'],
    ['texture(sampler2D, vec2, float)', '130', '130 vertex'],
    ['texture(samplerCubeArray, vec4)', '320 es', '310 es'],
    ['textureLod(samplerCubeShadow, vec4, float)', '300 es EXT_texture_shadow_lod', '460'],
    ['texture2D(sampler2D, vec2)', '100 es', '300 es'],
    ['texture2D(sampler2D, vec2)', '420 compatibility', '420'],
    ['texture2DLod(sampler2D, vec2, float)', '100 es vertex', '100 es'],
    ['texture2DLodEXT(sampler2D, vec2, float)', '100 es EXT_shader_texture_lod', '100 es'],
    ['shadow2D(sampler2DShadow, vec3)', '110', '100 es'],
    ['textureGather(sampler2D, vec2, int)', '400', '130 ARB_texture_gather'],
    ['texelFetch(texture2D, ivec2, int)', '450 vulkan EXT_samplerless_texture_functions', '450 vulkan'],
    ['subpassLoad(subpassInput)', '450 vulkan', '450 vulkan vertex'],
    ['imageAtomicAdd(uimage2D, ivec2, uint)', '320 es', '310 es'],
  ])('%s is in %s but not in %s', (call, has, lacks) => {
    const { availability } = signature(call);
    expect([has, lacks].map((description) => isAvailable(availability, language(description)))).toEqual([true, false]);
  });

  test.each([
    'textureProj(sampler2DArray, vec4)',
    'textureOffset(samplerCube, vec3, ivec3)',
    'textureLod(sampler2DRect, vec2, float)',
    'texelFetch(samplerCube, ivec3, int)',
    'textureGather(sampler3D, vec3)',
    'imageAtomicAnd(image2D, ivec2, float)',
    'sin(double)',
  ])('%s is in no version', (call) => expect(signature(call)).toBeUndefined());

  test.each(['textureCubeProj', 'constructor', '__proto__'])('%s is no function', (name) => {
    expect(builtinLibrary.overloads(name)).toBeUndefined();
  });

  test('one that is unavailable says what it needs', () => {
    expect(explainUnavailable(signature('textureGather(sampler2D, vec2)').availability, language('330'))).toBe(
      'needs GLSL 4.00, ES 3.10, GL_ARB_texture_gather or GL_ARB_gpu_shader5',
    );
  });

  test('a texture function says what each argument is for', () => {
    expect(signature('texture2DProjGradEXT(sampler2D, vec4, vec2, vec2)')).toMatchObject({
      operation: 'textureProjGrad',
      texture: { action: 'sample', projective: true, roles: ['sampler', 'coordinate', 'ddx', 'ddy'] },
    });
  });

  test('no two overloads of a name have the same parameters', () => {
    for (const name of builtinLibrary.names(language('460 compatibility'))) {
      const lists = (builtinLibrary.overloads(name) ?? []).map(({ parameters }) =>
        parameters.map(({ type }) => type.name).join(),
      );
      expect(new Set(lists).size, name).toBe(lists.length);
    }
  });
});

describe('variables', () => {
  test.each([
    ['gl_FragColor', '100 es', '300 es'],
    ['gl_FragDepth', '300 es', '100 es'],
    ['gl_FragDepthEXT', '100 es EXT_frag_depth', '100 es'],
    ['gl_VertexID', '130 vertex', '450 vertex vulkan'],
    ['gl_VertexIndex', '450 vertex vulkan', '450 vertex'],
    ['gl_DrawID', '300 es vertex ANGLE_multi_draw', '450 vertex'],
    ['gl_Position', '400 tess-evaluation', '400 tess-control'],
    ['gl_PointSize', '320 es geometry OES_geometry_point_size', '320 es geometry'],
    ['gl_CullDistance', '450', '440'],
    ['gl_PointCoord', '120', '110'],
    ['gl_SampleID', '400', '330'],
    ['gl_LightSource', '150 compatibility', '150'],
    ['gl_MaxVaryingVectors', '100 es', '300 es'],
    ['gl_MaxTessControlAtomicCounters', '150 ARB_shader_atomic_counters', '310 es'],
    ['gl_MaxGeometryImageUniforms', '420', '410'],
  ])('%s is in %s but not in %s', (name, has, lacks) => {
    expect([variable(name, has)?.name, variable(name, lacks)]).toEqual([name, undefined]);
  });

  test('precision follows the version', () => {
    const precisions = ['100 es', '300 es', '330'].map((version) => variable('gl_FragCoord', version).precision);
    expect(precisions).toEqual(['mediump', 'highp', 'none']);
  });

  test('gl_in has the members that the language has', () => {
    const members = (description) => variable('gl_in', description).type.element.fields.map(({ name }) => name);
    expect(members('320 es geometry')).toEqual(['gl_Position']);
    expect(members('150 geometry')).toEqual(['gl_Position', 'gl_PointSize', 'gl_ClipDistance']);
  });

  test("a caller's limit sets the constant and the arrays that it sizes", () => {
    expect(variable('gl_MaxDrawBuffers', '120', { gl_MaxDrawBuffers: 3 }).initializer.values).toEqual([3]);
    expect(variable('gl_FragData', '120', { gl_MaxDrawBuffers: 3 }).type.name).toBe('vec4[3]');
  });

  test('WebGL 1 has one colour output until the extension is enabled', () => {
    expect(variable('gl_FragData', '100 es webgl1').type.length).toBe(1);
    expect(variable('gl_FragData', '100 es webgl1 EXT_draw_buffers').type.length).toBe(8);
  });

  test('a state uniform has the type of its predeclared struct', () => {
    expect(variable('gl_Fog', '110').type).toBe(builtinLibrary.struct('gl_FogParameters', language('110')));
    expect(builtinLibrary.struct('gl_FogParameters', language('100 es'))).toBeUndefined();
  });
});
