import { isHandle, normalizeScalar, UINT, withoutArrays } from '@tepui/glsl-ir';
import type { Value } from '@tepui/nir';
import { isDereference } from '@tepui/nir';
import { writeBuiltin, writeCall, writeNamedBuiltin } from './calls';
import { writeConstructor } from './constructors';
import { Binding, type Writer } from './context';
import { checkIndex, checkMember, checkOperator } from './feature-checks';
import { constantLiteral, scalarLiteral } from './literals';
import { keyword } from './qualifiers';
import { swizzleOf } from './swizzles';

/** NIR does not record which indices the author marked as non-uniform, so any that chooses a descriptor is marked. */
function writeIndex(cx: Writer, { type, args: [, index] }: Value): string {
  const base = withoutArrays(type);
  const isDescriptor = base.hasOpaque || (base.kind === 'struct' && base.isBlock);
  const mayVary =
    isDescriptor && index.op !== 'const' && cx.target.source.extensions.has('GL_EXT_nonuniform_qualifier');
  return mayVary ? `nonuniformEXT(${cx.expression(index)})` : cx.expression(index);
}

const BINARY: ReadonlyMap<string, Binding> = new Map([
  ['||', Binding.Or],
  ['&&', Binding.And],
  ['|', Binding.BitOr],
  ['^', Binding.BitXor],
  ['&', Binding.BitAnd],
  ...['==', '!='].map((symbol) => [symbol, Binding.Equality] as const),
  ...['<', '<=', '>', '>='].map((symbol) => [symbol, Binding.Relational] as const),
  ...['<<', '>>'].map((symbol) => [symbol, Binding.Shift] as const),
  ...['+', '-'].map((symbol) => [symbol, Binding.Additive] as const),
  ...['*', '/', '%'].map((symbol) => [symbol, Binding.Multiplicative] as const),
]);

const ON_VECTORS: ReadonlyMap<string, string> = new Map([
  ['lt', 'lessThan'],
  ['le', 'lessThanEqual'],
  ['gt', 'greaterThan'],
  ['ge', 'greaterThanEqual'],
  ['eq', 'equal'],
  ['ne', 'notEqual'],
  ['not', 'not'],
]);

/** The built-in function that stands for an operator on these operands, if its symbol does not. */
function functionFor({ op, args, type }: Value): string | undefined {
  if (op === 'mul')
    return args[0].type.kind === 'matrix' && args[1].type.kind === 'matrix' ? 'matrixCompMult' : undefined;
  return type.kind === 'vector' && type.scalar === 'bool' ? ON_VECTORS.get(op) : undefined;
}

function isNegativeLiteral(cx: Writer, value: Value): boolean {
  if (value.op !== 'const' || value.type.kind !== 'scalar') return false;
  return (value.data[0] < 0 || Object.is(value.data[0], -0)) && cx.names.constant(value) === undefined;
}

function bindingOf(cx: Writer, value: Value): Binding {
  if (value.op === 'select') return value.args[0].type.kind === 'scalar' ? Binding.Conditional : Binding.Postfix;
  const { operator } = value.info;
  if (operator === '' || functionFor(value)) return isNegativeLiteral(cx, value) ? Binding.Prefix : Binding.Postfix;
  return (value.args.length === 2 && BINARY.get(operator)) || Binding.Prefix;
}

/** Two minus signs in a row would be another operator. */
function afterMinus(text: string): string {
  return text.charCodeAt(0) === 45 ? ` ${text}` : text;
}

/** People write the parentheses in `(a & b) | c`, `(a + b) << c` and `(a && b) || c`, needed or not. */
function clarified(cx: Writer, binding: Binding, operand: Value, op: string): Binding {
  if (cx.minify || operand.op === op) return binding;
  if (op === 'or') return Binding.BitOr;
  return op === 'bitOr' || op === 'bitXor' || op === 'bitAnd' || op === 'shl' || op === 'shr'
    ? Binding.Prefix
    : binding;
}

function writeBinary(cx: Writer, value: Value, binding: Binding): string {
  const { op, info, type } = value;
  let [left, right] = value.args;
  let { operator } = info;
  const isLogical = op === 'and' || op === 'or';
  // `a * (b * c)` is exactly `b * c * a`. No operand has an effect that the other could see.
  if (cx.minify && info.commutative && !isLogical && bindingOf(cx, right) === binding && bindingOf(cx, left) > binding)
    [left, right] = [right, left];
  const first = cx.expression(left, clarified(cx, binding, left, op));
  let second: string;
  if (
    binding === Binding.Additive &&
    right.op === 'const' &&
    'scalar' in type &&
    isNegativeLiteral(cx, right) &&
    normalizeScalar(type.scalar, -right.data[0]) >= 0
  ) {
    operator = op === 'add' ? '-' : '+';
    second = scalarLiteral(cx, type.scalar, -right.data[0]);
  } else second = cx.expression(right, isLogical && right.op === op ? binding : clarified(cx, binding + 1, right, op));
  if (!cx.minify) return `${first} ${operator} ${second}`;
  return first + operator + (operator === '-' ? afterMinus(second) : second);
}

