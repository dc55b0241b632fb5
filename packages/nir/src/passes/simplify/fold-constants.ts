import type { Type } from '@tepui/glsl-ir';
import {
  evaluateBinary,
  evaluateBuiltin,
  evaluateByComponent,
  evaluateChild,
  evaluateConstruct,
  evaluateUnary,
  type Scalar,
} from '@tepui/glsl-ir';
import type { ScalarOperator } from '@tepui/glsl-parser';
import { createConst } from '../../ir/create';
import type { Value } from '../../ir/nir';
import { constantIndex, isFixedStep, rootVariable } from '../../ir/query';
import { signatureFor } from '../../ir/typing';

interface Operand {
  type: Type;
  values: readonly Scalar[];
}

/** What a pure instruction gives for these operands, or undefined if only a GPU can tell. */
export function evaluateInstruction(instruction: Value, operands: readonly Operand[]): readonly Scalar[] | undefined {
  const { type, info } = instruction;
  const [first, second] = operands;
  switch (instruction.op) {
    case 'swizzle':
      return instruction.data.map((i) => first.values[i]);
    case 'extract':
      return evaluateChild(first, instruction.data);
    case 'construct':
    case 'convert':
    case 'reinterpret':
      return evaluateConstruct(type, operands);
    case 'intrinsic':
      return evaluateBuiltin(instruction.data, operands);
    case 'select':
      return second.values.map((value, i) =>
        first.values[first.values.length > 1 ? i : 0] ? value : operands[2].values[i],
      );
  }
  if (info.typing === 'builtin') {
    const signature = signatureFor(instruction.op, operands);
    return signature?.foldable ? evaluateBuiltin(signature, operands) : undefined;
  }
  if (info.operator === '') return undefined;
  // The casts rest on the opcode table.
  if (info.arity === 1) return evaluateUnary(info.operator as '-' | '!' | '~', first);
  const isWhole = info.typing === 'bool' || info.typing === 'product';
  return (isWhole ? evaluateBinary : evaluateByComponent)(info.operator as ScalarOperator, type, first, second);
}

function constantAt(place: Value): Operand | undefined {
  if (place.op === 'variable')
    return place.data.initializer ? { type: place.type, values: place.data.initializer.data } : undefined;
  const parent = isFixedStep(place) ? constantAt(place.args[0]) : undefined;
  return parent && { type: place.type, values: evaluateChild(parent, constantIndex(place)) };
}

/** Larger constants would be spelt out at each use. */
const LARGEST_FOLDED_LOAD = 16;
/** Values that each hold the last twice would double with every line. */
const MOST_SCALARS_FOR_AN_OPERAND = 256;

/** Its square is an ordinary float too. */
function isModerate(scalar: Scalar): boolean {
  return typeof scalar === 'bigint' || scalar === 0 || (Math.abs(scalar) > 2 ** -63 && Math.abs(scalar) < 2 ** 63);
}

/** Whether a GPU may meet a NaN or an infinity inside a built-in function, though the evaluator gives a number. */
function dependsOnDriver({ op, args, info }: Value): boolean {
  if (info.typing !== 'builtin') return false;
  const operands = args.map((arg) => (arg.op === 'const' ? arg.data : []));
  if (!operands.every((scalars) => scalars.every(isModerate))) return true;
  const [x, y] = operands;
  // GLSL 4.60, 8.1 to 8.3, leaves these undefined.
  switch (op) {
    case 'pow':
      return x.some((base, i) => base < 0 || (base === 0 && y[i] <= 0));
    case 'atan':
      return x.some((rise, i) => rise === 0 && y?.[i] === 0);
    case 'smoothstep':
      return x.some((edge, i) => edge === y[i]);
    default:
      return false;
  }
}

function foldedValues(instruction: Value): readonly Scalar[] | undefined {
  const { args } = instruction;
  if (instruction.op === 'load') {
    return rootVariable(args[0]).isConst && instruction.type.components <= LARGEST_FOLDED_LOAD
      ? constantAt(args[0])?.values
      : undefined;
  }
  if (args.length === 0 || args[0].op !== 'const' || instruction.info.effect !== 'none') return undefined;
  if (!args.every((arg) => arg.op === 'const')) return undefined;
  if (instruction.type.components > MOST_SCALARS_FOR_AN_OPERAND * args.length || dependsOnDriver(instruction))
    return undefined;
  return evaluateInstruction(
    instruction,
    args.map((arg) => ({ type: arg.type, values: arg.data })),
  );
}

export function foldConstants(instruction: Value): Value | undefined {
  const values = foldedValues(instruction);
  if (!values) return undefined;
  // WGSL and GLSL cannot spell an infinity or a NaN, so what would make one is left for the GPU.
  const computes =
    instruction.info.typing !== 'given' || instruction.op === 'convert' || instruction.op === 'intrinsic';
  if (computes && !values.map(Number).every(Number.isFinite)) return undefined;
  const constant = createConst(instruction.type, values);
  constant.precision = instruction.precision;
  return constant;
}
