/** The macros by which three.js tells a shader about its material, its mesh and the scene. */
import { lazy } from '@tepui/base';
import type { Stage } from '@tepui/compiler';
import type { ThreeParameters, Values } from '../dialect';

/** `true` defines the macro as nothing, and a string as itself. */
type Rule = (parameters: ThreeParameters) => boolean | string;

interface Scope {
  stage?: Stage;
  since?: number;
  /** The last release that has it. */
  until?: number;
}

type Row = [macro: string, rule: Rule, scope?: Scope];

const on =
  (...names: string[]): Rule =>
  (parameters) =>
    names.every((name) => parameters[name]);
const anyOf =
  (...names: string[]): Rule =>
  (parameters) =>
    names.some((name) => parameters[name]);
const smooth =
  (name: string): Rule =>
  (parameters) =>
    Boolean(parameters[name] && !parameters.flatShading);
const valueIf =
  (condition: string, name: string, suffix = ''): Rule =>
  (parameters) =>
    Boolean(parameters[condition]) && `${parameters[name]}${suffix}`;
const choice =
  (condition: string, name: string, values: readonly unknown[]): Rule =>
  (parameters) =>
    Boolean(parameters[condition]) && values.includes(parameters[name]);

const vertex = { stage: 'vertex' } as const;
const fragment = { stage: 'fragment' } as const;

/** Each has a macro `USE_NAME` and, from r151, `NAME_UV` for its texture coordinates. */
export const MAPS = {
  map: 'MAP',
  alphaMap: 'ALPHAMAP',
  lightMap: 'LIGHTMAP',
  aoMap: 'AOMAP',
  emissiveMap: 'EMISSIVEMAP',
  bumpMap: 'BUMPMAP',
  normalMap: 'NORMALMAP',
  displacementMap: 'DISPLACEMENTMAP',
  metalnessMap: 'METALNESSMAP',
  roughnessMap: 'ROUGHNESSMAP',
  specularMap: 'SPECULARMAP',
};

/** The values of three.js's constants. */
const SHADOWS = { basic: 0, pcf: 1, pcfSoft: 2, vsm: 3 };
const MAPPINGS = { cubeRefraction: 302, cubeUv: 306 };
const COMBINE = { multiply: 0, mix: 1, add: 2 };

function environmentRows(): Row[] {
  const refracts = choice('envMap', 'envMapMode', [MAPPINGS.cubeRefraction]);
  const isCubeUv = choice('envMap', 'envMapMode', [MAPPINGS.cubeUv]);
  const blends = choice('envMap', 'combine', Object.values(COMBINE));
  const cubeUv =
    (value: (height: number) => string): Rule =>
    ({ envMapCubeUVHeight: height }) =>
      typeof height === 'number' && value(height);
  return [
    ['USE_ENVMAP', on('envMap')],
    ['ENVMAP_MODE_REFRACTION', refracts],
    ['ENVMAP_MODE_REFLECTION', (p) => Boolean(p.envMap) && !refracts(p)],
    ['ENVMAP_TYPE_CUBE', (p) => Boolean(p.envMap) && !isCubeUv(p) && !p.envMapPMREM, fragment],
    ['ENVMAP_TYPE_CUBE_UV', isCubeUv, { until: 186, ...fragment }],
    ['ENVMAP_TYPE_PMREM', on('envMapPMREM'), fragment],
    ['ENVMAP_MAX_LOD', valueIf('envMapPMREM', 'envMapMaxLod', '.0'), fragment],
    ['ENVMAP_SIZE', valueIf('envMapPMREM', 'envMapSize', '.0'), fragment],
    ['CUBEUV_TEXEL_WIDTH', cubeUv((height) => `${1 / (3 * Math.max(height / 4, 112))}`), fragment],
    ['CUBEUV_TEXEL_HEIGHT', cubeUv((height) => `${1 / height}`), fragment],
    ['CUBEUV_MAX_MIP', cubeUv((height) => `${Math.log2(height) - 2}.0`), fragment],
    ['ENVMAP_BLENDING_MULTIPLY', choice('envMap', 'combine', [COMBINE.multiply]), fragment],
    ['ENVMAP_BLENDING_MIX', choice('envMap', 'combine', [COMBINE.mix]), fragment],
    ['ENVMAP_BLENDING_ADD', choice('envMap', 'combine', [COMBINE.add]), fragment],
    ['ENVMAP_BLENDING_NONE', (p) => Boolean(p.envMap) && !blends(p), fragment],
  ];
}

