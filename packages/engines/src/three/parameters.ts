import type { Context, ThreeParameters } from '../dialect';

/** The words that three.js replaces in the text itself, with the parameter of each and its first release. */
const COUNTS: readonly [word: string, parameter: string, since?: number][] = [
  ['NUM_DIR_LIGHTS', 'numDirLights'],
  ['NUM_POINT_LIGHTS', 'numPointLights'],
  ['NUM_SPOT_LIGHTS', 'numSpotLights'],
  ['NUM_HEMI_LIGHTS', 'numHemiLights'],
  ['NUM_RECT_AREA_LIGHTS', 'numRectAreaLights'],
  ['NUM_SUN_LIGHTS', 'numSunLights', 186],
  ['NUM_DIR_LIGHT_SHADOWS', 'numDirLightShadows'],
  ['NUM_POINT_LIGHT_SHADOWS', 'numPointLightShadows'],
  // Before the word that it starts with.
  ['NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS', 'numSpotLightShadowsWithMaps', 144],
  ['NUM_SPOT_LIGHT_SHADOWS', 'numSpotLightShadows'],
  ['NUM_SUN_LIGHT_SHADOWS', 'numSunLightShadows', 186],
  ['NUM_SPOT_LIGHT_MAPS', 'numSpotLightMaps', 144],
  ['NUM_SPOT_LIGHT_COORDS', 'numSpotLightCoords', 144],
  ['NUM_LIGHT_PROBE_GRIDS', 'numLightProbeGrids', 187],
  ['NUM_CLIPPING_PLANES', 'numClippingPlanes'],
  ['UNION_CLIPPING_PLANES', 'numUnionClippingPlanes'],
];

const LINEAR_TONE_MAPPING = 1;

/** From the material's own options. Where it asks for lights, fog or clipping, the scene has some, so that their code is checked. */
function assumedParameters({ options, givenDefines, hostDefines }: Context): ThreeParameters {
  const lights = options.lights === true ? 1 : 0;
  const defines = { ...hostDefines, ...givenDefines };
  const hasShadowType = Object.keys(defines).some((name) => name.startsWith('SHADOWMAP_TYPE_'));
  const given = COUNTS.filter(([word]) => Object.hasOwn(givenDefines, word)).map(([word, name]) => [
    name,
    Number(givenDefines[word]),
  ]);
  return {
    numDirLights: lights,
    numPointLights: lights,
    numSpotLights: lights,
    numHemiLights: lights,
    numClippingPlanes: options.clipping === true ? 1 : 0,
    useFog: options.fog,
    vertexNormals: true,
    ...options,
    shadowMapEnabled:
      givenDefines.USE_SHADOWMAP !== undefined && givenDefines.USE_SHADOWMAP !== false && !hasShadowType,
    toneMapping:
      givenDefines.TONE_MAPPING === undefined || givenDefines.TONE_MAPPING === false ? 0 : LINEAR_TONE_MAPPING,
    ...Object.fromEntries(given),
  };
}

export function parametersOf(context: Context): ThreeParameters {
  return context.parameters ?? assumedParameters(context);
}

export function countsOf(parameters: ThreeParameters, release: number): Map<string, number> {
  const count = (name: string): number => Number(parameters[name] ?? 0);
  const all: ThreeParameters = {
    numSpotLightCoords: count('numSpotLightShadows') + count('numSpotLightMaps') - count('numSpotLightShadowsWithMaps'),
    numUnionClippingPlanes: count('numClippingPlanes') - count('numClipIntersection'),
    ...parameters,
  };
  const known = COUNTS.filter(([, , since = 0]) => release >= since);
  return new Map(known.map(([word, name]) => [word, Number(all[name] ?? 0)]));
}

export function isGlsl3({ glslVersion }: ThreeParameters): boolean {
  return glslVersion === 'GLSL3' || glslVersion === '300 es';
}
