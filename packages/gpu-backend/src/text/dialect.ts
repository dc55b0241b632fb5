import type { Value } from '@tepui/nir';

/** Whether a value has several uses, and so will probably be a name. */
export type IsShared = (value: Value) => boolean;

/** What a text target can say, and how its writer wants code shaped. */
export interface Dialect {
  /** It has `?:`, and prints a `select` on one bool with it. Otherwise `select` evaluates both sides. */
  readonly conditional: boolean;
  /** A loop can end in a block of any statements, as with WGSL's `continuing`. */
  readonly continuing: boolean;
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
  /** Whether to print a pure value at each of its uses. By default, only an access to a variable is repeated. */
  readonly repeats?: (value: Value, uses: number, isAccess: boolean, isShared: IsShared) => boolean;
}
