/** SSA gives each value of a variable a name of its own. This puts them back in one variable, as the author had them. */

import { present } from '@tepui/base';
import { sameType } from '@tepui/glsl-ir';
import type { NirVariable } from '@tepui/nir';
import { assign } from './build-statements';
import type { Declare, Statement } from './statement';

/** The times of the statements with a variable's first and last references. */
export interface Lifetime {
  readonly start: number;
  last: number;
}

/** Turns a declaration into an assignment, where the scope has a variable of that name that is finished with. */
export function reuseNames(scope: Statement[], lifetimes: ReadonlyMap<NirVariable, Lifetime>): void {
  const byName = new Map<string, [Declare, Lifetime]>();
  for (const [index, declare] of scope.entries()) {
    if (declare.kind !== 'declare' || declare.variable.name === '') continue;
    const { variable, value } = declare;
    const lifetime = present(lifetimes.get(variable), 'a declared local has no lifetime');
    const [earlier, until] = byName.get(variable.name) ?? [];
    if (value && earlier && until && until.last <= lifetime.start && sameType(variable.type, earlier.variable.type)) {
      // Every use of a variable holds its one place, so changing that redirects them all.
      variable.place.data = earlier.variable;
      scope[index] = assign(variable, value);
      earlier.mutable = true;
      until.last = lifetime.last;
    } else byName.set(variable.name, [declare, lifetime]);
  }
}
