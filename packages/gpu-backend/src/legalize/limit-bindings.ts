import { blockOf, elementCount, sumLeaves } from '@tepui/glsl-ir/internal';
import type { NirShader, NirVariable } from '@tepui/nir';
import { isBound } from '../layout/block-layout';
import type { GpuContext } from './context';

/** The layout names each element of an array of resources, and in WGSL each is a variable too. */
const MOST_BINDINGS = { spirv: 2 ** 20, wgsl: 4096 };

function bindingsIn(variable: NirVariable): number {
  const { type } = variable;
  return blockOf(variable)
    ? elementCount(type)
    : sumLeaves(type, (leaf) => Number(leaf.hasOpaque && leaf.kind !== 'atomic-counter'));
}

export function limitBindings({ globals }: NirShader, { target, reporter }: GpuContext): void {
  const most = MOST_BINDINGS[target];
  let count = 0;
  for (const variable of globals) {
    if (isBound(variable)) count += bindingsIn(variable);
    if (count > most)
      reporter.abandon('limit-bindings', `this stage has more than ${most} textures and buffers`, variable.pos);
  }
}
