/** Turns each texture function into WGSL's. Projection and the comparator have been split off already. */
import { present } from '@tepui/base';
import { IVEC2, type Type } from '@tepui/glsl-ir';
import { type Builder, createConst, type Rewrite, type Texture, type Value } from '@tepui/nir';
import { takesSampler } from '../../layout/find-texture-uses';
import { reshape, slice } from '../code/build';
import type { Module } from '../module';
import { gatherInteger, sampleInteger } from './integer-sampling';
import { nearestLevel, queryLevelOfDetail } from './level-of-detail';
import { halvesOf, type Samplers, splitArguments } from './lower-combined-samplers';
import { namesLevel } from './record-assumptions';
import { type Operands, TextureAccess } from './texture-access';
import { isNativeOffset } from './texture-shape';

function operandsOf({ args, data }: Texture): Operands {
  const operands: Operands = { coordinate: args[1] };
  for (let i = 1; i < args.length; i++) operands[data.roles[i]] = args[i];
  return operands;
}

/** The operands that WGSL's sampling functions begin with, and the offset that they end with, if any. */
function locate(access: TextureAccess, { coordinate, offset }: Operands): [first: Value[], last: Value[]] {
  const { type } = access;
  let position = access.widen(slice(access.b, coordinate, 0, access.count), 0.5);
  const fits = offset && isNativeOffset(offset);
  if (offset && !fits)
    position = access.b.op(
      'add',
      position,
      access.b.op('div', reshape(access.b, access.widen(offset), 'float'), access.extent('float')),
    );
  return [type.arrayed ? [position, access.layer(coordinate)] : [position], fits ? [access.widen(offset)] : []];
}

function sample(access: TextureAccess, halves: Value[], type: Type, operands: Operands): Value {
  const { comparator, bias, lod, ddx, ddy } = operands;
  const [first, last] = locate(access, operands);
  const call = (name: string, ...middle: Value[]): Value =>
    access.texel(name, type, [...halves, ...first, ...middle, ...last], name !== 'textureSampleLevel' && !lod && !ddx);
  if (!access.type.shadow) {
    if (ddx && ddy) return call('textureSampleGrad', access.widen(ddx), access.widen(ddy));
    return lod ? call('textureSampleLevel', lod) : bias ? call('textureSampleBias', bias) : call('textureSample');
  }
  if (comparator) return call(lod || ddx ? 'textureSampleCompareLevel' : 'textureSampleCompare', comparator);
  // A depth texture takes no bias or gradients, and its sampler cannot blend levels.
  return lod || bias || ddx ? call('textureSampleLevel', nearestLevel(access, operands)) : call('textureSample');
}

function gather(module: Module, access: TextureAccess, halves: Value[], type: Type, operands: Operands): Value {
  const { b } = access;
  const { comparator, component, offsets } = operands;
  if (offsets) {
    // Each offset gives the texel with the lowest coordinates of its own footprint, which a gather puts last.
    const texels = [0, 1, 2, 3].map((i) => {
      const offset =
        offsets.op === 'const' ? createConst(IVEC2, offsets.data.slice(2 * i, 2 * i + 2)) : b.extract(offsets, i);
      return slice(b, gather(module, access, halves, type, { ...operands, offset, offsets: undefined }), 3, 1);
    });
    return b.construct(type, texels);
  }
  if (!takesSampler(access.type, module.options))
    return gatherInteger(access, type, operands, module.options.integerTextureWrap);
  const [first, last] = locate(access, operands);
  if (comparator) return access.texel('textureGatherCompare', type, [...halves, ...first, comparator, ...last]);
  const channel = access.type.shadow ? [] : [component ?? b.int(0)];
  return access.texel('textureGather', type, [...channel, ...halves, ...first, ...last]);
}

/** The lookups that ES 3.00 lacks. */
export const LATER_LOOKUPS = { gather, queryLevelOfDetail };

function lowerTexture(
  module: Module,
  instruction: Texture,
  b: Builder,
  samplers: Samplers,
  lookups?: typeof LATER_LOOKUPS,
): Value {
  const { type } = instruction;
  const halves = halvesOf(instruction.args[0], samplers);
  const access = new TextureAccess(b, halves[0]);
  const operands = operandsOf(instruction);
  switch (instruction.data.action) {
    case 'size':
      return access.size(type, operands.lod);
    case 'levels':
      return access.query('textureNumLevels');
    case 'samples':
      return access.query('textureNumSamples');
    case 'query-lod':
      return present(lookups, 'no family queries levels').queryLevelOfDetail(access, operands);
    case 'fetch': {
      const address = access.address(operands.coordinate, operands.offset);
      return access.texel('textureLoad', type, [halves[0], ...address, operands.sample ?? operands.lod ?? b.int(0)]);
    }
    case 'gather':
      return present(lookups, 'no family gathers').gather(module, access, halves, type, operands);
    case 'sample':
      if (access.type.texel !== 'float') {
        const sampler = takesSampler(access.type, module.options) ? halves[1] : undefined;
        return sampleInteger(access, type, operands, sampler, module.options.integerTextureWrap);
      }
      if (operands.comparator && namesLevel(instruction)) {
        const message = 'WGSL cannot choose the level of a shadow lookup, so this texture must have no mipmaps';
        module.context.reporter.warning('changed-shadow-level', message, b.pos);
      }
      return sample(access, halves, type, operands);
  }
}

export function lowerTextures(module: Module, samplers: Samplers, lookups?: typeof LATER_LOOKUPS): Rewrite {
  return (instruction, b) => {
    if (instruction.op === 'texture') return lowerTexture(module, instruction, b, samplers, lookups);
    if (instruction.op === 'combine') return null;
    if (instruction.op !== 'call') return undefined;
    instruction.args = splitArguments(instruction, samplers);
    return instruction;
  };
}
