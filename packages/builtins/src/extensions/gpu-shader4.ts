/** The lookups of GL_EXT_gpu_shader4: those of GLSL 1.30, with their sampler's shape in their names. */

import { type TextureType, textureTypes, VEC2, VEC4 } from '@tepui/glsl-ir';
import { withExtension } from '@tepui/glsl-parser';
import { GPU_SHADER_4 } from '@tepui/glsl-parser/conditions';
import type { Row, Table } from '../row';
import { widenShadow } from '../textures/legacy';
import { sizeRows } from '../textures/queries';
import { everyLookup, lookupRows } from '../textures/sampling';
import { fetchRows } from '../textures/texel-access';
import { textureRow } from '../textures/texture-row';

const SHAPES = ['1D', '2D', '3D', 'Cube', '2DRect', '1DArray', '2DArray', 'Buffer'];

function forSamplers(shape: string, makeRows: (type: TextureType) => Row[]): () => Row[] {
  return () =>
    textureTypes().flatMap((type) => (type.name.replace(/^[iu]/, '') === `sampler${shape}` ? makeRows(type) : []));
}

export function defineGpuShader4({ defer }: Table): void {
  for (const shape of SHAPES) {
    defer(
      `textureSize${shape}`,
      forSamplers(shape, (type) => sizeRows(type, GPU_SHADER_4)),
    );
    for (const offset of ['', 'Offset']) {
      const rows = (type: TextureType): Row[] => fetchRows(type, `texelFetch${offset}`, offset !== '', GPU_SHADER_4);
      defer(`texelFetch${shape}${offset}`, forSamplers(shape, rows));
    }
    for (const lookup of everyLookup()) {
      const suffix = shape + lookup.projection + lookup.level + lookup.offset;
      // The legacy lookups have these for textures of floats.
      const isOld = !lookup.offset && lookup.level !== 'Grad';
      const rows = (type: TextureType): Row[] => lookupRows(type, lookup, GPU_SHADER_4);
      defer(
        `texture${suffix}`,
        forSamplers(shape, (type) => (isOld && type.texel === 'float' ? [] : rows(type))),
      );
      if (!isOld || shape === 'Cube')
        defer(
          `shadow${suffix}`,
          forSamplers(`${shape}Shadow`, (type) => rows(type).map(widenShadow)),
        );
    }
  }
  // GL_AMD_texture_texture4 names a gather in the same spirit.
  const gather = { operation: 'textureGather', action: 'gather' } as const;
  const available = withExtension('GL_AMD_texture_texture4');
  defer(
    'texture4',
    forSamplers('2D', (type) =>
      type.texel === 'float' ? [textureRow(gather, type, VEC4, { coordinate: VEC2 }, available)] : [],
    ),
  );
}
