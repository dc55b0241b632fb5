/**
 * GL_ARB_sparse_texture2 and GL_ARB_sparse_texture_clamp. Each function is a lookup of core GLSL with a least level, or
 * an `out` texel, or both, put before its optional last argument. One with a texel returns a residency code.
 */

import { BOOL, FLOAT, INT, type TextureRole, type TextureType } from '@tepui/glsl-ir';
import { type Availability, all, withExtension } from '@tepui/glsl-parser';
import { DERIVATIVES } from '@tepui/glsl-parser/conditions';
import { out, type ParameterPattern, type Row, type Table, when } from '../row';
import { imageLoadRow } from '../textures/images';
import { everyLookup, lookupRows } from '../textures/sampling';
import { hasLevels, shapeAvailability } from '../textures/shape';
import { fetchRows, GATHERS, gatherRows } from '../textures/texel-access';
import { forEachType } from '../textures/texture-row';

const SPARSE = /* @__PURE__ */ withExtension('GL_ARB_sparse_texture2');
const CLAMP = /* @__PURE__ */ withExtension('GL_ARB_sparse_texture_clamp');

const canBeSparse = ({ dimension }: TextureType): boolean => dimension !== '1D' && dimension !== 'Buffer';

function withOperand(row: Row, role: TextureRole, parameter: ParameterPattern, needs: Availability): Row {
  const roles = row.texture?.roles ?? [];
  const hasOptional = roles.at(-1) === 'bias' || roles.at(-1) === 'component';
  const at = row.parameters.length - Number(hasOptional);
  return {
    ...row,
    parameters: row.parameters.toSpliced(at, 0, parameter),
    families: row.families.map(({ types, availability }) => ({ types, availability: all(needs, availability) })),
    texture: row.texture && { ...row.texture, roles: roles.toSpliced(at, 0, role) },
  };
}

function clamped(row: Row): Row {
  // Only a fragment shader has a level of its own to clamp.
  const needs = row.texture?.roles.includes('ddx') ? CLAMP : all(CLAMP, DERIVATIVES);
  return {
    ...withOperand(row, 'lodClamp', { name: 'lodClamp', pattern: FLOAT }, needs),
    operation: 'clampedLookup',
    intrinsic: { effect: 'none', convergent: true },
  };
}

function sparse(row: Row, needs = SPARSE): Row {
  return {
    ...withOperand(row, 'texel', out('texel', row.returns), needs),
    operation: row.texture ? 'sparseLookup' : 'sparseImageLoad',
    returns: INT,
    precision: 'highp',
    intrinsic: { effect: 'write', convergent: row.texture?.action === 'sample' },
  };
}

export function defineSparseTextures({ define, defer }: Table): void {
  const defineSparse = (name: string, kinds: TextureType['kind'][], coreRows: (type: TextureType) => Row[]): void =>
    defer(`sparse${name}ARB`, () =>
      forEachType(kinds, (type) => (canBeSparse(type) ? coreRows(type) : [])).map((row) => sparse(row)),
    );

  for (const lookup of everyLookup()) {
    if (lookup.projection) continue;
    const name = lookup.level + lookup.offset;
    const coreRows = (type: TextureType): Row[] => lookupRows(type, lookup, shapeAvailability(type));
    defineSparse(`Texture${name}`, ['sampler'], coreRows);
    if (lookup.level === 'Lod') continue;
    const clampedRows = (type: TextureType): Row[] => (hasLevels(type) ? coreRows(type).map(clamped) : []);
    defer(`texture${name}ClampARB`, () => forEachType(['sampler'], clampedRows));
    defer(`sparseTexture${name}ClampARB`, () =>
      forEachType(['sampler'], (type) => (canBeSparse(type) ? clampedRows(type) : [])).map((row) => sparse(row, CLAMP)),
    );
  }
  for (const offset of ['', 'Offset'])
    defineSparse(`TexelFetch${offset}`, ['sampler', 'texture'], (type) => fetchRows(type, '', offset !== ''));
  for (const [suffix, offsets] of Object.entries(GATHERS))
    defineSparse(`TextureGather${suffix}`, ['sampler'], (type) => gatherRows(type, '', offsets));
  defineSparse('ImageLoad', ['image'], (type) => [imageLoadRow(type)]);
  define('sparseTexelsResidentARB', BOOL, [INT], when(SPARSE), { intrinsic: { effect: 'none' } });
}
