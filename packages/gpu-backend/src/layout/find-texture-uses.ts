import { getOrMake } from '@tepui/base';
import { isTexture, type Type } from '@tepui/glsl-ir';
import { forEachInstruction, isPlace, type NirShader, type NirVariable, rootVariable, type Value } from '@tepui/nir';
import type { GpuEmitOptions } from '../emit-options';

export type WrapOption = GpuEmitOptions & { integerTextureWrap?: string };

/** What `usesOf` says of each instruction, for the globals and parameters that reach it as opaque operands. */
export function findUses<Use>(
  shader: NirShader,
  usesOf: (instruction: Value) => Iterable<Use> | false,
): Map<NirVariable, Set<Use>> {
  const found = new Map<NirVariable, Set<Use>>();
  if (!shader.exports && !shader.globals.some((variable) => variable.type.hasOpaque)) return found;
  const add = (arg: Value, uses: Iterable<Use>): void => {
    if (arg.op === 'combine') for (const half of arg.args) add(half, uses);
    else if (isPlace(arg)) for (const use of uses) getOrMake(found, rootVariable(arg), () => new Set()).add(use);
  };
  // Callees come first, so what is known of their parameters is complete at each call.
  for (const fn of shader.functions) {
    forEachInstruction(fn.body, (instruction) => {
      const uses = usesOf(instruction);
      if (uses) for (const arg of instruction.args) add(arg, uses);
      else if (instruction.op === 'call') {
        instruction.data.params.forEach((param, index) => {
          const passedOn = param.op === 'variable' && found.get(param.data);
          if (passedOn) add(instruction.args[index], passedOn);
        });
      }
    });
  }
  return found;
}

function findOperandsOf(shader: NirShader, isUse: (instruction: Value) => boolean): Set<NirVariable> {
  return new Set(findUses(shader, (instruction) => isUse(instruction) && [true]).keys());
}

/** In Vulkan GLSL it is the constructor, `sampler2DShadow(t, s)`, that makes a texture and a sampler compare. */
export function findComparedResources(shader: NirShader): Set<NirVariable> {
  if (shader.language.api !== 'vulkan') return new Set();
  return findOperandsOf(shader, ({ op, type }) => op === 'combine' && type.kind === 'sampler' && type.shadow);
}

/**
 * Whether WGSL samples such a texture through a sampler. One of integers has it only to learn how to wrap: cubes and
 * rectangles have no choice in that, and the one function that could tell, `textureGather`, takes no 3D texture.
 */
export function takesSampler(type: Type, options: WrapOption): boolean {
  if (!isTexture(type)) return false;
  return (
    type.texel === 'float' || (!options.integerTextureWrap && (type.dimension === '1D' || type.dimension === '2D'))
  );
}

/** Those that need a sampler in WGSL. To fetch from a texture or ask its size takes none. */
export function findSampledResources(shader: NirShader, options: WrapOption): Set<NirVariable> {
  return findOperandsOf(
    shader,
    (use) =>
      use.op === 'texture' &&
      (use.data.action === 'sample' || use.data.action === 'gather') &&
      takesSampler(use.args[0].type, options),
  );
}
