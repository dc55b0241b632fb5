/** Each sampling function on each kind of texture. */
import { afterAll, describe, test } from 'vitest';
import { closeDrivers } from '../index';
import { noise } from '../testing/noise';
import { expectSameValues } from '../testing/same-values';

afterAll(closeDrivers);

// On these textures a pixel's step in `uv` chooses level 1, and these gradients level 2.
const GRAD_2D = 'vec2(0.5, 0), vec2(0, 0.5)';
const GRAD_3D = 'vec3(0.5, 0, 0), vec3(0, 0.5, 0)';

const PLANE_AT_LEVEL = [
  'textureLod(map, uv, 0.0)',
  'textureLod(map, uv * 3.0 - 1.0, 1.0)',
  'textureLod(map, uv, 9.0)',
  'textureLod(map, uv, -2.0)',
  'textureLodOffset(map, uv, 1.0, ivec2(-8, 7))',
  'textureProjLod(map, vec3(uv, 2), 0.0)',
  'textureProjLodOffset(map, vec4(uv, 7, 2), 1.0, ivec2(1, -1))',
  `textureGrad(map, uv, ${GRAD_2D})`,
  'textureGrad(map, uv, vec2(0), vec2(0))',
  `textureGradOffset(map, uv, ${GRAD_2D}, ivec2(1, 0))`,
  `textureProjGrad(map, vec4(uv * 2.0, 7, 2), ${GRAD_2D})`,
  `textureProjGradOffset(map, vec3(uv * 2.0, 2), ${GRAD_2D}, ivec2(0, 1))`,
  'texelFetch(map, ivec2(uv * 4.0), 1)',
  'texelFetchOffset(map, ivec2(uv * 4.0) + 1, 0, ivec2(2, -1))',
  'textureSize(map, 0), textureSize(map, int(uv.x + 2.0)) - 5',
];
const PLANE = [
  'texture(map, uv)',
  'texture(map, 1.0 - uv * 0.5)',
  'textureOffset(map, uv, ivec2(1, -2))',
  'textureProj(map, vec3(uv, 2))',
  'textureProj(map, vec4(uv, 7, -2))',
  'textureProjOffset(map, vec3(uv * 2.0, 2), ivec2(-1, 1))',
];
const PLANE_WITH_BIAS = [
  'texture(map, uv, 1.0)',
  'texture(map, uv, -1.0)',
  'textureOffset(map, uv, ivec2(1, 0), 1.0)',
  'textureProj(map, vec3(uv, 2), 1.0)',
  'textureProjOffset(map, vec4(uv, 7, 2), ivec2(0, 1), 2.0)',
];

