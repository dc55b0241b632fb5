import { UNSET } from '@tepui/glsl-ir';
import { declaredIn, mentionedIn, servesNoOther } from '../declarations';
import { removing } from '../fixes';
import type { Claim, Subject, Surroundings } from '../subject';

export function* unusedInput(subject: Subject, surroundings: Surroundings): Generator<Claim> {
  for (const { variable, declaration, declarator } of declaredIn(subject).values()) {
    const { mode, name, qualifiers } = variable;
    if ((mode !== 'uniform' && mode !== 'in') || mentionedIn(subject).has(variable)) continue;
    // One with a number of its own spells out a layout that other shaders share.
    if (qualifiers.location !== UNSET || qualifiers.binding !== UNSET) continue;
    if (!servesNoOther(subject, surroundings, declarator)) continue;
    const standsAlone = declaration.declarators.length === 1 && !declaration.type.members;
    yield {
      message: `the ${mode === 'in' ? 'input' : 'uniform'} '${name}' is never used`,
      at: declarator,
      fix: standsAlone ? removing(subject, { title: `Remove '${name}'` }, declaration) : undefined,
    };
  }
}
