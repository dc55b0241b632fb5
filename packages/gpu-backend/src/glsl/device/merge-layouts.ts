import type { GlslLayout, GlslNames } from '../options';

/** Nothing, if they give one key two values. */
function union<T>(records: readonly Record<string, T>[]): Record<string, T> | undefined {
  const entries = records.flatMap((record) => Object.entries(record));
  const merged = new Map(entries);
  return entries.every(([key, value]) => merged.get(key) === value) ? Object.fromEntries(merged) : undefined;
}

function mergeNames(layouts: readonly GlslLayout[], role: keyof GlslNames): Record<string, string> | undefined {
  const merged = union(layouts.map(({ names }) => names[role]));
  // A host that sets what this device's variant lacks must not hit something else of that name.
  const isOneToOne =
    role === 'varyings' || new Set(Object.values(merged ?? {})).size === Object.keys(merged ?? {}).length;
  return isOneToOne ? merged : undefined;
}

/** One layout that is true of all, if there is one. */
export function mergeLayouts(layouts: readonly GlslLayout[]): GlslLayout | undefined {
  const [attributes, uniforms, blocks, varyings, outputs] = (
    ['attributes', 'uniforms', 'blocks', 'varyings', 'outputs'] as const
  ).map((role) => mergeNames(layouts, role));
  const attributeLocations = union(layouts.map((layout) => layout.attributeLocations));
  const bindings = union(layouts.map((layout) => layout.bindings));
  if (!attributes || !uniforms || !blocks || !varyings || !outputs || !attributeLocations || !bindings)
    return undefined;
  return {
    ...layouts[0],
    extensions: [...new Set(layouts.flatMap(({ extensions }) => extensions))],
    names: { attributes, uniforms, blocks, varyings, outputs },
    attributeLocations,
    bindings,
  };
}