describe.each([
  ['', 'color'],
  ['i', 'int'],
  ['u', 'uint'],
] as const)('%ssampler', (prefix, kind) => {
  const scene = (shape, size, options = {}) => ({
    code: `uniform highp ${prefix}sampler${shape} map;`,
    job: { textures: { map: noise(shape, size, { kind, ...options }) } },
  });

  test('2D', () => expectSameValues([...PLANE, ...PLANE_WITH_BIAS, ...PLANE_AT_LEVEL], scene('2D', [8, 8])));

  test('2D in the vertex stage reads level 0 unless told otherwise', () =>
    expectSameValues([...PLANE, ...PLANE_AT_LEVEL], { ...scene('2D', [8, 8]), stage: 'vertex' }));

  test('3D', () =>
    expectSameValues(
      [
        'texture(map, vec3(uv, 0.7))',
        'texture(map, vec3(0.3, uv), -1.0)',
        'textureOffset(map, vec3(uv, 0.7), ivec3(1, -1, 2))',
        'textureProj(map, vec4(uv, 0.7, 2))',
        'textureLod(map, vec3(uv, uv.x - 2.0), 2.0)',
        'textureProjLodOffset(map, vec4(uv, 0.7, 2), 1.0, ivec3(0, 1, -1))',
        `textureGrad(map, vec3(uv, 0.7), ${GRAD_3D})`,
        'texelFetchOffset(map, ivec3(uv * 3.0, 1), 1, ivec3(0, 0, 2))',
        'textureSize(map, 1), 0',
      ],
      scene('3D', [8, 8, 8], { volume: true }),
    ));

  test('2DArray rounds and clamps the layer', () =>
    expectSameValues(
      [
        'texture(map, vec3(uv, 1))',
        'texture(map, vec3(uv, 0.6), 1.0)',
        'texture(map, vec3(uv, uv.x * 9.0 - 3.0))',
        'texture(map, vec3(uv, -1))',
        'texture(map, vec3(uv, 70))',
        'texture(map, vec3(uv, int(uv.y * 8.0) - 3))',
        'textureOffset(map, vec3(uv, 1.4), ivec2(1, 2))',
        'textureLodOffset(map, vec3(uv, 2), 0.0, ivec2(-3, 2))',
        `textureGradOffset(map, vec3(uv, 2), ${GRAD_2D}, ivec2(1, 0))`,
        'texelFetchOffset(map, ivec3(uv * 3.0, 2), 1, ivec2(1, 0))',
        'textureSize(map, 1), 0',
      ],
      scene('2DArray', [8, 8, 3]),
    ));

  test('Cube', () => {
    const faces = ['1, p', '-1, p', 'p.x, 1, p.y', 'p.x, -1, p.y', 'p, 1', 'p, -1'];
    const { code, job } = scene('Cube', [4, 4, 6], { wrap: 'clamp' });
    return expectSameValues(
      [
        ...faces.map((face) => `textureLod(map, 3.0 * vec3(${face}), 0.0)`),
        'texture(map, vec3(p, 1))',
        'texture(map, vec3(p, 1), 1.0)',
        'textureLod(map, vec3(p, 1), 1.0)',
        'textureGrad(map, vec3(p, 1), vec3(1, 0, 0), vec3(0, 1, 0))',
        'textureSize(map, 0), textureSize(map, 1)',
      ],
      { code: `\n#define p (uv * 2.0 - 1.0)\n${code}`, job },
    );
  });

  test('CubeArray', () =>
    expectSameValues(
      [
        'textureLod(map, vec4(uv * 2.0 - 1.0, 1, 1), 0.0)',
        'textureLod(map, vec4(-1, uv * 2.0 - 1.0, uv.x * 4.0 - 1.0), 1.0)',
        'texture(map, vec4(uv.x - 0.5, 1, uv.y - 0.5, 0.7))',
        'textureSize(map, 1), 0',
      ],
      { ...scene('CubeArray', [4, 4, 12], { wrap: 'clamp' }), version: '320 es' },
    ));

  test('textureGather', () =>
    expectSameValues(
      [
        'textureGather(map, uv + 0.03)',
        'textureGather(map, uv * 2.0, 3)',
        'textureGatherOffset(map, uv + 0.03, ivec2(-2, 1), 1)',
        'textureGatherOffset(map, uv + 0.03, ivec2(uv * 5.0) - 2, 2)',
        'textureGatherOffset(map, uv + 0.03, ivec2(-8, 7))',
        'textureGatherOffsets(map, uv + 0.03, ivec2[](ivec2(0), ivec2(1, 2), ivec2(-3, 0), ivec2(2, -1)), 1)',
        'textureGather(layers, vec3(uv + 0.03, 1), 2)',
        'textureGather(cube, vec3(uv - 0.5, -1), 1)',
      ],
      {
        version: '450',
        code: `uniform ${prefix}sampler2D map; uniform ${prefix}sampler2DArray layers; uniform ${prefix}samplerCube cube;`,
        job: {
          textures: {
            map: noise('map', [8, 8], { kind, mipmaps: false }),
            layers: noise('layers', [8, 8, 2], { kind, mipmaps: false }),
            cube: noise('cube', [8, 8, 6], { kind, mipmaps: false, wrap: 'clamp' }),
          },
        },
      },
    ));

  test("desktop GL's 1D, rectangle and buffer textures", () =>
    expectSameValues(
      [
        'texture(line, uv.x)',
        'textureProj(line, vec2(uv.x, 2), 1.0)',
        'textureLodOffset(line, uv.x, 0.0, -3)',
        'textureGrad(line, uv.x, 0.5, 0.0)',
        'texelFetchOffset(line, int(uv.x * 3.0), 1, 1)',
        'texture(lines, vec2(uv.x, uv.y * 3.0))',
        'texelFetch(lines, ivec2(uv * 3.0), 0)',
        'textureSize(line, 1), textureSize(lines, 1), textureQueryLevels(line)',
        'texture(rectangle, uv * 5.0)',
        'textureProjOffset(rectangle, vec3(uv * 5.0, 2), ivec2(1, 0))',
        'texelFetch(rectangle, ivec2(uv * 3.0))',
        'texelFetch(list, int(uv.x * 7.0))',
        'textureSize(rectangle), textureSize(list), 0',
      ],
      {
        version: '450',
        code: `uniform ${prefix}sampler1D line; uniform ${prefix}sampler1DArray lines;
          uniform ${prefix}sampler2DRect rectangle; uniform ${prefix}samplerBuffer list;`,
        job: {
          textures: {
            line: noise('line', [8], { kind }),
            lines: noise('lines', [8, 1, 3], { kind }),
            rectangle: noise('rectangle', [5, 3], { kind, mipmaps: false, wrap: 'clamp' }),
            list: noise('list', [7], { kind, mipmaps: false }),
          },
        },
      },
    ));
});

