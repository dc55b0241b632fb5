import type { Variable } from './ir';
import { operandsOf } from './walk';

/** Array types name their length's constant, so one that is not a global gets a name that no other has. */
export function hoistedName(name: string, serial: number): string {
  return `${name}__${serial}`;
}

/** The name that the source gave a specialisation constant. */
export function declaredName({ name }: { readonly name: string }): string {
  return name.replace(/__\d+$/, '');
}

/** Stand for the axes of `gl_WorkGroupSize` that have ids. No shader declares them, and another constant may have the id. */
export function workgroupSizeParts(globals: readonly Variable[]): Variable[] {
  return globals
    .flatMap(({ builtin, mode, initializer }) =>
      builtin && mode === 'spec-constant' && initializer ? operandsOf(initializer) : [],
    )
    .flatMap((part) => (part.kind === 'variable' ? part.variable : []));
}
