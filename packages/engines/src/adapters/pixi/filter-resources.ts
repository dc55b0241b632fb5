import { type BindResource, type Filter, UniformGroup } from 'pixi.js';

/** Group 0 is the renderer's: the input, and what lies behind it. */
const FIRST_OWN_GROUP = 1;

/** A filter's resources as they are now, under the names by which WebGL would bind them. */
export function resourcesOf(filter: Filter): Map<string, BindResource> {
  const found = new Map<string, BindResource>();
  for (const [index, group] of Object.entries(filter.groups)) {
    if (Number(index) < FIRST_OWN_GROUP) continue;
    const places = group.layout
      ? Object.entries(group.layout)
      : Object.entries(filter._uniformBindMap[Number(index)] ?? {}).map(([place, name]) => [name, place] as const);
    for (const [name, place] of places) {
      const resource = group.resources[place];
      if (resource) found.set(name, resource);
    }
  }
  return found;
}

/** Those whose uniforms are set one by one, and not as a block. */
export function looseGroupsIn(resources: ReadonlyMap<string, BindResource>): UniformGroup[] {
  return [...resources.values()].flatMap((each) => (each instanceof UniformGroup && !each.ubo ? [each] : []));
}
