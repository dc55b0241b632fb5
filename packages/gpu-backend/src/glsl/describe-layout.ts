import { UNSET, withoutArrays } from '@tepui/glsl-ir';
import { type InterfaceNames, roleOf } from './names/interface-names';
import type { GlslLayout, GlslNames } from './options';
import { bindingFeature, locationFeature } from './placement-features';
import type { ShapedStage } from './shape-stage';

export function describeLayout(stages: readonly ShapedStage[], names: InterfaceNames): GlslLayout {
  type Entries = [string, string][];
  const lists: Record<keyof GlslNames, Entries> = {
    attributes: [],
    uniforms: [],
    blocks: [],
    varyings: [],
    outputs: [],
  };
  const locations: [string, number][] = [];
  const bindings: [string, number][] = [];
  for (const { shader, target } of stages) {
    for (const variable of shader.globals) {
      const role = roleOf(variable, shader.stage);
      const name = names.variables.get(variable);
      if (!role || name === undefined) continue;
      const base = withoutArrays(variable.type);
      lists[role].push([base.kind === 'struct' && base.isBlock ? base.name : variable.name, name]);
      if (
        role === 'attributes' &&
        variable.qualifiers.location !== UNSET &&
        !target.has(locationFeature(variable, shader.stage))
      )
        locations.push([name, variable.location]);
      if (variable.binding !== UNSET && !target.has(bindingFeature(variable))) bindings.push([name, variable.binding]);
    }
  }
  // `fromEntries` makes even `__proto__` an ordinary key.
  const { fromEntries } = Object;
  return {
    version: stages[0]?.target.versionName ?? '',
    extensions: [...new Set(stages.flatMap(({ target }) => target.directives))],
    names: {
      attributes: fromEntries(lists.attributes),
      uniforms: fromEntries(lists.uniforms),
      blocks: fromEntries(lists.blocks),
      varyings: fromEntries(lists.varyings),
      outputs: fromEntries(lists.outputs),
    },
    attributeLocations: fromEntries(locations),
    bindings: fromEntries(bindings),
  };
}
