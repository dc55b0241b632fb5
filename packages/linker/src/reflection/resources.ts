import { type Expression, UNSET, type Variable } from '@tepui/glsl-ir';
import type { Stage } from '@tepui/glsl-parser';
import { findMismatch, IDENTICAL } from '../match/type-mismatch';
import type { LinkedStage } from '../program';
import { isResource, linkKey } from '../variables';

/** A uniform or a buffer, with what all the stages that declare it say. */
export interface Resource {
  readonly variable: Variable;
  readonly binding: number;
  readonly isVulkan: boolean;
  location: number;
  initializer: Expression | null;
  /** Those in which it is active. */
  readonly stages: Stage[];
}

/** In order of first declaration. */
export function collectResources(stages: readonly LinkedStage[]): Resource[] {
  const all: Resource[] = [];
  const known = new Map<string, Resource>();
  for (const { stage, globals, language } of stages) {
    const isVulkan = language.api === 'vulkan';
    for (const { variable, active, binding } of globals) {
      if (!isResource(variable)) continue;
      const { location, set } = variable.qualifiers;
      // Vulkan's stages are not linked by name, and two may see one descriptor differently.
      const key = isVulkan ? `${linkKey(variable)} ${Math.max(set, 0)} ${binding}` : linkKey(variable);
      let resource = known.get(key);
      if (!resource || (isVulkan && findMismatch(resource.variable.type, variable.type, IDENTICAL))) {
        resource = { variable, binding, isVulkan, location, initializer: null, stages: [] };
        known.set(key, resource);
        all.push(resource);
      }
      if (location !== UNSET) resource.location = location;
      resource.initializer ??= variable.initializer;
      if (active) resource.stages.push(stage);
    }
  }
  return all;
}
