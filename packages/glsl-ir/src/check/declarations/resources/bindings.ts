/** GLSL 4.60 sections 4.4.5 and 4.4.6. Vulkan's limits belong to the device, and are not the compiler's to check. */

import { VULKAN } from '@tepui/glsl-parser/conditions';
import type { Variable } from '../../../ir/ir';
import { baseKind, elementCount } from '../../../types/queries';
import { withoutArrays } from '../../../types/type';
import { allows, type Context, error, requireFeature, resourceLimit } from '../../context';
import { BINDINGS } from '../../features';
import type { LayoutEntry } from '../qualifiers/written';

function bindingLimit({ type, mode }: Variable): `gl_${string}` | undefined {
  const base = withoutArrays(type);
  if (base.kind === 'struct' && base.isBlock)
    return mode === 'buffer' ? 'gl_MaxShaderStorageBufferBindings' : 'gl_MaxUniformBufferBindings';
  if (base.kind === 'atomic-counter') return 'gl_MaxAtomicCounterBindings';
  if (base.kind === 'image') return 'gl_MaxImageUnits';
  return base.hasOpaque && base.kind !== 'struct' && base.kind !== 'subroutine'
    ? 'gl_MaxCombinedTextureImageUnits'
    : undefined;
}

export function checkBinding(cx: Context, variable: Variable, binding: LayoutEntry): void {
  const limit = bindingLimit(variable);
  if (!limit) {
    error(
      cx,
      'misplaced-layout',
      `'${binding.name}' can only be used on a block, a sampler, an image or a counter`,
      binding,
    );
    return;
  }
  if (allows(cx, VULKAN)) return;
  // An array of counters lies in one buffer; any other array takes a binding for each element.
  const isCounter = baseKind(variable) === 'atomic-counter';
  if (!isCounter && withoutArrays(variable.type).hasOpaque) requireFeature(cx, BINDINGS, "'binding'", binding);
  const last = binding.value + (isCounter ? 0 : Math.max(elementCount(variable.type), 1) - 1);
  const count = resourceLimit(cx, limit);
  if (last >= count)
    error(cx, 'layout-out-of-range', `this needs binding ${last}, but ${limit} allows at most ${count - 1}`, binding);
}
