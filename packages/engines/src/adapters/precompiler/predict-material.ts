import type { ThreeParameters, Values } from '../../dialect';
import type { ChunkResolver } from '../../expand';
import type { FinalShader } from '../precompiled/store';
import { keyOfMaterial } from '../three/key';
import { type MaterialSource, requestFor } from '../three/request';

/** What `ShaderMaterial` or `RawShaderMaterial` is given, and the release of three.js that will draw it. */
export interface AuthoredMaterial {
  readonly isRaw: boolean;
  readonly vertex: string;
  readonly fragment: string;
  readonly defines?: Values;
  /** The others, such as `fog` and `glslVersion`. */
  readonly options?: Values;
  readonly release: number;
  readonly chunks: ChunkResolver;
}

/** The values of `renderer.toneMapping`, but for `NoToneMapping`. */
const TONE_MAPPINGS = [1, 2, 3, 4, 5, 6, 7];

/** Each row has the other ways than the plainest in which the renderer, the scene or the mesh may be. */
const CIRCUMSTANCES: readonly (readonly ThreeParameters[])[] = [
  [{ outputColorSpace: 'srgb-linear' }, ...TONE_MAPPINGS.map((toneMapping) => ({ toneMapping }))],
  [{ fog: true }, { fog: true, fogExp2: true }],
  [{ instancing: true }, { instancing: true, instancingColor: true }],
  [{ doubleSided: true }, { flipSided: true }],
  [{ opaque: false }],
  [{ vertexNormals: false }],
];

/** More would cost the page more than the compiler does. */
const MOST_VARIANTS = 81;

/**
 * What three.js may make of a material: a shader for each of the circumstances that its text asks about. One that asks
 * about too many, or about the scene's lights, gives none.
 */
export function predictMaterial({ defines, options = {}, ...source }: AuthoredMaterial): FinalShader[] {
  if (options.lights) return [];
  const plainest = { ...options, defines, useFog: options.fog, fog: false, opaque: true, vertexNormals: true };
  const withParameters = (more: ThreeParameters): MaterialSource => ({
    ...source,
    parameters: { ...plainest, ...more },
  });
  const plainKey = keyOfMaterial(withParameters({}));
  let variants: ThreeParameters[] = [{}];
  for (const row of CIRCUMSTANCES) {
    const asked = row.filter((each) => keyOfMaterial(withParameters(each)) !== plainKey);
    variants = variants.flatMap((variant) => [variant, ...asked.map((each) => ({ ...variant, ...each }))]);
  }
  if (variants.length > MOST_VARIANTS) return [];
  return variants.map(withParameters).flatMap((material) => {
    const made = requestFor(material, 'core');
    return made.ok ? [{ key: keyOfMaterial(material), request: made.request }] : [];
  });
}
