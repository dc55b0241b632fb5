import type { Type } from '@tepui/glsl-ir';
import type { NirShader } from '@tepui/nir';
import type { GpuContext } from './context';

/** The layout names each element of an array of resources, and in WGSL each is a variable too. */
const MOST_BINDINGS = { spirv: 2 ** 20, wgsl: 4096 };

function bindingsIn(type: Type): number {
  if (type.kind === 'array') return type.length * bindingsIn(type.element);
  if (type.kind !== 'struct') return Number(type.hasOpaque && type.kind !== 'atomic-counter');
  if (!type.hasOpaque) return Number(type.isBlock);
  return type.fields.reduce((sum, field) => sum + bindingsIn(field.type), 0);
}

export function limitBindings({ globals }: NirShader, { target, reporter }: GpuContext): void {
  const most = MOST_BINDINGS[target];
  let count = 0;
  for (const { mode, type, pos } of globals) {
    if (mode === 'uniform' || mode === 'buffer') count += bindingsIn(type);
    if (count > most) reporter.abandon('limit-bindings', `this stage has more than ${most} textures and buffers`, pos);
  }
}
