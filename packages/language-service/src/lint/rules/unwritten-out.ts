import { declaredIn, servesNoOther } from '../declarations';
import { bitsOf, swizzleOf } from '../flow/slots';
import { writesIn } from '../flow/writes';
import type { Claim, Subject, Surroundings } from '../subject';
import { mayBeUsedUnseen } from '../unseen-code';

export function* unwrittenOut(subject: Subject, surroundings: Surroundings): Generator<Claim> {
  const { summaries } = writesIn(subject);
  for (const { fn } of subject.definitions) {
    const summary = summaries.get(fn);
    // A site that calls the entry point may ignore some of its colour, as Shadertoy does alpha.
    const isEntry = subject.main && !subject.isOwn(subject.main.pos) && subject.main.callees.includes(fn);
    for (const parameter of fn.parameters) {
      const slots = parameter.direction === 'out' && parameter.name && summary?.slots.of(parameter);
      if (!summary || !slots) continue;
      const bits = bitsOf(slots);
      const lacking = bits & ~(summary.atExit.may | summary.atExit.must);
      if (
        !lacking ||
        (lacking !== bits && (isEntry || parameter.type.kind !== 'vector')) ||
        mayBeUsedUnseen(subject, parameter)
      )
        continue;
      yield {
        message: `the 'out' parameter '${parameter.name}${swizzleOf(parameter, slots, lacking)}' is never written`,
        at: parameter,
        notes: [{ message: "the caller's variable is overwritten all the same; 'inout' would keep its value" }],
      };
    }
  }
  if (subject.shader.stage !== 'fragment') return;
  for (const { variable, declarator } of declaredIn(subject).values())
    if (
      variable.mode === 'out' &&
      !variable.written &&
      !variable.qualifiers.fetches &&
      servesNoOther(subject, surroundings, declarator)
    )
      yield { message: `the output '${variable.name}' is never written`, at: declarator };
}
