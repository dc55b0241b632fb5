/** Makes textures of image files, and of a pattern where no file is named. */
import { didYouMean, times } from '@tepui/base';
import type { Reflection } from '@tepui/compiler';
import type { Texture } from '@tepui/cpu-backend';
import { builtinType, type TextureType } from '@tepui/glsl-ir';
import { InputError } from '@tepui/shader-build/files/input-error';
import type { TextureFlag } from '../draw-flags';
import type { Conventions } from './conventions';
import { blankImage, type Image, readImage } from './images';

const [PATTERN_SIDE, SQUARE_SIDE] = [64, 8];

/** Every texture of a program, and each element of an array of them. */
function texturesOf({ uniforms }: Reflection): Map<string, TextureType> {
  const found = uniforms.flatMap(({ name, type: typeName, size }) => {
    const type = builtinType(typeName);
    if (!type || !('dimension' in type)) return [];
    return times(size, (i) => [name.replace(/\[0\]$/, `[${i}]`), type] as const);
  });
  return new Map(found);
}

/** A chequerboard that shows which way up it lies. Each `turn` has other colours. */
function pattern(layers: number, turn: number): Image {
  const image = blankImage({ width: PATTERN_SIDE, height: PATTERN_SIDE * layers });
  for (let i = 0; i < image.width * image.height; i++) {
    const [x, y] = [i % PATTERN_SIDE, Math.floor(i / PATTERN_SIDE) % PATTERN_SIDE];
    const light = (Math.floor(x / SQUARE_SIDE) + Math.floor(y / SQUARE_SIDE)) % 2 === 0 ? 255 : 150;
    const color = [x / PATTERN_SIDE, 1 - y / PATTERN_SIDE, 0.6];
    image.data.set([...times(3, (k) => light * color[(k + turn) % 3]), 255], 4 * i);
  }
  return image;
}

/** The faces of a cube, and the layers of an array or a volume, are squares that lie one below another in the image. */
function textureOf(image: Image, type: TextureType, subject: string, conventions: Conventions): Texture {
  const { width } = image;
  const isCube = type.dimension === 'Cube';
  const isStack = isCube || type.dimension === '3D' || (type.arrayed && type.dimension === '2D');
  const height = isStack ? width : type.dimension === '1D' || type.dimension === 'Buffer' ? 1 : image.height;
  const depth = isStack ? image.height / width : 1;
  if (!Number.isInteger(depth) || (isCube && depth % 6 !== 0))
    throw new InputError(
      `${subject} is ${width}x${image.height}, but a ${type.name} takes ${isCube ? 'six ' : ''}squares, one below another`,
    );
  // Shared, so that no thread needs a copy.
  const data = new Uint8Array(new SharedArrayBuffer(4 * width * height * depth));
  const isTopFirst = conventions.isTextureTopFirst || isCube;
  for (let row = 0; row < height * depth; row++) {
    const from = isTopFirst ? row : row + height - 1 - 2 * (row % height);
    data.set(image.data.subarray(4 * width * from, 4 * width * (from + 1)), 4 * width * row);
  }
  return { width, height, depth, data, wrap: conventions.wrap };
}

export interface Textures {
  byName: Map<string, Texture>;
  /** Those that got the pattern. */
  patterned: string[];
}

export function loadTextures(
  reflection: Reflection,
  given: readonly TextureFlag[],
  conventions: Conventions,
): Textures {
  const types = texturesOf(reflection);
  const byName = new Map<string, Texture>();
  for (const { name, path, sampling } of given) {
    const type = types.get(name);
    const help = type ? undefined : didYouMean(name, types.keys());
    if (!type) throw new InputError(`the program reads no texture '${name}'${help ? `; ${help}` : ''}`);
    byName.set(name, { ...textureOf(readImage(path), type, `'${path}'`, conventions), ...sampling });
  }
  const rest = [...types].filter(([name]) => !byName.has(name));
  for (const [turn, [name, type]] of rest.entries())
    byName.set(name, textureOf(pattern(type.dimension === 'Cube' ? 6 : 1, turn), type, name, conventions));
  return { byName, patterned: rest.map(([name]) => name) };
}
