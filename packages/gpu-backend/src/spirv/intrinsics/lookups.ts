/** The texture functions of extensions: sparse lookups, lookups with a least level, and the test for equal samples. */

import { BOOL } from '@tepui/glsl-ir';
import { type Intrinsic, type NirShader, rewriteShader, rootVariable } from '@tepui/nir';
import type { Module } from '../module';
import type { Needs } from '../needs';
import { Op } from '../spec';
import { addForOffsets } from '../texture-offsets';
import { writeImageAccess } from '../textures';
import { typeId } from '../types';
import { constantId, idsOf } from '../values';
import type { IntrinsicWriter, IntrinsicWriters } from './intrinsic';

/** Makes them `texture` instructions, with more roles. No optimiser may follow, as a sparse one writes its texel. */
export function lowerLookups(shader: NirShader): void {
  rewriteShader(shader, (value, b) =>
    value.op === 'intrinsic' && value.data.texture ? b.texture(value.data.texture, value.type, value.args) : undefined,
  );
}

function addForLookup(needs: Needs, { data: { texture }, args }: Intrinsic, shader: NirShader): void {
  if (!texture) return;
  if (texture.roles.includes('texel')) needs.capabilities.add('SparseResidency');
  if (texture.roles.includes('lodClamp')) needs.capabilities.add('MinLod');
  addForOffsets(needs, shader, texture, args);
}

export function lookupIntrinsics(): IntrinsicWriters<Module> {
  const lookup: IntrinsicWriter<Module> = {
    addNeeds: addForLookup,
    write(_, { data }) {
      throw new Error(`'${data.name}' was not lowered`);
    },
  };
  return {
    sparseLookup: lookup,
    clampedLookup: lookup,
    sparseImageLoad: {
      addNeeds({ capabilities }, { args }) {
        capabilities.add('SparseResidency');
        if (rootVariable(args[0]).qualifiers.format === '') capabilities.add('StorageImageReadWithoutFormat');
      },
      write: writeImageAccess,
    },
    sparseTexelsResidentARB: {
      addNeeds: ({ capabilities }) => void capabilities.add('SparseResidency'),
      write: (m, { args }) => m.emit(Op.ImageSparseTexelsResident, typeId(m, BOOL), idsOf(m, args)),
    },
    // The extension lets it say no whatever the samples are.
    textureSamplesIdenticalEXT: { write: (m) => constantId(m, BOOL, [0]) },
  };
}
