import { servesNoOther } from '../declarations';
import { removing } from '../fixes';
import type { Claim, Subject, Surroundings } from '../subject';
import { touchesMacro } from '../unseen-code';

export function* unusedFunction(subject: Subject, surroundings: Surroundings): Generator<Claim> {
  // Overloads are written as a set, and a macro may choose among them.
  const called = new Set(Array.from(subject.facts.callees.values(), ({ name }) => name));
  for (const { node, fn } of subject.definitions) {
    if (fn === subject.main || called.has(fn.name) || fn.subroutineTypes.length > 0) continue;
    if (touchesMacro(subject, node.name) || !servesNoOther(subject, surroundings, node.name)) continue;
    const fix = removing(subject, { title: `Remove '${fn.name}'` }, node);
    yield { message: `'${fn.name}' is never called`, at: node.name, fix };
  }
}
