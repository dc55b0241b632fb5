import { type Block, blocksOf, isControl, type NirFunction, type NirShader } from '@tepui/nir';

export const DIVERGENT_DERIVATIVES = 'diagnostic(off, derivative_uniformity);';

/** Whether something that takes derivatives stands inside control flow, or after an early return. GLSL allows both. */
export function differentiatesUnderControl({ functions }: NirShader): boolean {
  const differentiating = new Set<NirFunction>();
  return functions.some((fn) => {
    let hasReturned = false;
    const walk = (block: Block, isNested: boolean): boolean =>
      block.some((item) => {
        if (isControl(item)) return blocksOf(item).some((inner) => walk(inner, true));
        if (item.op === 'return') hasReturned = true;
        if (!(item.op === 'call' ? differentiating.has(item.data) : item.info.convergent)) return false;
        differentiating.add(fn);
        return isNested || hasReturned;
      });
    return walk(fn.body, false);
  });
}
