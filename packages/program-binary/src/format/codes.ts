/**
 * The numbers of the program section. They are part of the format: one is never changed or reused, and a new one
 * needs a new `FORMAT_VERSION`. Everything else that has a fixed set of values is stored by name.
 */
import type { Direction, Inlining, Precision, Statement, VariableMode } from '@tepui/glsl-ir';
import type { ast } from '@tepui/glsl-parser';

export const PROGRAM_SECTION = 'program';
export const INFERRED_API_SECTION = 'inferred-api';
export const LIMITS_SECTION = 'limits';
export const DEVICE_SECTION = 'device';
export const EXPORTS_SECTION = 'exports';

export const PRECISIONS: Readonly<Record<Precision, number>> = { none: 0, lowp: 1, mediump: 2, highp: 3 };
export const DIRECTIONS: Readonly<Record<Direction, number>> = { in: 0, out: 1, inout: 2 };

export const GLOBAL_MODES: Readonly<Record<Exclude<VariableMode, 'local' | 'parameter'>, number>> = {
  global: 0,
  in: 1,
  out: 2,
  uniform: 3,
  buffer: 4,
  shared: 5,
  'system-value': 6,
  'spec-constant': 7,
  rayPayloadEXT: 8,
  rayPayloadInEXT: 9,
  hitAttributeEXT: 10,
  callableDataEXT: 11,
  callableDataInEXT: 12,
  taskPayloadSharedEXT: 13,
};

export const TYPE_BUILTIN = 0;
export const TYPE_ARRAY = 1;
export const TYPE_STRUCT = 2;
export const TYPE_BLOCK = 3;
export const TYPE_SUBROUTINE = 4;
export const TYPE_REFERENCE = 5;
export const TYPE_COOPERATIVE_MATRIX = 6;

// The flags of a variable lie above its precision, which takes two bits.
export const IS_READ = 1 << 2;
export const IS_WRITTEN = 1 << 3;
export const IS_CONST = 1 << 4;
export const HAS_QUALIFIERS = 1 << 5;
export const IS_IMPLICITLY_SIZED = 1 << 6;
export const IS_BUILTIN = 1 << 7;
export const IS_REDECLARED = 1 << 8;

// The flags of a global lie above its mode, which takes four bits.
export const IS_ACTIVE = 1 << 4;
export const HAS_PLACEMENT = 1 << 5;
export const HAS_INITIALIZER = 1 << 6;

export const VALUE_FALSE = 0;
export const VALUE_TRUE = 1;
export const VALUE_INTEGER = 2;
export const VALUE_STRING = 3;
export const VALUE_LIST = 4;

// An expression starts with one byte: its opcode, above two bits of precision.
export const OP_ABSENT = 0;
export const OP_CONSTANT = 1;
export const OP_KNOWN_CONSTANT = 2;
export const OP_LOCAL = 3;
export const OP_GLOBAL = 4;
export const OP_FIELD = 5;
export const OP_INDEX = 6;
export const OP_SWIZZLE = 7;
export const OP_NEGATE = 8;
export const OP_NOT = 9;
export const OP_COMPLEMENT = 10;
export const OP_PRE_INCREMENT = 11;
export const OP_PRE_DECREMENT = 12;
export const OP_POST_INCREMENT = 13;
export const OP_POST_DECREMENT = 14;
export const OP_ASSIGN = 15;
export const OP_COMPOUND_ASSIGN = 16;
export const OP_CONDITIONAL = 17;
export const OP_CONSTRUCT = 18;
export const OP_CALL = 19;
export const OP_BUILTIN = 20;
export const OP_SUBROUTINE_CALL = 21;
export const OP_LENGTH = 22;
export const OP_DEREFERENCE = 23;

/** These are opcodes too. */
export const BINARY_OPERATORS: Readonly<Record<ast.BinaryOperator, number>> = {
  '+': 32,
  '-': 33,
  '*': 34,
  '/': 35,
  '%': 36,
  '<<': 37,
  '>>': 38,
  '&': 39,
  '|': 40,
  '^': 41,
  '<': 42,
  '>': 43,
  '<=': 44,
  '>=': 45,
  '==': 46,
  '!=': 47,
  '&&': 48,
  '||': 49,
  '^^': 50,
  ',': 51,
};

export const STATEMENTS: Readonly<Record<Statement['kind'], number>> = {
  declare: 0,
  evaluate: 1,
  if: 2,
  loop: 3,
  switch: 4,
  return: 5,
  break: 6,
  continue: 7,
  discard: 8,
  demote: 9,
  ignoreIntersectionEXT: 10,
  terminateRayEXT: 11,
};

/** Comes before the code of a loop, an `if` or a `switch` that has attributes. */
export const STATEMENT_HINTS = 63;

/** These lie above the precision of a function's result. */
export const INLININGS: Readonly<Record<Inlining, number>> = { inline: 1 << 2, noinline: 1 << 3 };

/** The names of a table, each at its number. */
export function byCode<Name extends string>(codes: Readonly<Record<Name, number>>): (Name | undefined)[] {
  const names: (Name | undefined)[] = new Array(64).fill(undefined);
  for (const name in codes) names[codes[name]] = name;
  return names;
}