function meshRows(): Row[] {
  return [
    ['USE_INSTANCING', on('instancing'), vertex],
    ['USE_INSTANCING_COLOR', on('instancingColor'), vertex],
    ['USE_INSTANCING_MORPH', on('instancingMorph'), { since: 162, ...vertex }],
    ['USE_BATCHING', on('batching'), { since: 159, ...vertex }],
    ['USE_BATCHING_COLOR', on('batchingColor'), { since: 165, ...vertex }],
    ['USE_SKINNING', on('skinning'), vertex],
    ['USE_MORPHTARGETS', on('morphTargets'), vertex],
    ['USE_MORPHNORMALS', smooth('morphNormals'), vertex],
    ['USE_MORPHCOLORS', on('morphColors'), vertex],
    ['MORPHTARGETS_TEXTURE', on('morphTargetsCount'), { until: 164, ...vertex }],
    ['MORPHTARGETS_TEXTURE_STRIDE', valueIf('morphTargetsCount', 'morphTextureStride'), vertex],
    ['MORPHTARGETS_COUNT', valueIf('morphTargetsCount', 'morphTargetsCount'), vertex],
    ['HAS_NORMAL', on('vertexNormals'), { since: 184, ...vertex }],
    ['USE_TANGENT', on('vertexTangents'), { until: 153 }],
    ['USE_TANGENT', smooth('vertexTangents'), { since: 154 }],
    ['USE_COLOR', on('vertexColors')],
    ['USE_COLOR', on('instancingColor'), fragment],
    ['USE_COLOR', on('batchingColor'), { until: 182, ...fragment }],
    ['USE_COLOR_ALPHA', on('vertexAlphas')],
    ['USE_COLOR_ALPHA', on('batchingColor'), { since: 183, ...fragment }],
    ['USE_UV', on('vertexUvs'), { until: 150 }],
    ['UVS_VERTEX_ONLY', on('uvsVertexOnly'), { until: 150 }],
    ['USE_UV1', on('vertexUv1s')],
    ['USE_UV2', anyOf('vertexUv2s', 'vertexUvs2')],
    ['USE_UV3', on('vertexUv3s')],
    ['USE_POINTS_UV', on('pointsUvs')],
  ];
}

