/** Values for uniforms, guessed from their types and from the names that engines commonly give them. */
import { numericShape } from '../job/numeric-type';
import { TEXTURE_SIZE } from './generate-textures';
import { nearIdentity, type Random, times } from './random';

export const PICTURE_SIZE = 48;

/** Gives the components of one element; the last is repeated if there are too few. */
type Guess = (random: Random) => number[];

function between(low: number, high: number): Guess {
  return (random) => times(4, () => random(low, high));
}

/** For floats. The first rule whose pattern is in the name applies. */
const GUESSES: readonly (readonly [RegExp, Guess])[] = [
  [/morphTargetTextureInfo/, () => [3, TEXTURE_SIZE]],
  [/boneTexture|MapSize|SamplerSize|lutSize/, () => [TEXTURE_SIZE]],
  [/Count$|Indices/, () => [2]],
  [/BaseInfluence/, between(0.8, 1)],
  [/influence|Kernel$|displacement|bias$|alphaTest|cutOff|fogDensity/i, between(0.02, 0.1)],
  [/clip(ping)?Plane/i, (random) => [random(0.5, 1), random(0.1, 0.5), 0.1, random(-0.3, 0.3)]],
  [/vFogInfos/, () => [3, 0.1, 6, 0.2]],
  [/near.*far|min.*max|depthValues/i, () => [0.1, 4]],
  [/near/i, between(0.1, 0.2)],
  [/far(Clip|Distance|PlaneZ)?$|\.distance|maxZ|maxDistance/i, between(4, 6)],
  [/coneCos/, between(0.1, 0.3)],
  [/penumbraCos/, between(0.6, 0.9)],
  [/ior$/i, between(1.3, 1.6)],
  [/texel|inverseScreen|increment|^delta$/i, between(0.5 / PICTURE_SIZE, 2 / PICTURE_SIZE)],
  [/(screen|texture)_?(size|width|height)|texSize|TargetSize/i, () => [PICTURE_SIZE]],
  [/maxSteps/, () => [12]],
  [/progress/, between(0.15, 0.85)],
  [/Clamp$/, () => [0.05, 0.05, 0.95]],
  [/OutputFrame/, () => [0.5, 0.5, 1.5, 1.2]],
  [/OutputTexture/, () => [2, 2, 1]],
  [/camera_?Position|eye/i, (random) => [random(-0.3, 0.3), random(-0.3, 0.3), random(1, 2), 1]],
];

/** Of the floats that no rule covers, for each seed in turn: some programs show nothing in one range or another. */
const RANGES = [between(0.3, 0.9), between(0.1, 0.5), between(0.6, 1), between(0.8, 2.5)];

export function generateUniform(name: string, type: string, seed: number, random: Random): number[] {
  const { scalar, rows, columns } = numericShape(type);
  if (columns > 1) return nearIdentity(columns, rows, random);
  if (scalar === 'bool') return times(rows, () => Number(/shadow/i.test(name) || random(0, 1) < 0.5));
  if (scalar !== 'float')
    return times(rows, () =>
      /(texture|source)Size/i.test(name)
        ? TEXTURE_SIZE
        : Math.floor(random(seed % 2 && !/size/i.test(name) ? 0 : 1, 4)),
    );
  const values = (GUESSES.find(([pattern]) => pattern.test(name))?.[1] ?? RANGES[seed % RANGES.length])(random);
  return times(rows, (i) => values[Math.min(i, values.length - 1)]);
}
