/** Morph targets as three.js's chunks read them: a layer for each, with the position, normal and colour of each vertex. */
import { DataArrayTexture, FloatType } from 'three';
import type { Attribute, Geometry, Texture } from './engine';
import { Holdings } from './holdings';

/** Every device allows it. */
const MAX_WIDTH = 2048;

export interface Morphs {
  readonly texture: Texture;
  readonly size: readonly number[];
  readonly count: number;
}

export function morphTargetsOf({ morphAttributes }: Geometry): Attribute[] | undefined {
  return morphAttributes.position ?? morphAttributes.normal ?? morphAttributes.color;
}

function pack(geometry: Geometry, count: number): Morphs {
  const { position, normal, color } = geometry.morphAttributes;
  const kinds = [position, normal, color].slice(0, color ? 3 : normal ? 2 : 1);
  const texels = (geometry.attributes.position?.count ?? 1) * kinds.length;
  const [width, height] = [Math.min(texels, MAX_WIDTH), Math.ceil(texels / MAX_WIDTH)];
  const data = new Float32Array(width * height * 4 * count);
  kinds.forEach((targets, kind) => {
    targets?.forEach((target, layer) => {
      for (let vertex = 0; vertex < target.count; vertex++) {
        const at = (width * height * layer + vertex * kinds.length + kind) * 4;
        if (targets === color) data[at + 3] = 1;
        for (let i = 0; i < target.itemSize; i++) data[at + i] = target.getComponent(vertex, i);
      }
    });
  });
  const texture = new DataArrayTexture(data, width, height, count);
  texture.type = FloatType;
  texture.needsUpdate = true;
  return { texture, size: [width, height], count };
}

let packed: Holdings<Geometry, Morphs> | undefined;

export function morphsOf(geometry: Geometry): Morphs | undefined {
  const count = morphTargetsOf(geometry)?.length;
  if (!count) return undefined;
  packed ??= new Holdings(({ texture }) => texture.dispose());
  const known = packed.get(geometry);
  return known?.count === count ? known : packed.set(geometry, geometry, pack(geometry, count));
}
