import { getOrMake } from '@tepui/base';
import { UNSET } from '@tepui/glsl-ir';
import type { GpuEmitOptions } from '../emit-options';
import { refuseInterface } from './host-entries';
import type { NamedBinding } from './resource';

/**
 * How firmly a binding holds the number that it comes with, firmest first. `host` shares it with no other. `fixed` keeps
 * it even if another has it too, as Vulkan allows. `declared` keeps it if it is free: GL numbers each kind of resource
 * apart, so two can ask for one number. `implied` is a later element of an array, and yields to all.
 */
const CLAIMS = ['host', 'fixed', 'declared', 'implied'] as const;
export type Claim = (typeof CLAIMS)[number];

interface Group {
  readonly taken: Set<number>;
  next: number;
}

/** Settles the numbers that were asked for, then gives the rest the lowest free ones, in order. */
export function assignBindingNumbers(claims: ReadonlyMap<NamedBinding, Claim>, options: GpuEmitOptions): void {
  const groups = new Map<number, Group>();
  const groupOf = (group: number): Group =>
    getOrMake(groups, group, () => ({ taken: new Set(), next: options.firstBinding ?? 0 }));
  const placed = new Map<string, NamedBinding>();
  for (const rank of CLAIMS) {
    for (const [binding, claim] of claims) {
      if (claim !== rank || binding.binding === UNSET) continue;
      const place = `binding ${binding.binding} of group ${binding.group}`;
      const other = claim !== 'implied' && placed.get(place);
      if (other) {
        const second = other.name === binding.name ? 'its sampler' : `'${binding.name}'`;
        refuseInterface(`'${other.name}' and ${second} are both at ${place}`);
      }
      if (claim === 'host') placed.set(place, binding);
      const { taken } = groupOf(binding.group);
      if (claim !== 'fixed' && taken.has(binding.binding)) binding.binding = UNSET;
      else taken.add(binding.binding);
    }
  }
  // The host binds what it has listed, whether or not this program uses it.
  for (const { group = options.group ?? 0, binding, sampler } of Object.values(options.bindings ?? {}).filter(
    Boolean,
  )) {
    if (binding !== undefined) groupOf(group).taken.add(binding);
    if (sampler?.binding !== undefined) groupOf(sampler.group ?? group).taken.add(sampler.binding);
  }
  for (const binding of claims.keys()) {
    if (binding.binding !== UNSET) continue;
    const group = groupOf(binding.group);
    while (group.taken.has(group.next)) group.next++;
    binding.binding = group.next++;
  }
}
