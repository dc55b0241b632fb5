import { blockOf, elementCount, sumLeaves } from '@tepui/glsl-ir';
import type { NirShader, NirVariable } from '@tepui/nir';
import { isBound } from '../layout/block-layout';
import type { GpuContext } from './context';

/** The layout names each element of an array of resources, and in WGSL each is a variable too. */
const MOST_BINDINGS = { spirv: 2 ** 20, wgsl: 4096 };

function bindingsIn(variable: NirVariable): number {
  return blockOf(variable)
    ? elementCount(variable.type)
    : sumLeaves(variable.type, (leaf) => Number(leaf.hasOpaque && leaf.kind !== 'atomic-counter'));
}

export function limitBindings(shader: NirShader, context: GpuContext): void {
  const most = MOST_BINDINGS[context.target];
  let count = 0;
  for (const variable of shader.globals) {
    if (isBound(variable)) count += bindingsIn(variable);
    if (count > most)
      context.reporter.abandon('limit-bindings', `this stage has more than ${most} textures and buffers`, variable.pos);
  }
}
