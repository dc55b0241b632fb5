/** What the mesh, the scene or the renderer must have for a shader to work. No source of a material says. */
import type { AuthoredShader, Guess, Holder } from '../dialect';

type Row = [sign: RegExp, assumed: Guess, materialOption?: string];

const SHADOWS = { USE_SHADOWMAP: true, NUM_DIR_LIGHTS: 1, NUM_DIR_LIGHT_SHADOWS: 1 };

const GLSL3: Row = [
  /\b(?:in|out)\s|\btexture\s*\(|\bgl_(?:Vertex|Instance)ID\b/,
  { options: { glslVersion: 'GLSL3' }, isSpelling: true },
  'glslVersion',
];

const GUESSES: readonly Row[] = [
  GLSL3,
  [/\b(?:color|vColor)\b/, { options: { vertexColors: true } }, 'vertexColors'],
  [/\b(?:color|vColor)\b/, { options: { vertexColors: true, vertexAlphas: true } }, 'vertexColors'],
  [/\b(?:v?[fF]og(?:Color|Near|Far|Depth))\b/, { options: { fog: true } }, 'fog'],
  [/\bfogDensity\b/, { options: { fog: true, fogExp2: true } }, 'fog'],
  [/\binstanceMatrix\b/, { options: { instancing: true } }],
  [/\binstanceColor\b/, { options: { instancing: true, instancingColor: true } }],
  [/\b(?:batchingMatrix|getBatchingMatrix|gl_DrawID)\b/, { options: { batching: true, extensionMultiDraw: true } }],
  [/\bgl_(?:Clip|Cull)Distance\b/, { options: { extensionClipCullDistance: true } }],
  [/\b(?:skinIndex|skinWeight|bindMatrix|boneMat[XYZW]|getBoneMatrix)\b/, { options: { skinning: true } }],
  [
    /\b(?:morphTarget\w+|getMorph|MORPHTARGETS_COUNT)\b/,
    { options: { morphTargets: true, morphTargetsCount: 1, morphTextureStride: 1 } },
  ],
  [/\b(?:tangent|vTangent|objectTangent)\b/, { options: { vertexTangents: true } }],
  [/\buv1\b/, { options: { vertexUv1s: true } }],
  [/\buv2\b/, { options: { vertexUv2s: true } }],
  [/\buv3\b/, { options: { vertexUv3s: true } }],
  [/[tT]oneMapping|\bsaturate\b/, { defines: { TONE_MAPPING: true } }],
  [/Lights?\b|Light(?:Info|Irradiance)\b|\bNUM_\w+_LIGHTS\b/, { options: { lights: true } }],
  [/\brectAreaLights\b|NUM_RECT_AREA_LIGHTS/, { defines: { NUM_RECT_AREA_LIGHTS: 1 } }],
  [/\bsunLights\b|NUM_SUN_LIGHTS/, { defines: { NUM_SUN_LIGHTS: 1 } }],
  [/[dD]irectional(?:Light)?Shadow|\bgetShadow\b|NUM_DIR_LIGHT_SHADOWS/, { defines: SHADOWS }],
  [
    /[pP]oint(?:Light)?Shadow|NUM_POINT_LIGHT_SHADOWS/,
    { defines: { USE_SHADOWMAP: true, NUM_POINT_LIGHTS: 1, NUM_POINT_LIGHT_SHADOWS: 1 } },
  ],
  [
    /[sS]pot(?:Light)?Shadow|NUM_SPOT_LIGHT_SHADOWS/,
    { defines: { USE_SHADOWMAP: true, NUM_SPOT_LIGHTS: 1, NUM_SPOT_LIGHT_SHADOWS: 1 } },
  ],
  [/\bclippingPlanes\b|\bvClipPosition\b|_CLIPPING_PLANES/, { defines: { NUM_CLIPPING_PLANES: 1 } }],
];

function possible(guesses: readonly Row[], code: string, holder: Holder | undefined): Guess[] {
  const isOpen = (option: string): boolean => !holder?.complete && holder?.options?.[option] === undefined;
  return guesses
    .filter(([sign, { options }, option]) => {
      const isAllowed = !option || isOpen(option) || holder?.options?.[option] === options?.[option];
      return isAllowed && sign.test(code);
    })
    .map(([, assumed]) => assumed);
}

export function materialGuesses(code: string, [{ holder }]: readonly AuthoredShader[]): Guess[] {
  // A shader for `GPUComputationRenderer` goes to no material of the author's.
  const mayCompute = !holder?.complete && /\bgl_FragCoord\.xy\s*\/\s*resolution\b/.test(code);
  return [...possible(GUESSES, code, holder), ...(mayCompute ? [{ options: { computation: true } }] : [])];
}

export function rawGuesses(code: string, [{ holder }]: readonly AuthoredShader[]): Guess[] {
  return possible([GLSL3], code, holder);
}
