/** An expression's type is written only where its operands do not settle it. */
import {
  type BuiltinSignature,
  type Constant,
  type Expression,
  isNumeric,
  SCALARS,
  type Scalar,
  type Type,
} from '@tepui/glsl-ir';
import * as codes from '../format/codes';
import { writeType } from './declarations';
import { type Encoder, indexIn } from './encoder';

/** Returns where the next part's values start. */
function writeValues(out: Encoder, type: Type, values: readonly Scalar[], start: number): number {
  let next = start;
  if (type.kind === 'array') for (let i = 0; i < type.length; i++) next = writeValues(out, type.element, values, next);
  else if (type.kind === 'struct') for (const field of type.fields) next = writeValues(out, field.type, values, next);
  else if (type.kind === 'cooperative-matrix') next = writeValues(out, type.component, values, next);
  else if (type.kind === 'reference') out.uint64(BigInt(values[next++]));
  else if (isNumeric(type)) {
    const { kind, width } = SCALARS[type.scalar];
    for (; next < start + type.components; next++) {
      const value = Number(values[next]);
      if (kind !== 'float' && width > 32) out.uint64(BigInt(values[next]));
      else if (kind === 'sint') out.int(value);
      else if (kind !== 'float') out.uint(value);
      // Most floats in shaders are small whole numbers, which take one byte.
      else if (Object.is(value, value & 0xff) && value < 0xff) out.byte(value);
      else {
        out.byte(0xff);
        if (width > 32) out.float64(value);
        else out.float32(value);
      }
    }
  }
  return next;
}

function writeConstant(out: Encoder, constant: Constant): void {
  const { type, values, name, precision } = constant;
  const known = out.constants.get(values);
  const isKnown = known?.constant.type === type && known.constant.name === name;
  out.byte((isKnown ? codes.OP_KNOWN_CONSTANT : codes.OP_CONSTANT) * 4 + codes.PRECISIONS[precision]);
  if (isKnown) {
    out.uint(known.index);
    return;
  }
  writeType(out, type);
  out.string(name);
  writeValues(out, type, values, 0);
  if (name !== '' || values.length > 1) out.constants.set(values, { constant, index: out.constantCount++ });
}

function writeSignature(out: Encoder, signature: BuiltinSignature): void {
  const known = out.signatures.get(signature);
  out.uint(known === undefined ? 0 : known + 1);
  if (known !== undefined) return;
  out.string(signature.name);
  out.list(signature.parameters, ({ type }) => writeType(out, type));
  if (signature.format !== undefined) out.string(signature.format);
  out.signatures.set(signature, out.signatures.size);
}

function opcodeOf(node: Exclude<Expression, Constant>): number {
  switch (node.kind) {
    case 'variable':
      return node.variable.mode === 'local' || node.variable.mode === 'parameter' ? codes.OP_LOCAL : codes.OP_GLOBAL;
    case 'field':
      return codes.OP_FIELD;
    case 'index':
      return codes.OP_INDEX;
    case 'swizzle':
      return codes.OP_SWIZZLE;
    case 'unary':
      return node.operator === '-' ? codes.OP_NEGATE : node.operator === '!' ? codes.OP_NOT : codes.OP_COMPLEMENT;
    case 'update':
      if (node.prefix) return node.operator === '++' ? codes.OP_PRE_INCREMENT : codes.OP_PRE_DECREMENT;
      return node.operator === '++' ? codes.OP_POST_INCREMENT : codes.OP_POST_DECREMENT;
    case 'binary':
      return codes.BINARY_OPERATORS[node.operator];
    case 'assign':
      return node.operator ? codes.OP_COMPOUND_ASSIGN : codes.OP_ASSIGN;
    case 'conditional':
      return codes.OP_CONDITIONAL;
    case 'construct':
      return codes.OP_CONSTRUCT;
    case 'call':
      return codes.OP_CALL;
    case 'builtin':
      return codes.OP_BUILTIN;
    case 'subroutine-call':
      return codes.OP_SUBROUTINE_CALL;
    case 'length':
      return codes.OP_LENGTH;
    case 'dereference':
      return codes.OP_DEREFERENCE;
  }
}

export function writeExpression(out: Encoder, node: Expression | null): void {
  if (!node) {
    out.byte(codes.OP_ABSENT * 4);
    return;
  }
  if (node.kind === 'constant') {
    writeConstant(out, node);
    return;
  }
  const opcode = opcodeOf(node);
  out.byte(opcode * 4 + codes.PRECISIONS[node.precision]);
  switch (node.kind) {
    case 'variable':
      out.uint(indexIn(opcode === codes.OP_LOCAL ? out.locals : out.globals, node.variable));
      break;
    case 'field':
      writeExpression(out, node.object);
      out.uint(node.field);
      break;
    case 'index':
      writeExpression(out, node.object);
      writeExpression(out, node.index);
      break;
    case 'swizzle':
      writeExpression(out, node.object);
      // Two bits a component, first lowest, under a bit that marks the end.
      out.uint(node.components.reduceRight((bits, component) => bits * 4 + component, 1));
      break;
    case 'dereference':
    case 'unary':
      writeExpression(out, node.operand);
      break;
    case 'update':
      writeExpression(out, node.target);
      break;
    case 'binary':
      writeExpression(out, node.left);
      writeExpression(out, node.right);
      break;
    case 'assign':
      if (node.operator) out.byte(codes.BINARY_OPERATORS[node.operator]);
      writeExpression(out, node.target);
      writeExpression(out, node.value);
      break;
    case 'conditional':
      writeExpression(out, node.condition);
      writeExpression(out, node.whenTrue);
      writeExpression(out, node.whenFalse);
      break;
    case 'length':
      writeExpression(out, node.array);
      break;
    default:
      if (node.kind === 'construct') {
        writeType(out, node.type);
        out.uint(node.args.length);
      } else if (node.kind === 'builtin') {
        writeSignature(out, node.signature);
        out.position(node.pos);
      } else out.uint(indexIn(out.functions, node.kind === 'call' ? node.callee : node.prototype));
      if (node.kind === 'subroutine-call') writeExpression(out, node.selector);
      for (const argument of node.args) writeExpression(out, argument);
  }
}
