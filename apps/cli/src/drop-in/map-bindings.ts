/** Resources that lack a binding. A host of these tools never sees a layout, so it counts on glslang's numbers. */

import type { Diagnostic, Layout, Shader, SpirvOptions } from '@tepui/compiler';
import { UNSET, type Variable, withoutArrays } from '@tepui/glsl-ir';

function resourcesOf({ globals }: Shader): Variable[] {
  return globals.filter(
    ({ mode, builtin, qualifiers }) =>
      (mode === 'uniform' || mode === 'buffer') && !builtin && !qualifiers.pushConstant && !qualifiers.shaderRecord,
  );
}

const lacksBinding = ({ qualifiers }: Variable): boolean => qualifiers.binding === UNSET;

/** As a layout has it: a block goes by the name of its type. */
const nameOf = ({ name, type }: Variable): string => (type.hasOpaque ? name : withoutArrays(type).name);

export function findMissingBindings(shader: Shader): Diagnostic[] {
  return resourcesOf(shader)
    .filter(lacksBinding)
    .map((variable) => ({
      severity: 'error',
      code: 'missing-layout',
      message: `'${nameOf(variable)}' needs a 'layout(binding = ...)'`,
      location: shader.locator.locate(variable.pos),
      notes: [],
    }));
}

/**
 * Each resource in use takes the lowest number of its set that is free, in the order of declaration. Unlike in a layout,
 * a number is not free if an unused resource has it.
 */
export function mapBindings(shaders: readonly Shader[], layout: Layout): SpirvOptions['bindings'] {
  const unplaced = new Set([...layout.buffers, ...layout.textures, ...layout.samplers].map(({ name }) => name));
  const resources = shaders.flatMap(resourcesOf);
  const groupOf = ({ qualifiers }: Variable): number => (qualifiers.set === UNSET ? 0 : qualifiers.set);
  const taken = new Set(resources.map((variable) => `${groupOf(variable)} ${variable.qualifiers.binding}`));
  const next = new Map<number, number>();
  const places = resources.filter(lacksBinding).flatMap((variable) => {
    if (!unplaced.delete(nameOf(variable))) return [];
    const group = groupOf(variable);
    let binding = next.get(group) ?? 0;
    while (taken.has(`${group} ${binding}`)) binding++;
    next.set(group, binding + 1);
    return [[nameOf(variable), { group, binding }] as const];
  });
  return places.length > 0 ? Object.fromEntries(places) : undefined;
}
