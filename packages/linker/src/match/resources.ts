/** Uniforms and buffers are shared by the whole program: GLSL 4.60 section 4.3.5. */
import { type Shader, type Type, UNSET, type Variable } from '@tepui/glsl-ir';
import type { LinkContext, StageDraft } from '../context';
import { isResource, linkKey } from '../variables';
import { checkSameGlobal } from './declarations';
import { checkMemberNames, groupGlobals, sharedType } from './global-groups';
import { checkPrecision } from './precision';

/** Checks the stages' resources against each other, and adds to `newTypes` the arrays that must grow. */
export function matchResources(context: LinkContext, shaders: readonly Shader[], newTypes: Map<Variable, Type>): void {
  const groups = groupGlobals(shaders, (variable) => isResource(variable) && !variable.builtin);
  checkMemberNames(context, groups);
  for (const group of groups.values()) {
    if (group.length === 1) continue;
    let agree = true;
    for (let j = 1; j < group.length && agree; j++) {
      for (let i = 0; i < j && agree; i++) {
        agree = checkSameGlobal(context, group[i], group[j]);
        if (agree && context.es) checkPrecision(context, group[i], group[j]);
      }
    }
    if (!agree) continue;
    for (const { variable } of group) {
      if (variable.type.kind !== 'array' && variable.type.kind !== 'struct') continue;
      const type = sharedType(variable, group);
      if (type !== variable.type) newTypes.set(variable, type);
    }
  }
}

/** GLSL 4.60 section 4.4.5: a binding written in one stage holds in all. */
export function shareBindings(stages: readonly StageDraft[]): void {
  const bindings = new Map<string, number>();
  for (const { globals } of stages)
    for (const { variable, binding } of globals) if (binding !== UNSET) bindings.set(linkKey(variable), binding);
  if (bindings.size === 0) return;
  for (const { globals } of stages) {
    for (const global of globals)
      if (isResource(global.variable)) global.binding = bindings.get(linkKey(global.variable)) ?? UNSET;
  }
}