function writeSelect(cx: Writer, [condition, whenTrue, whenFalse]: Value[]): string {
  if (condition.type.kind !== 'scalar')
    return writeNamedBuiltin(cx, 'mix', [whenFalse, whenTrue, condition], condition.pos);
  if (condition.op === 'not') return writeSelect(cx, [condition.args[0], whenFalse, whenTrue]);
  const { space } = cx;
  const middle = cx.expression(whenTrue, cx.minify ? Binding.Conditional : Binding.Or);
  return `${cx.expression(condition, Binding.Or)}${space}?${space}${middle}${space}:${space}${cx.expression(whenFalse)}`;
}

function writeMember(cx: Writer, parent: Value, index: number): string {
  const { type } = parent;
  if (isHandle(type)) return writeCall(cx, 'uvec2', [parent]);
  const owner = cx.expression(parent, Binding.Postfix);
  if (type.kind !== 'struct')
    return type.kind === 'vector' ? owner + swizzleOf(cx, parent, [index]) : `${owner}[${index}]`;
  if (type.isBlock) checkMember(cx, type.fields[index].name, parent.pos);
  const isBare = type.isBlock && parent.op === 'variable' && parent.data.name === '';
  return isBare ? cx.names.field(type, index) : `${owner}.${cx.names.field(type, index)}`;
}

/** To glslang, the length has the type of the specialisation constant that gives it. */
function writeLength(cx: Writer, array: Value): string {
  const text = `${cx.expression(array, Binding.Postfix)}.length()`;
  const size = array.type.kind === 'array' && array.type.lengthConstant;
  return size && cx.shader.globals.some(({ name, type }) => name === size && type === UINT) ? `int(${text})` : text;
}

function writeBare(cx: Writer, value: Value, binding: Binding): string {
  const { args } = value;
  switch (value.op) {
    case 'variable':
      return cx.names.of(value.data);
    case 'load':
      return writeBare(cx, args[0], binding);
    case 'const':
      return cx.names.constant(value) ?? constantLiteral(cx, value.type, value.data, cx.pos);
    case 'swizzle':
      return cx.expression(args[0], Binding.Postfix) + swizzleOf(cx, args[0], value.data);
    case 'field':
    case 'extract':
      return writeMember(cx, args[0], value.data);
    case 'element':
      if (isDereference(value)) return cx.expression(args[1], Binding.Postfix);
      if (args[1].op === 'const' && args[1].name === '') return writeMember(cx, args[0], Number(args[1].data[0]));
      checkIndex(cx, value);
      return `${cx.expression(args[0], Binding.Postfix)}[${writeIndex(cx, value)}]`;
    case 'combine':
      return isHandle(value.type) ? cx.expression(args[0], Binding.Postfix) : writeConstructor(cx, value);
    case 'construct':
    case 'convert':
    case 'reinterpret':
      return writeConstructor(cx, value);
    case 'select':
      return writeSelect(cx, args);
    case 'call':
      return writeCall(cx, cx.names.of(value.data), args);
    case 'arrayLength':
      return writeLength(cx, args[0]);
    case 'demote':
    case 'ignoreIntersectionEXT':
    case 'terminateRayEXT':
      return keyword(cx, value.op, value.pos).trimEnd();
  }
  const { operator } = value.info;
  if (operator === '') return writeBuiltin(cx, value);
  const name = functionFor(value);
  if (name) return writeNamedBuiltin(cx, name, args, value.pos);
  checkOperator(cx, value);
  if (args.length === 2) return writeBinary(cx, value, binding);
  const operand = cx.expression(args[0], Binding.Prefix);
  return operator + (operator === '-' ? afterMinus(operand) : operand);
}

export function writeExpression(cx: Writer, value: Value, least: Binding): string {
  if (value.pos >= 0 && value.op !== 'variable') cx.pos = value.pos;
  const binding = bindingOf(cx, value);
  const text = writeBare(cx, value, binding);
  return binding < least ? `(${text})` : text;
}
