/** What a probe gives. It is plain data, though JSON has no spelling for a NaN or an infinity. */
import type { Location } from '@tepui/base';
import type { Value } from '../runtime/values';

export interface NamedValue {
  /** With the indices that it had: `lights[2].color`. */
  readonly name: string;
  readonly type: string;
  readonly value: Value;
}

interface StepBase {
  readonly location?: Location;
  /** How many calls deep it is. */
  readonly depth: number;
}

export type Step = StepBase &
  (
    | ({
        /** `input` is the first read of an input or a uniform. After `assign`, the value is the variable's whole. */
        readonly kind: 'assign' | 'input';
      } & NamedValue)
    | { readonly kind: 'call'; readonly function: string; readonly parameters: readonly NamedValue[] }
    | { readonly kind: 'return'; readonly function: string; readonly value?: Value }
    /** The condition of an `if`, or the selector of a `switch`. */
    | { readonly kind: 'branch'; readonly value: Value }
    /** The start of a round of a loop, counted from 1. */
    | { readonly kind: 'round'; readonly round: number }
    | { readonly kind: 'discard' }
  );

export interface Problem {
  /** One whose result is undefined is `undefined`, even if it is also a NaN. */
  readonly kind: 'nan' | 'infinity' | 'undefined';
  /** An operator, a built-in function, a conversion, or the name of what was read or assigned. */
  readonly operation: string;
  readonly operands: readonly Value[];
  readonly result?: Value;
  /** Such as `sqrt(-1) gave NaN: GLSL leaves it undefined for a negative number`. */
  readonly message: string;
  readonly location?: Location;
  /** How many steps came before it. */
  readonly step: number;
}

export interface Trace {
  /** In the order in which they ran. */
  readonly steps: readonly Step[];
  /** How many more there were, past `maxSteps`. */
  readonly omittedSteps: number;
  /** The first time that each operation went wrong, in order. One that only passes a NaN or an infinity on is not here. */
  readonly problems: readonly Problem[];
}
