import { VOID } from '@tepui/glsl-ir';
import { bitsOf } from '../flow/slots';
import { writesIn } from '../flow/writes';
import type { Claim, Subject } from '../subject';
import { mayBeUsedUnseen } from '../unseen-code';
import { claimEarlyReads } from './uninitialized';

export function* maybeUninitialized(subject: Subject): Generator<Claim> {
  yield* claimEarlyReads(subject, false);
  // A function with a result often says by it whether it has filled its outputs.
  for (const [{ parameters, returnType }, { slots, atExit }] of writesIn(subject).summaries) {
    for (const parameter of returnType === VOID ? parameters : []) {
      const bits = parameter.direction === 'out' ? bitsOf(slots.of(parameter) ?? []) : 0n;
      if (bits & atExit.may && !(bits & atExit.must) && !mayBeUsedUnseen(subject, parameter))
        yield { message: `the 'out' parameter '${parameter.name}' is not written on every path`, at: parameter };
    }
  }
}
