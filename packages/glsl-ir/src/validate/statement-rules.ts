import type { Stage } from '@tepui/glsl-parser';
import type { Expression, Jump, SwitchCase } from '../ir/ir';
import { VOID } from '../types/builtin-types';
import { isInteger } from '../types/queries';
import type { Type } from '../types/type';
import { expectType } from './expression-rules';
import { invalid } from './invalid-ir';

/** What `break` and `continue` would leave. A switch inside a loop counts as the loop. */
export type Enclosure = 'function' | 'switch' | 'loop';

export function checkSwitch({ type }: Expression, cases: readonly SwitchCase[]): void {
  if (!isInteger(type) || type.kind !== 'scalar') invalid(`a switch is on a '${type.name}'`);
  const seen = new Set<number | 'default'>();
  const see = (label: number | 'default'): void => {
    const fits = label === 'default' || label === (type.scalar === 'int' ? label | 0 : label >>> 0);
    if (seen.has(label) || !fits) invalid(`a switch cannot have the label ${label}`);
    seen.add(label);
  };
  for (const { labels, isDefault } of cases) {
    if (isDefault) see('default');
    else if (labels.length === 0) invalid('a case has no label');
    labels.forEach(see);
  }
}

export function checkReturn(value: Expression | null, returnType: Type): void {
  if (value) expectType(value, returnType);
  else if (returnType !== VOID) invalid('a function returns without its value');
}

/** The one stage that has a jump other than `break` and `continue`. */
export function stageOfJump(kind: Jump['kind']): Stage {
  return kind === 'discard' || kind === 'demote' ? 'fragment' : 'any-hit';
}

export function checkJump(kind: Jump['kind'], enclosure: Enclosure, stage: Stage): void {
  if (kind === 'break' || kind === 'continue') {
    if (kind === 'break' ? enclosure === 'function' : enclosure !== 'loop') invalid(`'${kind}' has nothing to leave`);
  } else if (stage !== stageOfJump(kind)) invalid(`'${kind}' is outside the ${stageOfJump(kind)} stage`);
}
