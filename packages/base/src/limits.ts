import { type OptionRule, rule } from './option-rules';

/** Bounds on the compiler's own work. Past one, the result is a `limit-*` diagnostic. */
export interface Limits {
  /** Characters in a shader, its prelude and includes together. */
  sourceSize: number;
  /** Tokens made by expanding macros. */
  macroTokens: number;
  includeDepth: number;
  /** Nested `#if`s, and macro calls nested in one another's arguments. */
  preprocessorDepth: number;
  /** Nested brackets, unary operators, blocks and struct definitions. */
  nestingDepth: number;
  /**
   * Height of a function's syntax tree, in which a chain of operators or `else if`s counts as at most 64 levels.
   * Later layers recurse over trees, and rely on this bound to stay within the stack.
   */
  treeDepth: number;
  /** Scalar components in one type. */
  typeSize: number;
  /** Members of one struct or block, with those of the structs in it. An array counts as one of its elements. */
  typeMembers: number;
  /** Scalar components in all the constants that one shader evaluates. */
  constantSize: number;
  /** Errors reported before the compiler gives up. Warnings past this count are dropped. */
  diagnostics: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  sourceSize: 32 * 1024 * 1024,
  macroTokens: 4_000_000,
  includeDepth: 64,
  preprocessorDepth: 256,
  nestingDepth: 256,
  treeDepth: 1024,
  typeSize: 1 << 24,
  typeMembers: 1 << 15,
  constantSize: 1 << 23,
  diagnostics: 100,
};

/** The checker cuts a chain of more operators or `else if`s than this into runs, and so keeps its tree this low. */
export const LONGEST_WHOLE_CHAIN = 64;

const BOUND = rule.satisfying('a number from 0 up', (value) => typeof value === 'number' && value >= 0);

/** Of the `limits` option. */
export const LIMITS_RULE: OptionRule = rule.fields(
  Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, BOUND])),
);
