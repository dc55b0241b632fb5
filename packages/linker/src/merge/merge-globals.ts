/** The shaders of one stage share their globals: GLSL 4.60 section 4.2. */
import { type Shader, UNSET, type Variable } from '@tepui/glsl-ir';
import type { Declaration, LinkContext } from '../context';
import { checkSameGlobal } from '../match/declarations';
import { checkMemberNames, type GlobalGroups, groupGlobals, sharedType } from '../match/global-groups';
import { OPTIONAL_NUMBERS } from '../match/qualifier-mismatch';
import type { IrCopier } from './ir-copier';

export function matchGlobals(context: LinkContext, shaders: readonly Shader[]): GlobalGroups {
  const groups = groupGlobals(shaders, () => true);
  checkMemberNames(context, groups);
  for (const group of groups.values())
    group.every((second, j) => group.slice(0, j).every((first) => checkSameGlobal(context, first, second)));
  return groups;
}

/** The declaration that says the most, and whose place in the order of initialisation the merged global takes. */
function leaderOf(group: readonly Declaration[]): Declaration {
  return (
    group.find(({ variable }) => variable.initializer) ?? group.find(({ variable }) => variable.redeclared) ?? group[0]
  );
}

function absorb(merged: Variable, other: Variable): void {
  merged.read ||= other.read;
  merged.written ||= other.written;
  merged.implicitlySized &&= other.implicitlySized;
  for (const key of OPTIONAL_NUMBERS) {
    if (merged.qualifiers[key] === UNSET && other.qualifiers[key] !== UNSET)
      merged.qualifiers = { ...merged.qualifiers, [key]: other.qualifiers[key] };
  }
  for (const key of ['invariant', 'precise'] as const)
    if (other.qualifiers[key]) merged.qualifiers = { ...merged.qualifiers, [key]: true };
}

/** Makes one variable of each group and tells every copier of it. Initializers are left to the caller. */
export function mergeGlobals(groups: GlobalGroups, copiers: ReadonlyMap<Shader, IrCopier>): Variable[] {
  const led = new Map<Variable, Variable>();
  for (const group of groups.values()) {
    const { shader, variable } = leaderOf(group);
    const merged = copiers.get(shader)?.declaration(variable, sharedType(variable, group)) ?? variable;
    for (const other of group) {
      absorb(merged, other.variable);
      copiers.get(other.shader)?.variables.set(other.variable, merged);
    }
    led.set(variable, merged);
  }
  const leaders = [...copiers.keys()].flatMap((shader) => shader.globals.filter((variable) => led.has(variable)));
  // One shader's initializer may read a global that only a later shader gives its constant value.
  const isDynamic = ({ initializer }: Variable): number =>
    Number(initializer !== null && initializer.kind !== 'constant');
  return leaders.sort((a, b) => isDynamic(a) - isDynamic(b)).flatMap((variable) => led.get(variable) ?? []);
}
