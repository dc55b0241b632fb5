import { present } from '@tepui/base';
import {
  type ArrayLength,
  type Assign,
  type Binary,
  type Conditional,
  type Construct,
  type Expression,
  INT,
  isNumeric,
  numericType,
  numericTypeOf,
  type Precision,
  type Type,
  type Update,
} from '@tepui/glsl-ir';
import type { ast } from '@tepui/glsl-parser';
import { type Builder, holdInLocal } from '../ir/builder';
import { createConst, filledConst } from '../ir/create';
import type { Value } from '../ir/nir';
import type { OperatorOpcode } from '../ir/opcodes';
import { isPlace } from '../ir/query';
import { loaded, read, translateAccess, translateConstant, translateLValue, write } from './access';
import { translateBuiltin, translateCall } from './calls';
import { translateConstructor } from './constructors';
import type { Translation } from './context';
import { readAgain, readsOperandsLate, translateOperand, translateOperands } from './operands';

// biome-ignore format: a table
const BINARY: Readonly<Record<Exclude<ast.BinaryOperator, ','>, OperatorOpcode>> = {
  '+': 'add', '-': 'sub', '*': 'mul', '/': 'div', '%': 'rem', '<<': 'shl', '>>': 'shr',
  '&': 'bitAnd', '|': 'bitOr', '^': 'bitXor', '&&': 'and', '||': 'or', '^^': 'ne',
  '<': 'lt', '>': 'gt', '<=': 'le', '>=': 'ge', '==': 'eq', '!=': 'ne',
};

function emitBinary(
  b: Builder,
  operator: Exclude<ast.BinaryOperator, ','>,
  type: Type,
  precision: Precision,
  left: Value,
  right: Value,
): Value {
  let op = BINARY[operator];
  const [leftKind, rightKind] = [left.type.kind, right.type.kind];
  if (
    op === 'mul' &&
    leftKind !== 'scalar' &&
    rightKind !== 'scalar' &&
    (leftKind === 'matrix' || rightKind === 'matrix')
  )
    op = 'product';
  else if (op === 'eq' && leftKind !== 'scalar') op = 'allEqual';
  else if (op === 'ne' && leftKind !== 'scalar') op = 'anyNotEqual';
  return b.typed(op, type, [left, right], precision === 'none' ? undefined : precision);
}

/** Whether evaluating it needlessly is harmless and nearly free, so that it needs no branch of its own. */
function isTrivial(expression: Expression, depth: number): boolean {
  if (depth === 0) return false;
  switch (expression.kind) {
    case 'constant':
      return true;
    case 'variable':
      return expression.variable.mode !== 'buffer' && expression.variable.mode !== 'shared';
    case 'field':
    case 'swizzle':
      return isTrivial(expression.object, depth);
    case 'unary':
      return isTrivial(expression.operand, depth - 1);
    case 'binary':
      if (expression.operator === '/' || expression.operator === '%' || expression.left.type.kind !== 'scalar')
        return false;
      return isTrivial(expression.left, depth - 1) && isTrivial(expression.right, depth - 1);
    default:
      return false;
  }
}

function translateBinary(cx: Translation, node: Binary): Value {
  const b = cx.builder;
  const first = translateOperand(cx, node.left);
  if (node.operator === ',') return cx.value(node.right);
  if ((node.operator === '&&' || node.operator === '||') && !isTrivial(node.right, 3)) {
    const rest = (): Value => cx.value(node.right);
    const decided = (): Value => b.bool(node.operator === '||');
    return node.operator === '&&' ? b.choose(first, rest, decided) : b.choose(first, decided, rest);
  }
  const { writes } = cx;
  const second = translateOperand(cx, node.right);
  const left = cx.writes !== writes && readsOperandsLate(cx) ? readAgain(cx, node.left, first) : first;
  return emitBinary(b, node.operator, node.type, node.precision, left, second);
}

function translateConditional(cx: Translation, { type, condition, whenTrue, whenFalse }: Conditional): Value {
  const b = cx.builder;
  const test = cx.value(condition);
  const first = (): Value => cx.value(whenTrue);
  const second = (): Value => cx.value(whenFalse);
  if (type.kind === 'void') {
    b.if(test, first, second);
    return filledConst(type, 0);
  }
  const selectable = isNumeric(type) && type.kind !== 'matrix' && isTrivial(whenTrue, 2) && isTrivial(whenFalse, 2);
  return selectable ? b.select(test, first(), second()) : b.choose(test, first, second);
}

function translateConstruct(cx: Translation, { type, args, precision }: Construct): Value {
  const b = cx.builder;
  const operands = translateOperands(cx, args);
  // Its conversions and columns each see only some of the operands.
  b.leastPrecision = precision;
  const result = translateConstructor(b, type, operands);
  b.leastPrecision = 'none';
  return result;
}

function translateAssign(cx: Translation, expression: Assign): Value {
  const target = translateLValue(cx, expression.target);
  let value = cx.value(expression.value);
  const { operator, type } = expression;
  if (operator && type.kind === 'reference') {
    const address = translateConstructor(cx.builder, value.type, [read(cx, target)]);
    value = translateConstructor(cx.builder, type, [
      emitBinary(cx.builder, operator, value.type, 'none', address, value),
    ]);
  } else if (operator) value = emitBinary(cx.builder, operator, type, 'none', read(cx, target), value);
  write(cx, target, value);
  return value;
}

function translateUpdate(cx: Translation, expression: Update): Value {
  const target = translateLValue(cx, expression.target);
  const before = read(cx, target);
  const one = createConst(numericType(numericTypeOf(before).scalar), [1]);
  const after = cx.builder.op(expression.operator === '++' ? 'add' : 'sub', before, one);
  write(cx, target, after);
  return expression.prefix ? after : before;
}

function translateLength(cx: Translation, expression: ArrayLength): Value {
  const array = translateAccess(cx, expression.array);
  const { type } = array;
  if (type.kind === 'array' && type.length > 0 && type.lengthConstant === '') return cx.builder.int(type.length);
  const place = type.kind === 'cooperative-matrix' && !isPlace(array) ? holdInLocal(cx.builder, array, '') : array;
  return cx.builder.typed('arrayLength', INT, [place], expression.precision);
}

/** Gives the expression's value, or its place if it cannot be read whole. */
export function translateExpression(cx: Translation, expression: Expression): Value {
  switch (expression.kind) {
    case 'variable':
    case 'field':
    case 'dereference':
    case 'index':
      return loaded(cx, translateAccess(cx, expression));
    case 'constant':
      return translateConstant(expression);
    case 'binary':
      return translateBinary(cx, expression);
    case 'swizzle':
      return cx.builder.swizzle(cx.value(expression.object), expression.components);
    case 'builtin':
      return translateBuiltin(cx, expression);
    case 'assign':
      return translateAssign(cx, expression);
    case 'construct':
      return translateConstruct(cx, expression);
    case 'call':
      return translateCall(cx, expression);
    case 'unary': {
      const op = expression.operator === '-' ? 'neg' : expression.operator === '!' ? 'not' : 'bitNot';
      return cx.builder.typed(op, expression.type, [cx.value(expression.operand)]);
    }
    case 'conditional':
      return translateConditional(cx, expression);
    case 'update':
      return translateUpdate(cx, expression);
    case 'subroutine-call':
      return present(cx.later, 'no family translates subroutines').translateSubroutineCall(cx, expression);
    case 'length':
      return translateLength(cx, expression);
  }
}
