/**
 * Where SPIR-V needs a constant, as an array's length or a texel offset, an expression of specialisation constants is
 * written among the declarations. Few operations are allowed there, so it is worked out one scalar at a time.
 */

import { present, times } from '@tepui/base';
import {
  BOOL,
  childType,
  isFloat,
  isNumeric,
  type NumericType,
  numericType,
  numericTypeOf,
  SCALARS,
  type Type,
} from '@tepui/glsl-ir';
import { forEachInstruction, type If, jumpOf, type Phi, type Value } from '@tepui/nir';
import type { Module } from './module';
import { COMPONENT_WISE, forKind } from './operators';
import { Op } from './spec';
import { scalarId, typeId } from './types';
import { idOf } from './values';

function isWhole(type: Type): type is NumericType {
  return isNumeric(type) && !isFloat(type);
}

function refuse(m: Module): never {
  const message = 'SPIR-V needs a constant here, and can only derive one with operators on integers and booleans';
  return m.context.reporter.abandon('unsupported-specialization', message, m.pos);
}

function operation(m: Module, type: NumericType, opcode: number, ...operands: number[]): number {
  return m.declareOnce(Op.SpecConstantOp, typeId(m, type), [opcode, ...operands]);
}

function convert(m: Module, id: number, from: NumericType, to: NumericType): number {
  if (from === BOOL) return operation(m, to, Op.Select, id, scalarId(m, to, 1), scalarId(m, to, 0));
  const [source, target] = [SCALARS[from.scalar], SCALARS[to.scalar]];
  if (to !== BOOL && source.width !== target.width) {
    // `OpUConvert` is not allowed here before SPIR-V 1.4, so the sign is extended and then masked off.
    const resized = operation(m, to, Op.SConvert, id);
    if (source.kind === 'sint' || source.width > target.width) return resized;
    return operation(m, to, Op.BitwiseAnd, resized, scalarId(m, to, 2 ** source.width - 1));
  }
  // A bit cast is not allowed, but a sum of mixed signedness is.
  return operation(m, to, to === BOOL ? Op.INotEqual : Op.IAdd, id, scalarId(m, from, 0));
}

/** `?:`, `&&` or `||` as the condition and the two values that it chooses from. */
function choiceOf(m: Module, phi: Phi): Value[] {
  let branch: If | undefined;
  const { functions, globals } = m.shader;
  for (const block of [...functions.map((fn) => fn.body), ...globals.map((variable) => variable.derivation ?? [])]) {
    forEachInstruction(block, (instruction) => {
      if (instruction.op === 'if' && instruction.data.results.includes(phi)) branch = instruction;
    });
  }
  if (!branch) return refuse(m);
  const { results, whenTrue, whenFalse } = branch.data;
  const index = results.indexOf(phi);
  return [branch.args[0], jumpOf(whenTrue).args[index], jumpOf(whenFalse).args[index]];
}

function join(m: Module, needsAll: boolean, ids: number[]): number {
  return ids.reduce((all, one) => operation(m, BOOL, needsAll ? Op.LogicalAnd : Op.LogicalOr, all, one));
}

function compare(m: Module, { op, args }: Value, [left, right]: number[][]): number {
  const opcode = forKind(COMPONENT_WISE[op === 'allEqual' ? 'eq' : 'ne'] ?? [], numericTypeOf(args[0]).scalar);
  return join(
    m,
    op === 'allEqual',
    left.map((id, i) => operation(m, BOOL, opcode, id, right[i])),
  );
}

function componentWise(m: Module, value: Value, type: NumericType, operands: number[][]): number[] {
  const result = numericType(type.scalar);
  const from = value.op === 'phi' ? BOOL : numericType(numericTypeOf(value.args[0]).scalar);
  if (value.op === 'convert') return operands[0].map((id) => convert(m, id, from, result));
  const choices = COMPONENT_WISE[value.op === 'phi' ? 'select' : value.op] ?? refuse(m);
  return times(type.rows, (i) =>
    operation(m, result, forKind(choices, from.scalar), ...operands.map((ids) => ids[Math.min(i, ids.length - 1)])),
  );
}

function offsetOf(whole: Type, index: number): number {
  if (whole.kind !== 'struct' && whole.kind !== 'array') return index;
  let offset = 0;
  for (let i = 0; i < index; i++) offset += childType(whole, i).components;
  return offset;
}

function operandsOf(m: Module, value: Value): Value[] {
  if (value.op === 'phi') return choiceOf(m, value);
  return value.op === 'variable' && value.data.derivation ? jumpOf(value.data.derivation).args : value.args;
}

function compute(m: Module, value: Value, operands: number[][]): number[] {
  const { type, args } = value;
  const base = type.kind === 'array' ? type.element : type;
  if (!isWhole(base)) return refuse(m);
  if (value.op === 'const') return value.data.map((scalar) => scalarId(m, numericType(base.scalar), scalar));
  if (value.op === 'load') return operands[0];
  if (value.op === 'variable') {
    const { mode, derivation } = value.data;
    if (mode !== 'spec-constant') return refuse(m);
    return derivation ? operands[0] : [m.specConstantId(value.data)];
  }
  switch (value.op) {
    case 'construct':
      return args.length === 1 && type.kind === 'vector' ? Array(type.rows).fill(operands[0][0]) : operands.flat();
    case 'swizzle':
      return value.data.map((i) => operands[0][i]);
    case 'extract':
    case 'element': {
      const index = value.op === 'extract' ? value.data : args[1].op === 'const' ? Number(args[1].data[0]) : refuse(m);
      const start = offsetOf(args[0].type, index);
      return operands[0].slice(start, start + type.components);
    }
    case 'all':
    case 'any':
      return [join(m, value.op === 'all', operands[0])];
    case 'allEqual':
    case 'anyNotEqual':
      return [compare(m, value, operands)];
    default:
      return type.kind === 'array' ? refuse(m) : componentWise(m, value, base, operands);
  }
}

/** A chain of derived constants is as deep as it is long, so this keeps its own stack. */
function scalarsOf(m: Module, root: Value): number[] {
  const idsOf = (value: Value): number[] =>
    present(m.specScalars.get(value), 'an operand has no specialisation constants');
  const pending = [root];
  for (let value = pending.pop(); value; value = pending.pop()) {
    if (m.specScalars.has(value)) continue;
    const operands = operandsOf(m, value);
    const missing = operands.find((operand) => !m.specScalars.has(operand));
    if (missing) pending.push(value, missing);
    else m.specScalars.set(value, compute(m, value, operands.map(idsOf)));
  }
  return idsOf(root);
}

function compose(m: Module, type: Type, scalars: number[]): number {
  if (type.kind !== 'vector' && type.kind !== 'array') return scalars[0];
  const part = childType(type, 0);
  const size = part.components;
  const parts = times(scalars.length / size, (i) => compose(m, part, scalars.slice(i * size, (i + 1) * size)));
  return m.declareOnce(Op.SpecConstantComposite, typeId(m, type), parts);
}

/** The id of a constant expression, or of what a specialization constant's place holds, as a declaration. */
export function declaredId(m: Module, value: Value): number {
  return value.op === 'const' ? idOf(m, value) : compose(m, value.type, scalarsOf(m, value));
}
