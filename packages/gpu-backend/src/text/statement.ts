/**
 * What the text targets print: statements whose expressions are trees of NIR values. A writer prints a value by printing
 * its operands. The leaves are constants, parameters and variables; a value with a name is a `load` of a declared local.
 * Subtrees can be shared, but one with an effect stands in one place, and must be printed exactly once.
 */
import { NO_POSITION, type Position } from '@tepui/base';
import type { ControlHints } from '@tepui/glsl-ir';
import type { NirVariable, Value } from '@tepui/nir';

/** A statement that a pass has made up need have no position. */
interface Placed {
  readonly pos?: Position;
}

export interface Declare extends Placed {
  readonly kind: 'declare';
  variable: NirVariable;
  value: Value | null;
  /** False if, after `value`, it is only ever loaded through constant indices. */
  mutable: boolean;
  /** With no `value`: it may be read before it is written, and must then hold zero. */
  zeroed: boolean;
}

export interface Assign extends Placed {
  readonly kind: 'assign';
  place: Value;
  /** Of a vector, if only those are written. */
  components: readonly number[] | null;
  value: Value;
}

/** Run for its effect. It can have a result, which nothing uses. */
export interface Evaluate extends Placed {
  readonly kind: 'evaluate';
  value: Value;
}

/** `whenTrue` is never empty. A `whenFalse` of one `if` is an `else if`. */
export interface If extends Placed {
  readonly kind: 'if';
  readonly hints?: ControlHints;
  condition: Value;
  whenTrue: Statement[];
  whenFalse: Statement[];
}

/**
 * `for (init; condition; step) body`, where `step` holds assignments and evaluations. In a dialect with `continuing`,
 * it holds at most one, or else `continuing` is set: then it holds anything, and `init` and `condition` are null.
 */
export interface Loop {
  readonly kind: 'loop';
  readonly hints?: ControlHints;
  init: Declare | null;
  condition: Value | null;
  step: Statement[];
  body: Statement[];
  continuing: boolean;
  readonly pos: Position;
}

/** Its body is a scope of its own, never falls through, and has no final `break`. */
export interface Case {
  labels: readonly number[];
  isDefault: boolean;
  body: Statement[];
}

export interface Switch extends Placed {
  readonly kind: 'switch';
  readonly hints?: ControlHints;
  selector: Value;
  cases: Case[];
}

export interface Return extends Placed {
  readonly kind: 'return';
  value: Value | null;
}

export interface Jump extends Placed {
  readonly kind: 'break' | 'continue' | 'discard';
}

export type Statement = Declare | Assign | Evaluate | If | Loop | Switch | Return | Jump;

export function positionOf(statement: Statement): Position {
  const value = 'value' in statement ? statement.value?.pos : undefined;
  return statement.pos ?? value ?? ('variable' in statement ? statement.variable.pos : NO_POSITION);
}

/** True if the statements plainly end in a jump, `discard` included. False says nothing. */
export function exits(statements: readonly Statement[]): boolean {
  const last = statements.at(-1);
  if (!last) return false;
  if (last.kind === 'if') return exits(last.whenFalse) && exits(last.whenTrue);
  return last.kind === 'return' || last.kind === 'break' || last.kind === 'continue' || last.kind === 'discard';
}
