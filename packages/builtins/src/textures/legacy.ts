/** The lookups whose names say their sampler's type, such as `texture2DProjLod` (GLSL 4.60 §8.9.5). */

import { builtinType, isTexture, VEC4 } from '@tepui/glsl-ir';
import type { Availability } from '@tepui/glsl-parser';
import { all, any, NEVER, since, withExtension } from '@tepui/glsl-parser';
import { DESKTOP, IN_FRAGMENT, IN_VERTEX, LEGACY } from '@tepui/glsl-parser/conditions';
import { ES_100 } from '../predicates';
import type { Row, Table } from '../row';
import { everyLookup, type Lookup, lookupRows } from './sampling';

function rowsFor(typeName: string, lookup: Lookup, ...conditions: Availability[]): Row[] {
  const type = builtinType(typeName);
  return type && isTexture(type) ? lookupRows(type, lookup, ...conditions) : [];
}

function withoutBias(rows: Row[]): Row[] {
  return rows.filter((row) => !row.texture?.roles.includes('bias'));
}

/** Desktop GLSL's old shadow lookups give a colour, which the translation to NIR spreads the comparison over. */
export function widenShadow(row: Row): Row {
  return { ...row, returns: VEC4 };
}

function defineDesktopLookup({ defer }: Table, shape: string, lookup: Lookup, ...conditions: Availability[]): void {
  const suffix = shape + lookup.projection + lookup.level + (lookup.level === 'Grad' ? 'ARB' : '');
  defer(`texture${suffix}`, () => rowsFor(`sampler${shape}`, lookup, ...conditions));
  if (shape === '3D' || shape === 'Cube' || (shape === '2DArray' && lookup.level)) return;
  defer(`shadow${suffix}`, () => rowsFor(`sampler${shape}Shadow`, lookup, DESKTOP, ...conditions).map(widenShadow));
}

function defineEsExtensions({ defer }: Table, lookup: Lookup): void {
  const { projection, level } = lookup;
  if (!level) {
    const external = withExtension('GL_OES_EGL_image_external');
    defer(`texture2D${projection}`, () => withoutBias(rowsFor('samplerExternalOES', lookup, ES_100, external)));
    const shadows = withExtension('GL_EXT_shadow_samplers');
    defer(`shadow2D${projection}EXT`, () => withoutBias(rowsFor('sampler2DShadow', lookup, shadows)));
    return;
  }
  const conditions = [ES_100, withExtension('GL_EXT_shader_texture_lod'), ...(level === 'Lod' ? [IN_FRAGMENT] : [])];
  for (const shape of ['2D', 'Cube']) {
    defer(`texture${shape}${projection}${level}EXT`, () => rowsFor(`sampler${shape}`, lookup, ...conditions));
  }
}

export function defineLegacy(table: Table): void {
  const arrays = withExtension('GL_EXT_texture_array', 'GL_EXT_gpu_shader4');
  const shapes: Record<string, Availability> = {
    '1D': all(DESKTOP, LEGACY),
    '2D': LEGACY,
    '3D': all(since(110, NEVER, 'GL_OES_texture_3D'), LEGACY),
    Cube: LEGACY,
    '2DRect': any(all(DESKTOP, LEGACY), withExtension('GL_ARB_texture_rectangle')),
    '1DArray': arrays,
    '2DArray': arrays,
  };
  const levels: Record<Lookup['level'], Availability[]> = {
    '': [],
    Lod: [any(IN_VERTEX, since(130, NEVER, 'GL_ARB_shader_texture_lod', 'GL_EXT_gpu_shader4'))],
    Grad: [withExtension('GL_ARB_shader_texture_lod')],
  };
  for (const lookup of everyLookup()) {
    if (lookup.offset) continue;
    for (const [shape, availability] of Object.entries(shapes)) {
      if (availability === arrays && lookup.level === 'Grad') continue;
      defineDesktopLookup(table, shape, lookup, availability, ...levels[lookup.level]);
    }
    defineEsExtensions(table, lookup);
  }
}
