import { childCount } from '@tepui/glsl-ir';
import { isPlace, type Opcode, rootVariable, type Value } from '@tepui/nir';
import { constant } from './constants';
import { structOf, typeName } from './types';
import type { Writer } from './writer';

// How loosely each form binds: WGSL section 8.19, "Operator Precedence and Associativity".
const PRIMARY = 0;
const UNARY = 1;
const MULTIPLICATIVE = 2;
const ADDITIVE = 3;
const SHIFT = 4;
const RELATIONAL = 5;
const LOGICAL = 6;

/** The built-in functions that differ from GLSL's only in name. */
const RENAMED: Partial<Record<Opcode, string>> = {
  inversesqrt: 'inverseSqrt',
  roundEven: 'round',
  faceforward: 'faceForward',
  bitfieldReverse: 'reverseBits',
  unpackHalf2x16: 'unpack2x16float',
  dFdx: 'dpdx',
  dFdy: 'dpdy',
  dFdxFine: 'dpdxFine',
  dFdyFine: 'dpdyFine',
  dFdxCoarse: 'dpdxCoarse',
  dFdyCoarse: 'dpdyCoarse',
  packUnorm2x16: 'pack2x16unorm',
  packSnorm2x16: 'pack2x16snorm',
  packUnorm4x8: 'pack4x8unorm',
  packSnorm4x8: 'pack4x8snorm',
  unpackUnorm2x16: 'unpack2x16unorm',
  unpackSnorm2x16: 'unpack2x16snorm',
  unpackUnorm4x8: 'unpack4x8unorm',
  unpackSnorm4x8: 'unpack4x8snorm',
};

function isPointer(value: Value): boolean {
  return value.op === 'variable' && value.data.mode === 'parameter' && !value.type.hasOpaque;
}

function looseness(value: Value): number {
  switch (value.op) {
    case 'const':
      return value.type.kind === 'scalar' && (value.data[0] < 0 || Object.is(value.data[0], -0)) ? UNARY : PRIMARY;
    case 'load':
      return isPointer(value.args[0]) ? UNARY : PRIMARY;
    case 'variable':
      return isPointer(value) ? UNARY : PRIMARY;
    case 'neg':
    case 'not':
    case 'bitNot':
      return UNARY;
    case 'mul':
    case 'div':
    case 'rem':
    case 'product':
      return MULTIPLICATIVE;
    case 'add':
    case 'sub':
      return ADDITIVE;
    case 'shl':
    case 'shr':
      return SHIFT;
    default:
      return value.info.operator === '' ? PRIMARY : value.info.typing === 'comparison' ? RELATIONAL : LOGICAL;
  }
}

function operand(w: Writer, value: Value, loosest: number): string {
  const text = expression(w, value);
  return looseness(value) > loosest ? `(${text})` : text;
}

function operation(w: Writer, value: Value): string {
  const [left, right] = value.args;
  const { operator } = value.info;
  const level = looseness(value);
  if (level === UNARY) return operator + operand(w, left, PRIMARY);
  if (level <= ADDITIVE) return `${operand(w, left, level)} ${operator} ${operand(w, right, level - 1)}`;
  // A shift inside a comparison is bracketed, since `a < b >> c` starts a template list.
  const loosest = level === RELATIONAL ? ADDITIVE : value.op === 'and' || value.op === 'or' ? RELATIONAL : UNARY;
  const chains = level === LOGICAL && left.op === value.op;
  return `${operand(w, left, chains ? LOGICAL : loosest)} ${operator} ${operand(w, right, loosest)}`;
}

function argument(w: Writer, value: Value): string {
  if (!isPlace(value) || value.type.hasOpaque) return expression(w, value);
  return value.op === 'variable' && isPointer(value) ? w.nameOf(value.data) : `&${expression(w, value)}`;
}

function call(w: Writer, callee: string, args: readonly Value[]): string {
  let text = `${callee}(`;
  for (let i = 0; i < args.length; i++) {
    const item = argument(w, args[i]);
    if (i === args.length - 1) text += item;
    // In `f(a < b, c > d)`, `a<b, c>` would be read as a template.
    else text += looseness(args[i]) >= RELATIONAL && item.includes(' < ') ? `(${item}), ` : `${item}, `;
  }
  return `${text})`;
}

export function swizzled(w: Writer, vector: Value, components: readonly number[]): string {
  if (vector.op === 'swizzle')
    return swizzled(
      w,
      vector.args[0],
      components.map((i) => vector.data[i]),
    );
  let text = `${operand(w, vector, PRIMARY)}.`;
  for (const component of components) text += 'xyzw'[component];
  return text;
}

function child(w: Writer, parent: Value, index: number): string {
  const base = operand(w, parent, PRIMARY);
  if (parent.type.kind === 'struct') return `${base}.${structOf(w, parent.type).members[index]}`;
  return parent.type.kind === 'vector' ? `${base}.${'xyzw'[index]}` : `${base}[${index}]`;
}

/** WGSL refuses a literal index out of range, and naga even if a `let` holds it. It is clamped, as browsers do in WebGL. */
function element(w: Writer, parent: Value, index: Value): string {
  const known =
    index.op === 'const' ? Number(index.data[0]) : index.op === 'load' ? w.literals.get(index.args[0]) : undefined;
  if (known !== undefined) {
    const length = childCount(parent.type);
    const isInRange = known >= 0 && (!length || known < length || w.module.arrayLengths.has(rootVariable(parent)));
    if (!isInRange || index.op === 'const') return child(w, parent, isInRange ? known : known < 0 ? 0 : length - 1);
  }
  return `${operand(w, parent, PRIMARY)}[${expression(w, index)}]`;
}

export function expression(w: Writer, value: Value): string {
  const { args } = value;
  switch (value.op) {
    case 'const':
      return constant(w, value.type, value.data);
    case 'variable':
      return isPointer(value) ? `*${w.nameOf(value.data)}` : w.nameOf(value.data);
    case 'param':
      return w.nameOf(value);
    case 'load':
      return expression(w, args[0]);
    case 'field':
    case 'extract':
      return child(w, args[0], value.data);
    case 'element':
      return element(w, args[0], args[1]);
    case 'swizzle':
      return swizzled(w, args[0], value.data);
    case 'construct':
    case 'convert':
      return call(w, typeName(w, value.type), args);
    case 'floatBitsToInt':
    case 'floatBitsToUint':
    case 'intBitsToFloat':
    case 'uintBitsToFloat':
      return call(w, `bitcast<${typeName(w, value.type)}>`, args);
    case 'select':
      return call(w, 'select', [args[2], args[1], args[0]]);
    case 'atan':
      return call(w, args.length === 2 ? 'atan2' : 'atan', args);
    case 'call':
      return call(w, w.nameOf(value.data), args);
    case 'target':
      // One that starts with a dot is a member of a struct that a built-in function returned.
      return value.data[0] === '.' ? operand(w, args[0], PRIMARY) + value.data : call(w, value.data, args);
    case 'demote':
      return 'discard';
    default:
      return value.info.operator === '' ? call(w, RENAMED[value.op] ?? value.op, args) : operation(w, value);
  }
}