function materialRows(): Row[] {
  return [
    ...Object.entries(MAPS).flatMap(([name, word]): Row[] => [
      [`USE_${word}`, on(name), name === 'displacementMap' ? vertex : {}],
      [`${word}_UV`, valueIf(`${name}Uv`, `${name}Uv`), vertex],
    ]),
    ['TANGENTSPACE_NORMALMAP', on('normalMap', 'tangentSpaceNormalMap')],
    ['OBJECTSPACE_NORMALMAP', on('normalMap', 'objectSpaceNormalMap')],
    ['USE_NORMALMAP_TANGENTSPACE', on('normalMapTangentSpace')],
    ['USE_NORMALMAP_OBJECTSPACE', on('normalMapObjectSpace')],
    ['USE_MATCAP', on('matcap'), fragment],
    ['USE_GRADIENTMAP', on('gradientMap'), fragment],
    ['USE_TRANSMISSION', on('transmission')],
    ['USE_CLEARCOAT', on('clearcoat'), fragment],
    ['USE_SHEEN', on('sheen'), fragment],
    ['USE_IRIDESCENCE', on('iridescence'), fragment],
    ['USE_ALPHATEST', on('alphaTest'), fragment],
    ['USE_ALPHAHASH', on('alphaHash'), { since: 154 }],
    ['ALPHA_TO_COVERAGE', on('alphaToCoverage'), { since: 161, ...fragment }],
    ['USE_SIZEATTENUATION', on('sizeAttenuation'), vertex],
    ['USE_CLIP_DISTANCE', on('extensionClipCullDistance'), vertex],
    ['FLAT_SHADED', on('flatShading')],
    ['DOUBLE_SIDED', on('doubleSided')],
    ['FLIP_SIDED', on('flipSided')],
    ['PREMULTIPLIED_ALPHA', on('premultipliedAlpha'), fragment],
    ['DECODE_VIDEO_TEXTURE', on('decodeVideoTexture'), fragment],
    ['DITHERING', on('dithering'), fragment],
    ['OPAQUE', on('opaque'), fragment],
    ['DEPTH_PACKING', valueIf('useDepthPacking', 'depthPacking'), fragment],
  ];
}

function sceneRows(): Row[] {
  const shadows = (...types: unknown[]): Rule => choice('shadowMapEnabled', 'shadowMapType', types);
  return [
    ['USE_FOG', on('useFog', 'fog')],
    ['FOG_EXP2', on('useFog', 'fogExp2')],
    ['USE_SHADOWMAP', on('shadowMapEnabled')],
    ['SHADOWMAP_TYPE_BASIC', shadows(SHADOWS.basic)],
    ['SHADOWMAP_TYPE_PCF', shadows(SHADOWS.pcf, undefined)],
    ['SHADOWMAP_TYPE_PCF_SOFT', shadows(SHADOWS.pcfSoft), { until: 181 }],
    ['SHADOWMAP_TYPE_BASIC', shadows(SHADOWS.pcfSoft), { since: 182 }],
    ['SHADOWMAP_TYPE_VSM', shadows(SHADOWS.vsm)],
    ['USE_LIGHT_PROBES', on('numLightProbes'), { since: 157, until: 187 }],
    ['USE_LIGHT_PROBES_GRID', on('numLightProbeGrids'), { since: 184, until: 186, ...fragment }],
    ['PHYSICALLY_CORRECT_LIGHTS', on('physicallyCorrectLights'), fragment],
    ['LEGACY_LIGHTS', on('useLegacyLights'), fragment],
    ['LEGACY_LIGHTS', on('useLegacyLights'), { since: 153, ...vertex }],
    ['TONE_MAPPING', on('toneMapping'), fragment],
    ['VERTEX_TEXTURES', () => true, { until: 150, ...vertex }],
    ['USE_LOGDEPTHBUF', on('logarithmicDepthBuffer'), { until: 179 }],
    ['USE_LOGDEPTHBUF_EXT', on('logarithmicDepthBuffer'), { until: 162 }],
    ['USE_LOGARITHMIC_DEPTH_BUFFER', on('logarithmicDepthBuffer'), { since: 180 }],
    ['USE_REVERSEDEPTHBUF', anyOf('reverseDepthBuffer', 'reversedDepthBuffer'), { since: 169, until: 179 }],
    ['USE_REVERSED_DEPTH_BUFFER', on('reversedDepthBuffer'), { since: 180 }],
  ];
}

const rows = lazy(() => [...meshRows(), ...materialRows(), ...environmentRows(), ...sceneRows()]);

export function macrosOf(parameters: ThreeParameters, stage: Stage, release: number): Values {
  const macros: Record<string, string> = {};
  for (const [macro, rule, { stage: only = stage, since = 0, until = Infinity } = {}] of rows()) {
    const value = only === stage && release >= since && release <= until && rule(parameters);
    if (value) macros[macro] = value === true ? '' : value;
  }
  return macros;
}
