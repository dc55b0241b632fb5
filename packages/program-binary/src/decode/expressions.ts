/** Each expression's type is worked out from its operands as it is read, so a loaded tree is well typed. */

import { NO_POSITION } from '@tepui/base';
import {
  type BuiltinParameter,
  type Expression,
  type IrFunction,
  irRules,
  type Precision,
  type Unary,
  type Update,
  type Variable,
} from '@tepui/glsl-ir';
import { invalid } from '../bytes/bad-binary';
import * as codes from '../format/codes';
import { readCallee, readSignature, readSubroutineType } from './calls';
import { readConstant, readKnownConstant } from './constants';
import { readType } from './declarations';
import type { Decoder } from './decoder';

/** Back ends report an expression at its statement, so only calls of built-ins have positions. */
const pos = NO_POSITION;

function readGlobal(reader: Decoder): Variable {
  const { variable, active } = reader.pick(reader.scope.globals, reader.uint(), 'global');
  if (!active && variable.mode !== 'spec-constant') invalid(`'${variable.name}' is used, but is marked inactive`);
  return variable;
}

/** Later layers rely on the mark, so it is not taken on trust. */
function markWritten(target: Expression): void {
  irRules.writtenVariable(target).written = true;
}

function readField(reader: Decoder, precision: Precision): Expression {
  const object = readExpression(reader);
  const field = reader.uint();
  return { kind: 'field', type: irRules.fieldType(object, field), precision, pos, object, field };
}

function readSwizzle(reader: Decoder, precision: Precision): Expression {
  const object = readExpression(reader);
  // Two bits for each component, under a 1 that marks the end.
  let bits = reader.uint();
  if (bits >= 512) invalid('a swizzle is malformed');
  const components: number[] = [];
  for (; bits >= 4; bits >>= 2) components.push(bits & 3);
  if (bits !== 1) invalid('a swizzle is malformed');
  return { kind: 'swizzle', type: irRules.swizzledType(object, components), precision, pos, object, components };
}

function readUnary(reader: Decoder, precision: Precision, operator: Unary['operator']): Expression {
  const operand = readExpression(reader);
  return { kind: 'unary', type: irRules.unaryType(operator, operand), precision, pos, operator, operand };
}

function readUpdate(reader: Decoder, precision: Precision, operator: Update['operator'], prefix: boolean): Expression {
  const target = readExpression(reader);
  markWritten(target);
  return { kind: 'update', type: irRules.updatedType(operator, target), precision, pos, operator, prefix, target };
}

function readAssign(reader: Decoder, precision: Precision, isCompound: boolean): Expression {
  const operator = isCompound ? reader.pick(reader.operators, reader.byte(), 'operator') : null;
  if (operator !== null && !irRules.isArithmetic(operator)) invalid(`there is no '${operator}=' operator`);
  const target = readExpression(reader);
  const value = readExpression(reader);
  markWritten(target);
  return {
    kind: 'assign',
    type: irRules.assignedType(operator, target, value),
    precision,
    pos,
    operator,
    target,
    value,
  };
}

function readConditional(reader: Decoder, precision: Precision): Expression {
  const condition = readExpression(reader);
  const whenTrue = readExpression(reader);
  const whenFalse = readExpression(reader);
  const type = irRules.conditionalType(condition, whenTrue, whenFalse);
  return { kind: 'conditional', type, precision, pos, condition, whenTrue, whenFalse };
}

function readConstruct(reader: Decoder, precision: Precision): Expression {
  const type = readType(reader);
  const args = reader.list(readExpression);
  irRules.checkConstruct(type, args);
  return { kind: 'construct', type, precision, pos, args };
}

function readArgument(reader: Decoder, { type, direction }: Variable | BuiltinParameter): Expression {
  const argument = readExpression(reader);
  if (direction !== 'in') markWritten(argument);
  irRules.checkArgument(argument, type, direction);
  return argument;
}

function readArguments(reader: Decoder, { parameters }: IrFunction): Expression[] {
  const args: Expression[] = [];
  for (const parameter of parameters) args.push(readArgument(reader, parameter));
  return args;
}

