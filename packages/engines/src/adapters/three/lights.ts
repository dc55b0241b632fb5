/** The scene's lights, as `WebGLRenderer` hands them to a material with `lights: true`. */
import { times } from '@tepui/base';
import { Color, Matrix4, UniformsLib, Vector3 } from 'three';
import type { Light, Matrix4 as Matrix, Object3D, Vector3 as Vector } from './engine';

export interface Lighting {
  /** By the names of the renderer's parameters. */
  readonly counts: Readonly<Record<string, number>>;
  readonly key: string;
  /** The lights that cast shadows, in the order of the uniforms. */
  readonly casters: readonly Light[];
  /** Those of shadows are added when a material first needs them. */
  readonly uniforms: Record<string, unknown>;
}

const placeOf = ({ matrixWorld }: Object3D): Vector => new Vector3().setFromMatrixPosition(matrixWorld);
const colorOf = ({ color, intensity }: Light): unknown => color.clone().multiplyScalar(intensity);
const aimOf = (light: Light, view: Matrix): Vector =>
  placeOf(light).sub(placeOf(light.target)).transformDirection(view);

function pointOf(light: Light, view: Matrix): object {
  const { distance, decay } = light;
  return { color: colorOf(light), position: placeOf(light).applyMatrix4(view), distance, decay };
}

function rectangleOf(light: Light, view: Matrix): object {
  const rotation = new Matrix4().extractRotation(new Matrix4().multiplyMatrices(view, light.matrixWorld));
  return {
    halfWidth: new Vector3(light.width / 2, 0, 0).applyMatrix4(rotation),
    halfHeight: new Vector3(0, light.height / 2, 0).applyMatrix4(rotation),
    ...pointOf(light, view),
  };
}

interface Kind {
  flag: keyof Light;
  uniform: string;
  count: string;
  shadowCount?: string;
  describe(light: Light, view: Matrix): object;
}

const KINDS: readonly Kind[] = [
  {
    flag: 'isSunLight',
    uniform: 'sunLights',
    count: 'numSunLights',
    shadowCount: 'numSunLightShadows',
    describe: (light, view) => ({ color: colorOf(light), direction: placeOf(light).transformDirection(view) }),
  },
  {
    flag: 'isDirectionalLight',
    uniform: 'directionalLights',
    count: 'numDirLights',
    shadowCount: 'numDirLightShadows',
    describe: (light, view) => ({ color: colorOf(light), direction: aimOf(light, view) }),
  },
  {
    flag: 'isPointLight',
    uniform: 'pointLights',
    count: 'numPointLights',
    shadowCount: 'numPointLightShadows',
    describe: pointOf,
  },
  {
    flag: 'isSpotLight',
    uniform: 'spotLights',
    count: 'numSpotLights',
    shadowCount: 'numSpotLightShadows',
    describe: (light, view) => ({
      direction: aimOf(light, view),
      coneCos: Math.cos(light.angle),
      penumbraCos: Math.cos(light.angle * (1 - light.penumbra)),
      ...pointOf(light, view),
    }),
  },
  {
    flag: 'isHemisphereLight',
    uniform: 'hemisphereLights',
    count: 'numHemiLights',
    describe: (light, view) => ({
      direction: placeOf(light).transformDirection(view),
      skyColor: colorOf(light),
      groundColor: light.groundColor.clone().multiplyScalar(light.intensity),
    }),
  },
  { flag: 'isRectAreaLight', uniform: 'rectAreaLights', count: 'numRectAreaLights', describe: rectangleOf },
];

function ambientOf(lights: readonly Light[]): unknown {
  const sum = new Color().multiplyScalar(0);
  for (const { isAmbientLight, color, intensity } of lights)
    if (isAmbientLight) for (const channel of ['r', 'g', 'b'] as const) sum[channel] += color[channel] * intensity;
  return sum;
}

export function lightingOf(all: readonly Light[], view: Matrix): Lighting {
  const rank = ({ castShadow, map }: Light): number => (castShadow ? 2 : 0) + (map ? 1 : 0);
  const lights = [...all].sort((a, b) => rank(b) - rank(a));
  const probes = lights.filter((light) => light.isLightProbe);
  const mapped = lights.filter((light) => light.isSpotLight && light.map);
  const counts: Record<string, number> = {
    numLightProbes: probes.length,
    numSpotLightMaps: mapped.length,
    numSpotLightShadowsWithMaps: mapped.filter((light) => light.castShadow).length,
  };
  const uniforms: Record<string, unknown> = {
    __proto__: null,
    ambientLightColor: ambientOf(lights),
    lightProbe: times(9, (band) =>
      probes.reduce((sum, { sh, intensity }) => sum.addScaledVector(sh.coefficients[band], intensity), new Vector3()),
    ),
    ltc_1: UniformsLib.LTC_HALF_1,
    ltc_2: UniformsLib.LTC_HALF_2,
  };
  for (const { flag, uniform, count, shadowCount, describe } of KINDS) {
    const found = lights.filter((light) => light[flag]);
    uniforms[uniform] = found.map((light) => describe(light, view));
    counts[count] = found.length;
    if (shadowCount) counts[shadowCount] = found.filter((light) => light.castShadow).length;
  }
  return {
    counts,
    key: Object.values(counts).join(),
    casters: lights.filter((light) => light.castShadow),
    uniforms,
  };
}