test.each([
  ['clamp', 'clamp-to-edge'],
  ['mirror', 'mirror-repeat'],
] as const)('an integer texture can %s in WGSL', (wrap, integerTextureWrap) =>
  expectSameValues(['texture(map, uv * 5.0 - 2.0)', 'textureOffset(map, uv, ivec2(-4, 3))'], {
    code: 'uniform usampler2D map;',
    job: { textures: { map: noise('map', [3, 5], { kind: 'uint', mipmaps: false, wrap }) } },
    targets: ['wgsl'],
    emit: { integerTextureWrap },
  }),
);

test('filtering blends texels and levels', () =>
  expectSameValues(['texture(map, uv * 0.3)', 'textureLod(map, uv, 1.5)', 'textureLodOffset(map, uv, 0.0, ivec2(3))'], {
    code: 'uniform sampler2D map;',
    job: { textures: { map: noise('map', [8, 8], { filter: 'linear' }) } },
  }));

test('textureQueryLod and textureQueryLevels', () =>
  expectSameValues(['textureQueryLod(map, uv), textureQueryLod(map, uv / 4.0)', 'textureQueryLevels(map)'], {
    version: '450',
    code: 'uniform sampler2D map;',
    job: { textures: { map: noise('map', [8, 8], { filter: 'linear' }) } },
  }));

describe('shadow samplers', () => {
  const depth = (size, options = {}) => noise('depth', size, { kind: 'depth', mipmaps: false, ...options });
  const AT_LEVEL_ZERO = [
    'texture(plane, vec3(uv, 0.3))',
    'textureOffset(plane, vec3(uv, 0.3), ivec2(1, -2))',
    'textureProj(plane, vec4(uv, 0.6, 2))',
    'textureProjOffset(plane, vec4(uv, 0.6, 2), ivec2(2, 1))',
    'textureLod(plane, vec3(uv, 0.3), 0.0)',
    'textureProjLodOffset(plane, vec4(uv, 0.6, 2), 0.0, ivec2(1))',
    'textureGrad(plane, vec3(uv, 0.3), vec2(0), vec2(0))',
    'texture(layers, vec4(uv, 1.3, 0.3))',
    'textureGradOffset(layers, vec4(uv, 2, 0.3), vec2(0), vec2(0), ivec2(1, 0))',
    'texture(cube, vec4(uv * 2.0 - 1.0, -1, 0.3))',
  ];
  const code = 'uniform sampler2DShadow plane; uniform sampler2DArrayShadow layers; uniform samplerCubeShadow cube;';
  const job = {
    textures: { plane: depth([8, 8]), layers: depth([8, 8, 3]), cube: depth([4, 4, 6], { wrap: 'clamp' }) },
  };

  test('compare with the last coordinate, after projection', () =>
    expectSameValues(
      [...AT_LEVEL_ZERO, 'texture(plane, vec3(uv, 0.5), 1.0)', 'textureSize(layers, 0), textureSize(cube, 0).x'],
      { code, job },
    ));

  test('work in the vertex stage', () =>
    expectSameValues(
      AT_LEVEL_ZERO.map(
        (lookup) => `${lookup}, ${lookup.replace(/0\.[36]/, '0.0')}, ${lookup.replace(/0\.[36]/, '0.7')}, 2`,
      ),
      { code, job, stage: 'vertex' },
    ));

  test('filter the results of comparing', () =>
    expectSameValues(['texture(plane, vec3(uv, 0.5))'], {
      code,
      job: { textures: { plane: depth([3, 3], { filter: 'linear' }) } },
    }));

  test('gather', () =>
    expectSameValues(
      [
        'textureGather(plane, uv + 0.03, 0.5)',
        'textureGatherOffset(plane, uv + 0.03, 0.5, ivec2(uv * 4.0))',
        'textureGather(layers, vec3(uv + 0.03, 1), 0.5)',
        'texture(cubes, vec4(1, uv * 2.0 - 1.0, 1), 0.5), 2, 0, 0',
      ],
      {
        version: '320 es',
        code: `${code} uniform highp samplerCubeArrayShadow cubes;`,
        job: { textures: { ...job.textures, cubes: depth([4, 4, 12], { wrap: 'clamp' }) } },
      },
    ));

  test('give a colour through the old names', () =>
    expectSameValues(
      [
        'shadow2D(plane, vec3(uv, 0.5))',
        'shadow2DProj(plane, vec4(uv, 1, 2))',
        'shadow1D(line, vec3(uv.x, 9, 0.5))',
        'uv, 0, 1',
      ],
      {
        version: '120',
        code: 'uniform sampler2DShadow plane; uniform sampler1DShadow line;',
        job: { textures: { plane: depth([8, 8]), line: depth([8]) } },
      },
    ));
});

