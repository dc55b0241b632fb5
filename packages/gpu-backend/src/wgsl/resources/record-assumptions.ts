/**
 * Some lookups are right only for certain textures or samplers, which only the host knows. `layout` records each such
 * assumption, and `bindGroupEntries` holds the host to it. This runs before the optimiser, as all of `layout` does.
 */
import { axisCount, isTexture, type TextureType, withoutArrays } from '@tepui/glsl-ir';
import type { NirShader, Texture, Value } from '@tepui/nir';
import { findUses, takesSampler, type WrapOption } from '../../layout/find-texture-uses';
import type { SamplerState, TextureAssumptions } from '../../layout/layout';
import type { GpuContext } from '../../legalize/context';
import { textureOperand } from '../../legalize/texture-operands';
import { isFilled } from '../../text/compound';
import { isNativeOffset } from './texture-shape';

type Use = 'unfiltered' | 'level-ignored' | 'level-named' | 'wraps' | 'finds-level' | 'queries-level' | 'counts-texels';

const ADDRESS_MODES = ['addressModeU', 'addressModeV', 'addressModeW'] as const;
const ALL_LEVELS: SamplerState = { lodMinClamp: 0, lodMaxClamp: 32 };

/** Whether a lookup has a level, a bias or gradients that are not plainly zero. */
export function namesLevel(lookup: Texture): boolean {
  return (['lod', 'bias', 'ddx', 'ddy'] as const).some((role) => {
    const operand = textureOperand(lookup, role);
    return operand !== undefined && !isFilled(operand, 0);
  });
}

function usesOfSampling(shader: NirShader, options: WrapOption, lookup: Texture, type: TextureType): Use[] {
  const uses: Use[] = [];
  const [operand] = lookup.args;
  const isDepth = operand.op === 'combine' && isTexture(operand.args[0].type) && operand.args[0].type.shadow;
  if (type.texel === 'float' ? isDepth && !type.shadow : takesSampler(type, options)) uses.push('unfiltered');
  if (lookup.data.action === 'gather' || type.dimension === 'Rect') return uses;
  const isNamed = namesLevel(lookup);
  const isImplicit = shader.stage === 'fragment' && !textureOperand(lookup, 'lod') && !textureOperand(lookup, 'ddx');
  if (type.texel === 'float') {
    // An offset that is added to the coordinate is measured in level 0's texels.
    const offset = textureOperand(lookup, 'offset');
    const isMoved = offset && !isNativeOffset(offset);
    if ((type.shadow && isNamed) || (isMoved && (isNamed || isImplicit))) uses.push('level-ignored');
  } else if (!options.integerTextureWrap) {
    if (type.dimension !== 'Cube') uses.push('wraps');
    if (isNamed || isImplicit) uses.push('finds-level');
    if (isNamed && type.dimension !== 'Cube') uses.push('level-named');
  }
  return uses;
}

function usesOf(shader: NirShader, options: WrapOption, instruction: Value): Use[] | false {
  const type = instruction.args.at(0)?.type;
  if (!type || !isTexture(type)) return false;
  const action = instruction.op === 'texture' && instruction.data.action;
  if (action === 'size' || instruction.op === 'imageSize') return type.dimension === 'Buffer' && ['counts-texels'];
  if (action === 'query-lod') return ['queries-level', 'level-named'];
  if (instruction.op !== 'texture' || (action !== 'sample' && action !== 'gather')) return false;
  return usesOfSampling(shader, options, instruction, type);
}

function assume(assumes: TextureAssumptions, uses: ReadonlySet<Use>, type: TextureType): void {
  const modes = uses.has('wraps') ? ADDRESS_MODES.slice(0, axisCount(type)) : [];
  const repeats: SamplerState = Object.fromEntries(modes.map((mode) => [mode, 'repeat']));
  const aboveLevelZero = (state: SamplerState): void => {
    assumes.mipmapSampler = Object.assign(assumes.mipmapSampler ?? {}, ALL_LEVELS, state);
  };
  if (uses.has('level-ignored')) assumes.oneLevel = true;
  if (uses.has('counts-texels')) assumes.fullRows = true;
  if (uses.has('wraps') && type.dimension === '3D') assumes.sampler = repeats;
  if (uses.has('finds-level')) aboveLevelZero(repeats);
  if (uses.has('queries-level')) aboveLevelZero({ mipmapFilter: 'linear' });
  if (uses.has('level-named')) assumes.expectsMipmaps = true;
}

export function recordAssumptions(shader: NirShader, context: GpuContext): void {
  const { language } = shader;
  // GLSL ES 1.00 has none of these lookups.
  if (language.es && language.version === 100) return;
  for (const [variable, uses] of findUses(shader, (instruction) => usesOf(shader, context.options, instruction))) {
    const resource = context.resources.get(variable);
    if (!resource) continue;
    if (uses.has('unfiltered')) for (const sampler of resource.samplers) sampler.nonFiltering = true;
    const type = withoutArrays(variable.type);
    if (!isTexture(type)) continue;
    for (const texture of resource.textures) {
      const assumes = texture.assumes ?? {};
      assume(assumes, uses, type);
      if (Object.keys(assumes).length > 0) texture.assumes = assumes;
    }
  }
}