function readBuiltinCall(reader: Decoder, precision: Precision): Expression {
  const signature = readSignature(reader);
  const at = reader.position();
  const args: Expression[] = [];
  for (const parameter of signature.parameters) args.push(readArgument(reader, parameter));
  return { kind: 'builtin', type: signature.returnType, precision, pos: at, signature, args };
}

function readSubroutineCall(reader: Decoder, precision: Precision): Expression {
  const prototype = readSubroutineType(reader);
  const selector = readExpression(reader);
  irRules.checkSubroutineSelector(selector);
  const args = readArguments(reader, prototype);
  return { kind: 'subroutine-call', type: prototype.returnType, precision, pos, selector, prototype, args };
}

function readOperation(reader: Decoder, opcode: number, precision: Precision): Expression {
  switch (opcode) {
    case codes.OP_FIELD:
      return readField(reader, precision);
    case codes.OP_INDEX: {
      const object = readExpression(reader);
      const index = readExpression(reader);
      return { kind: 'index', type: irRules.indexedType(object, index), precision, pos, object, index };
    }
    case codes.OP_SWIZZLE:
      return readSwizzle(reader, precision);
    case codes.OP_ASSIGN:
    case codes.OP_COMPOUND_ASSIGN:
      return readAssign(reader, precision, opcode === codes.OP_COMPOUND_ASSIGN);
    case codes.OP_BUILTIN:
      return readBuiltinCall(reader, precision);
    case codes.OP_CONSTRUCT:
      return readConstruct(reader, precision);
    case codes.OP_CALL: {
      const callee = readCallee(reader);
      return { kind: 'call', type: callee.returnType, precision, pos, callee, args: readArguments(reader, callee) };
    }
    case codes.OP_NEGATE:
      return readUnary(reader, precision, '-');
    case codes.OP_NOT:
      return readUnary(reader, precision, '!');
    case codes.OP_COMPLEMENT:
      return readUnary(reader, precision, '~');
    case codes.OP_PRE_INCREMENT:
    case codes.OP_POST_INCREMENT:
      return readUpdate(reader, precision, '++', opcode === codes.OP_PRE_INCREMENT);
    case codes.OP_PRE_DECREMENT:
    case codes.OP_POST_DECREMENT:
      return readUpdate(reader, precision, '--', opcode === codes.OP_PRE_DECREMENT);
    case codes.OP_CONDITIONAL:
      return readConditional(reader, precision);
    case codes.OP_SUBROUTINE_CALL:
      return readSubroutineCall(reader, precision);
    case codes.OP_DEREFERENCE: {
      const operand = readExpression(reader);
      return { kind: 'dereference', type: irRules.dereferencedType(operand), precision, pos, operand };
    }
    case codes.OP_LENGTH: {
      const array = readExpression(reader);
      return { kind: 'length', type: irRules.lengthType(array), precision, pos, array };
    }
    default:
      return invalid(`there is no opcode ${opcode}`);
  }
}

export function readOptionalExpression(reader: Decoder): Expression | null {
  const head = reader.byte();
  const opcode = head >> 2;
  const precision = reader.precisions[head & 3];
  // Leaves are half of all nodes, and need no count of depth.
  if (opcode === codes.OP_LOCAL || opcode === codes.OP_GLOBAL) {
    const variable =
      opcode === codes.OP_LOCAL ? reader.pick(reader.locals, reader.uint(), 'local') : readGlobal(reader);
    return { kind: 'variable', type: variable.type, precision, pos, variable };
  }
  if (opcode === codes.OP_CONSTANT) return readConstant(reader, precision);
  if (opcode === codes.OP_KNOWN_CONSTANT) return readKnownConstant(reader, precision);
  if (opcode === codes.OP_ABSENT) return null;
  reader.enter();
  const operator = reader.operators[opcode];
  let node: Expression;
  if (operator === undefined) node = readOperation(reader, opcode, precision);
  else {
    const left = readExpression(reader);
    const right = readExpression(reader);
    node = {
      kind: 'binary',
      type: irRules.binaryType(operator, left.type, right.type),
      precision,
      pos,
      operator,
      left,
      right,
    };
  }
  reader.leave();
  return node;
}

export function readExpression(reader: Decoder): Expression {
  return readOptionalExpression(reader) ?? invalid('an operand is missing');
}
