import { expectInput, type Reporter } from '@tepui/base';
import type { EmittableProgram } from './emit-options';

/** The usual slips are to pass the whole result of `link`, or the `program` of one that failed. */
export function expectProgram(reporter: Reporter, program: EmittableProgram | undefined): void {
  expectInput(reporter, program?.kind, "the 'program' of link()");
}