describe('the old names', () => {
  const code = 'uniform highp sampler2D map; uniform highp samplerCube cube;';
  const textures = { map: noise('map', [8, 8]), cube: noise('cube', [4, 4, 6], { wrap: 'clamp' }) };

  test('of ES 1.00', () =>
    expectSameValues(
      [
        'texture2D(map, uv)',
        'texture2D(map, uv, 1.0)',
        'texture2DProj(map, vec3(uv, 2))',
        'texture2DProj(map, vec4(uv, 7, 2), 1.0)',
        'textureCube(cube, vec3(uv * 2.0 - 1.0, 1))',
        'texture2DLodEXT(map, uv, 2.0)',
        'texture2DProjLodEXT(map, vec3(uv, 2), 1.0)',
        `texture2DGradEXT(map, uv, ${GRAD_2D})`,
        `texture2DProjGradEXT(map, vec4(uv * 2.0, 7, 2), ${GRAD_2D})`,
        'textureCubeLodEXT(cube, vec3(uv * 2.0 - 1.0, 1), 1.0)',
      ],
      {
        api: 'webgl1',
        extensions: ['GL_EXT_shader_texture_lod'],
        version: '100',
        code: `#extension GL_EXT_shader_texture_lod : require\n${code}`,
        job: { textures },
      },
    ));

  test('of ES 1.00, in the vertex stage', () =>
    expectSameValues(
      [
        'texture2D(map, uv)',
        'texture2DLod(map, uv, 1.0)',
        'texture2DProjLod(map, vec3(uv, 2), 2.0)',
        'textureCubeLod(cube, vec3(uv, 1), 1.0)',
      ],
      { version: '100', stage: 'vertex', code, job: { textures } },
    ));

  test('of GLSL 1.10', () =>
    expectSameValues(
      [
        'texture1D(line, uv.x)',
        'texture1DProj(line, vec4(uv.x, 7, 7, 2))',
        'texture3DProj(volume, vec4(uv, 0.7, 2))',
        'texture2DRect(rectangle, uv * 4.0)',
      ],
      {
        version: '110',
        code: 'uniform sampler1D line; uniform sampler3D volume; uniform sampler2DRect rectangle;',
        job: {
          textures: {
            line: noise('line', [8]),
            volume: noise('volume', [8, 8, 8], { volume: true }),
            rectangle: noise('rectangle', [5, 3], { mipmaps: false, wrap: 'clamp' }),
          },
        },
      },
    ));

  // No driver here can make an external image, so the reference reads the same texels through `sampler2D`.
  test('an external texture is read as a 2D one', () =>
    expectSameValues(
      [
        ['texture2D(video, uv)', 'texture2D(map, uv)'],
        ['texture2DProj(video, vec3(uv, 2))', 'texture2DProj(map, vec3(uv, 2))'],
      ],
      {
        version: '100',
        code: `#extension GL_OES_EGL_image_external : require\nuniform highp samplerExternalOES video; ${code}`,
        job: {
          textures: {
            map: noise('frame', [8, 8], { mipmaps: false }),
            video: noise('frame', [8, 8], { mipmaps: false }),
          },
        },
        targets: ['wgsl', 'spirv'],
      },
    ));
});
