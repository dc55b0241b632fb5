/**
 * Blocks that share a binding are views of one buffer, and WGSL can declare a binding only once. Views that are alike
 * become one variable. Otherwise the buffer is an array of 32-bit words, and each access works out its own offset.
 */

import { appendTo } from '@tepui/base';
import { blockLayout, sameType, type Type, withoutArrays } from '@tepui/glsl-ir';
import { forEachAccess, type NirVariable } from '@tepui/nir';
import type { Resource } from '../../layout/resource';
import { followSteps, rewritePlaces } from '../../legalize/rewrite-places';
import type { Module } from '../module';
import { useWords } from './buffer-words';

/** Whether they have the same members at the same offsets, whatever their names. */
function areAlike(first: NirVariable, other: NirVariable): boolean {
  const typesOf = ({ type }: NirVariable): Type[] => {
    const block = withoutArrays(type);
    return block.kind === 'struct' ? block.fields.map((field) => field.type) : [];
  };
  const [ours, theirs] = [typesOf(first), typesOf(other)];
  return (
    ours.length === theirs.length &&
    ours.every((type, i) => sameType(type, theirs[i])) &&
    JSON.stringify(blockLayout(first)) === JSON.stringify(blockLayout(other))
  );
}

function useFirst(module: Module, [first, ...others]: readonly NirVariable[]): NirVariable {
  const isOther = (variable: NirVariable): boolean => others.includes(variable);
  rewritePlaces(module.shader, isOther, (_, steps, b) => followSteps(b, first.place, steps));
  return first;
}

export function mergeAliasedBuffers(module: Module): void {
  const { shader, context } = module;
  if (!context.layout.buffers.some((buffer) => buffer.aliases)) return;
  const byResource = new Map<Resource, NirVariable[]>();
  for (const variable of shader.globals) {
    const resource = context.resources.get(variable);
    if (resource?.buffers[0]?.aliases) appendTo(byResource, resource, variable);
  }
  const accessed = new Set<NirVariable>();
  forEachAccess(shader, (variable) => accessed.add(variable));
  for (const [resource, views] of byResource) {
    if (views.length === 1) continue;
    const used = views.filter((view) => accessed.has(view));
    const merged = (used.every((view) => areAlike(used[0], view)) ? useFirst : useWords)(
      module,
      used.length > 0 ? used : views,
    );
    shader.globals = shader.globals.flatMap((item) => (item === views[0] ? merged : views.includes(item) ? [] : item));
    context.resources.set(merged, resource);
  }
}
