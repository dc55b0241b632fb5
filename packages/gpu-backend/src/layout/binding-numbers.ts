import { getOrMake } from '@tepui/base';
import { UNSET } from '@tepui/glsl-ir';
import type { Binding } from './layout';

/**
 * How firmly a binding holds the number that it comes with. `fixed` keeps it even if another has it too, as Vulkan
 * allows. `declared` keeps it if it is free: GL numbers each kind of resource apart, so two can ask for one number.
 * `implied` is a later element of an array, and yields to both.
 */
export type Claim = 'fixed' | 'declared' | 'implied';

export interface BindingRequest {
  readonly binding: Binding;
  readonly claim: Claim;
}

/** Settles the numbers that were asked for, then gives the rest the lowest free ones, in order. */
export function assignBindingNumbers(requests: readonly BindingRequest[], firstBinding: number): void {
  const groups = new Map<number, { taken: Set<number>; next: number }>();
  const groupOf = ({ group }: Binding): { taken: Set<number>; next: number } =>
    getOrMake(groups, group, () => ({ taken: new Set(), next: firstBinding }));
  for (const rank of ['fixed', 'declared', 'implied']) {
    for (const { binding, claim } of requests) {
      if (claim !== rank || binding.binding === UNSET) continue;
      const { taken } = groupOf(binding);
      if (claim !== 'fixed' && taken.has(binding.binding)) binding.binding = UNSET;
      else taken.add(binding.binding);
    }
  }
  for (const { binding } of requests) {
    if (binding.binding !== UNSET) continue;
    const group = groupOf(binding);
    while (group.taken.has(group.next)) group.next++;
    binding.binding = group.next++;
  }
}
