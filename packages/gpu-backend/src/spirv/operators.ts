import type { NumericType, ScalarKind } from '@tepui/glsl-ir';
import { isFloat, numericType, numericTypeOf, SCALARS, scalarOf } from '@tepui/glsl-ir';
import type { Opcode, Value } from '@tepui/nir';
import type { Module } from './module';
import { Decoration, Op } from './spec';
import { typeId } from './types';
import { filledId, idOf, idsOf, widenedId } from './values';

/** What to use on floats, ints, uints and bools. A missing entry repeats the one before. */
export type ByKind = readonly number[];

const KIND_ORDER = { float: 0, sint: 1, uint: 2, bool: 3 };

export function forKind(choices: ByKind, scalar: ScalarKind): number {
  const index = KIND_ORDER[SCALARS[scalar].kind];
  return choices[Math.min(index, choices.length - 1)];
}

/** Instructions that take all their operands at the result's width. */
export const COMPONENT_WISE: Partial<Record<Opcode, ByKind>> = {
  add: [Op.FAdd, Op.IAdd],
  sub: [Op.FSub, Op.ISub],
  mul: [Op.FMul, Op.IMul],
  div: [Op.FDiv, Op.SDiv, Op.UDiv],
  rem: [Op.SRem, Op.SRem, Op.UMod],
  mod: [Op.FMod],
  neg: [Op.FNegate, Op.SNegate],
  bitNot: [Op.Not],
  bitAnd: [Op.BitwiseAnd],
  bitOr: [Op.BitwiseOr],
  bitXor: [Op.BitwiseXor],
  shl: [Op.ShiftLeftLogical],
  shr: [Op.ShiftRightArithmetic, Op.ShiftRightArithmetic, Op.ShiftRightLogical],
  lt: [Op.FOrdLessThan, Op.SLessThan, Op.ULessThan],
  le: [Op.FOrdLessThanEqual, Op.SLessThanEqual, Op.ULessThanEqual],
  gt: [Op.FOrdGreaterThan, Op.SGreaterThan, Op.UGreaterThan],
  ge: [Op.FOrdGreaterThanEqual, Op.SGreaterThanEqual, Op.UGreaterThanEqual],
  eq: [Op.FOrdEqual, Op.IEqual, Op.IEqual, Op.LogicalEqual],
  ne: [Op.FUnordNotEqual, Op.INotEqual, Op.INotEqual, Op.LogicalNotEqual],
  not: [Op.LogicalNot],
  and: [Op.LogicalAnd],
  or: [Op.LogicalOr],
  select: [Op.Select],
};

export function writeConversion(m: Module, instruction: Value): number {
  const [operand] = instruction.args;
  const [from, to] = [numericTypeOf(operand), numericTypeOf(instruction)];
  const [type, id] = [typeId(m, to), idOf(m, operand)];
  if (from.scalar === 'bool') return m.emit(Op.Select, type, [id, filledId(m, to, 1), filledId(m, to, 0)]);
  if (to.scalar === 'bool')
    return m.emit(isFloat(from) ? Op.FUnordNotEqual : Op.INotEqual, type, [id, filledId(m, from, 0)]);
  return convertNumbers(m, id, from, to, (scalar) => typeId(m, numericType(scalar, to.rows, to.columns)));
}

/** `shapedId` gives the type that has the result's shape and some kind of scalar. */
export function convertNumbers(
  m: Module,
  id: number,
  from: NumericType,
  to: NumericType,
  shapedId: (scalar: ScalarKind) => number,
): number {
  const type = shapedId(to.scalar);
  if (isFloat(from)) return m.emit(forKind([Op.FConvert, Op.ConvertFToS, Op.ConvertFToU], to.scalar), type, [id]);
  if (isFloat(to)) return m.emit(SCALARS[from.scalar].kind === 'sint' ? Op.ConvertSToF : Op.ConvertUToF, type, [id]);
  const [source, target] = [SCALARS[from.scalar], SCALARS[to.scalar]];
  if (source.width === target.width) return m.emit(Op.Bitcast, type, [id]);
  // The source's sign decides how it is extended, and `OpUConvert` can only give an unsigned type.
  const deciding = target.width > source.width ? source : target;
  if (deciding.kind === 'sint') return m.emit(Op.SConvert, type, [id]);
  if (target.kind === 'uint') return m.emit(Op.UConvert, type, [id]);
  return m.emit(Op.Bitcast, type, [m.emit(Op.UConvert, shapedId(scalarOf('uint', target.width)), [id])]);
}

function writeArithmetic(m: Module, instruction: Value): number | undefined {
  const { op, args } = instruction;
  const choices = COMPONENT_WISE[op];
  if (!choices && op !== 'product') return undefined;
  const result = numericTypeOf(instruction);
  const type = typeId(m, result);
  const [left, right] = args;
  if (!choices) {
    const opcode =
      left.type.kind === 'vector'
        ? Op.VectorTimesMatrix
        : right.type.kind === 'vector'
          ? Op.MatrixTimesVector
          : Op.MatrixTimesMatrix;
    return m.emit(opcode, type, idsOf(m, args));
  }
  if (op === 'mul' && isFloat(result) && left.type !== right.type) {
    const operands = idsOf(m, left.type === result ? args : [right, left]);
    return m.emit(result.kind === 'matrix' ? Op.MatrixTimesScalar : Op.VectorTimesScalar, type, operands);
  }
  const operands: number[] = [];
  for (const arg of args) operands.push(widenedId(m, arg, result.rows));
  return m.emit(forKind(choices, numericTypeOf(left).scalar), type, operands);
}

/** Gives undefined for an instruction that is not an operator. */
export function writeOperator(m: Module, instruction: Value): number | undefined {
  const id = writeArithmetic(m, instruction);
  if (id !== undefined && instruction.exact && instruction.op !== 'select' && isFloat(numericTypeOf(instruction)))
    m.decorate(id, -1, Decoration.NoContraction);
  return id;
}
