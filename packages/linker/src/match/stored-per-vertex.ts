/** How a linked stage redeclared `gl_PerVertex`, as far as its variables tell. */

import { blockOf, builtinFacts, type Variable } from '@tepui/glsl-ir';
import type { LinkedStage } from '../program';

/** The built-ins that a stage has redeclared, of those that `gl_PerVertex` can have. */
function redeclaredPerVertex({ globals }: LinkedStage, direction: 'in' | 'out'): Variable[] {
  const isMember = (variable: Variable): boolean => {
    const { isPerVertex, choosesTarget } = builtinFacts(variable.name);
    return isPerVertex || choosesTarget || blockOf(variable)?.name === 'gl_PerVertex';
  };
  return globals
    .filter(({ variable }) => variable.redeclared && variable.mode === direction && isMember(variable))
    .map(({ variable }) => variable);
}

export function perVertexMembers(stage: LinkedStage, direction: 'in' | 'out'): string[] | null {
  const members = redeclaredPerVertex(stage, direction).flatMap(
    (variable) => blockOf(variable)?.fields.map(({ name }) => name) ?? variable.name,
  );
  return members.length > 0 ? members.sort() : null;
}

/** A linked stage does not keep whether it redeclared such outputs alone or as members of `gl_PerVertex`. */
export function mayHaveRedeclaredAlone(stage: LinkedStage): boolean {
  const outputs = redeclaredPerVertex(stage, 'out');
  const isAnyLoose = stage.language.extensions.has('GL_EXT_separate_shader_objects');
  const canBeLoose = (variable: Variable): boolean =>
    !blockOf(variable) &&
    (isAnyLoose || variable.type.kind === 'array' || builtinFacts(variable.name).isColor === true);
  return outputs.length > 0 && outputs.every(canBeLoose);
}
