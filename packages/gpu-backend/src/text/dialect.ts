import type { If, Value } from '@tepui/nir';
import type { Loop, Statement } from './statement';

/** Whether a value has several uses, and so will probably be a name. */
export type IsShared = (value: Value) => boolean;

/** What a text target can say, and how its writer wants code shaped. */
export interface Dialect {
  /** Whether to write a choice with `?:`. A target that has none leaves this out, and its `select` runs both sides. */
  readonly conditional?: (branch: If) => boolean;
  /** For a target with nothing like WGSL's `continuing`: moves a step that no `for` can hold into the loop's body. */
  readonly rotateLoop?: (loop: Loop, step: Statement[], before: Statement[]) => void;
  /** A value that the author named is declared even if it has one use. */
  readonly keepNames: boolean;
  /** Values of one name and type share a variable, where each is finished with before the next is made. */
  readonly reusesNames?: boolean;
  /** The levels of nesting that one chain of `else if` may take, if the target counts them. */
  readonly longestChain?: number;
  /** An expression is cut when it gets this deep. One with `&&`, `||` or `?:` in it can reach twice that. */
  readonly maxDepth: number;
  /** Whether an operand, a constant too, must be a plain variable or parameter. Not asked about places. */
  readonly needsName?: (user: Value, index: number) => boolean;
  /** Whether no variable can hold it, so that it is printed in each use. Those must follow it before any write. */
  readonly cannotName?: (value: Value) => boolean;
  /** Whether to print a pure value at each of its uses. By default, only an access to a variable is repeated. */
  readonly repeats?: (value: Value, uses: number, isAccess: boolean, isShared: IsShared) => boolean;
}
