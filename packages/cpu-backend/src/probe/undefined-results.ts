/** Where GLSL 4.60 leaves the result of an operation undefined: sections 5.4.1, 5.9 and 8. */
import { isFloat, isInteger, isNumeric } from '@tepui/glsl-ir';
import type { Value } from '@tepui/nir';

interface Rule {
  /** Follows "GLSL leaves it undefined". */
  readonly reason: string;
  /** On one component of each operand. */
  readonly holds: (...operands: number[]) => boolean;
  readonly applies?: (instruction: Value) => boolean;
}

const onIntegers = ({ type }: Value): boolean => isInteger(type);
const floatTo =
  (scalar: string) =>
  ({ type, args }: Value): boolean =>
    isFloat(args[0].type) && isNumeric(type) && type.scalar === scalar;

const NEGATIVE: Rule = { reason: 'for a negative number', holds: (x) => x < 0 };
const NOT_POSITIVE: Rule = { reason: 'for zero or a negative number', holds: (x) => x <= 0 };
const BEYOND_ONE: Rule = { reason: 'outside -1 to 1', holds: (x) => Math.abs(x) > 1 };
const BY_ZERO: Rule = { reason: 'for a divisor of zero', holds: (_, y) => y === 0, applies: onIntegers };
const SHIFT: Rule = { reason: 'for a shift outside 0 to 31', holds: (_, y) => y < 0 || y > 31 };
const isBadField = (offset: number, bits: number): boolean => offset < 0 || bits < 0 || offset + bits > 32;
const FIELD = 'for a field that is not within 32 bits';
const TOO_LARGE = 'for a number that the type cannot hold';

const RULES: Readonly<Record<string, readonly Rule[] | undefined>> = {
  sqrt: [NEGATIVE],
  inversesqrt: [NOT_POSITIVE],
  log: [NOT_POSITIVE],
  log2: [NOT_POSITIVE],
  pow: [
    { reason: 'for a negative base', holds: (x) => x < 0 },
    { reason: 'for a base of zero, unless the exponent is positive', holds: (x, y) => x === 0 && y <= 0 },
  ],
  asin: [BEYOND_ONE],
  acos: [BEYOND_ONE],
  atan: [{ reason: 'where both are zero', holds: (y, x) => y === 0 && x === 0 }],
  acosh: [{ reason: 'below 1', holds: (x) => x < 1 }],
  atanh: [{ reason: 'unless it is between -1 and 1', holds: (x) => Math.abs(x) >= 1 }],
  clamp: [{ reason: 'where the least is above the most', holds: (_, low, high) => low > high }],
  smoothstep: [{ reason: 'unless the first edge is below the second', holds: (from, to) => from >= to }],
  div: [BY_ZERO],
  rem: [BY_ZERO, { reason: 'for a negative operand', holds: (x, y) => x < 0 || y < 0 }],
  shl: [SHIFT],
  shr: [SHIFT],
  bitfieldExtract: [{ reason: FIELD, holds: (_, offset, bits) => isBadField(offset, bits) }],
  bitfieldInsert: [{ reason: FIELD, holds: (_, __, offset, bits) => isBadField(offset, bits) }],
  convert: [
    { reason: TOO_LARGE, holds: (x) => x < 0 || x >= 2 ** 32, applies: floatTo('uint') },
    { reason: TOO_LARGE, holds: (x) => x < -(2 ** 31) || x >= 2 ** 31, applies: floatTo('int') },
  ],
};

/** For what the generated code itself notices. */
function faultOf(instruction: Value): string {
  if (instruction.op === 'element') return 'outside the array';
  const isFetch = instruction.op === 'texture' && instruction.data.action === 'fetch';
  return isFetch ? 'outside the texture' : 'where a neighbouring pixel takes another path, as it needs derivatives';
}

/** Why an operation's result is undefined, if it is. `name` is its opcode's, or its built-in function's. */
export function whyUndefined(
  name: string,
  instruction: Value,
  operands: readonly ArrayLike<number>[],
  isFaulty: unknown,
): string | undefined {
  if (isFaulty) return faultOf(instruction);
  for (const { reason, holds, applies } of RULES[name] ?? []) {
    if (applies && !applies(instruction)) continue;
    for (let i = 0; i < instruction.type.components; i++)
      if (holds(...operands.map((scalars) => scalars[scalars.length > 1 ? i : 0]))) return reason;
  }
  return undefined;
}
