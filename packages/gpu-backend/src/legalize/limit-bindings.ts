import { blockOf, elementCount, sumLeaves } from '@tepui/glsl-ir';
import type { NirShader, NirVariable } from '@tepui/nir';
import { isBound } from '../layout/block-layout';
import type { GpuContext } from './context';

function bindingsIn(variable: NirVariable): number {
  return blockOf(variable)
    ? elementCount(variable.type)
    : sumLeaves(variable.type, (leaf) => Number(leaf.hasOpaque && leaf.kind !== 'atomic-counter'));
}

/** The layout names each element of an array of resources, and without binding arrays each is a variable too. */
export function limitBindings(shader: NirShader, context: GpuContext): void {
  const most = context.capabilities.mostBindings;
  let count = 0;
  for (const variable of shader.globals) {
    if (isBound(variable)) count += bindingsIn(variable);
    if (count > most)
      context.reporter.abandon('limit-bindings', `this stage has more than ${most} textures and buffers`, variable.pos);
  }
}
