/** Operators and built-in functions, with each step rounded. A built-in that is not here runs as its body. */
import { times } from '@tepui/base';
import { highestPrecision, numericTypeOf } from '@tepui/glsl-ir';
import type { Opcode, Value } from '@tepui/nir';
import { type Atom, type Context, emit, isNumberLiteral } from './context';
import { type Arithmetic, arithmeticFor } from './rounding';
import { scalarName } from './shapes';
import { atomsOf } from './values';

/** One component of a result, from that of each operand. */
type ByComponent = (m: Arithmetic, ...operands: Atom[]) => Atom;
type Whole = (m: Arithmetic, operands: readonly (readonly Atom[])[], instruction: Value, cx: Context) => Atom[];

const infix =
  (operator: string): ByComponent =>
  (m, a, b) =>
    m.round(a + operator + b);
const math =
  (name: string): ByComponent =>
  (m, ...operands) =>
    m.round(`Math.${name}(${operands})`);
/** Its result is as precise as its operand. */
const exactMath =
  (name: string): ByComponent =>
  (m, x) =>
    m.exact(`Math.${name}(${x})`);

const add = infix('+');
const sub = infix('-');
const div = infix('/');
const mul: ByComponent = (m, a, b) => m.round(m.isFloat ? `${a}*${b}` : `Math.imul(${a},${b})`);

/** As on GPUs, these pass over a NaN. */
const extreme =
  (keepsFirst: '<=' | '>='): ByComponent =>
  (m, a, b) =>
    m.exact(`${a}${keepsFirst}${b}${isNumberLiteral(b) ? '' : `||${b}!==${b}`}?${a}:${b}`);
const min = extreme('<=');
const max = extreme('>=');
const clamp: ByComponent = (m, x, low, high) => min(m, max(m, x, low), high);

const roundEven: ByComponent = (m, x) => {
  const nearest = m.exact(`Math.round(${x})`);
  return m.exact(`${nearest}-${x}===0.5&&${nearest}%2!==0?${nearest}-1:${nearest}`);
};

const throughBits =
  (from: string, to: string): ByComponent =>
  (m, x) =>
    m.exact(`(bits.set${from}32(0,${x}),bits.get${to}32(0))`);

/** Machines differ in the bits that they give a NaN. */
const floatBits =
  (to: string): ByComponent =>
  (m, x) =>
    m.exact(`${x}!==${x}?0x7fc00000:${throughBits('Float', to)(m, x)}`);

// biome-ignore format: a family to a line
const BY_COMPONENT: Readonly<Partial<Record<Opcode, ByComponent>>> = {
  add, sub, mul, div, rem: infix('%'), neg: (m, x) => (m.isFloat ? m.exact(`-${x}`) : m.round(`-${x}`)),
  bitNot: (m, x) => m.round(`~${x}`), bitAnd: infix('&'), bitOr: infix('|'), bitXor: infix('^'),
  shl: infix('<<'), shr: (m, a, b) => m.round(a + (m.scalar === 'uint' ? '>>>' : '>>') + b),
  lt: infix('<'), le: infix('<='), gt: infix('>'), ge: infix('>='), eq: infix('==='), ne: infix('!=='),
  not: (m, x) => m.exact(`${x}^1`), and: (m, a, b) => m.exact(`${a}&${b}`), or: (m, a, b) => m.exact(`${a}|${b}`),
  select: (m, condition, a, b) => m.exact(`${condition}?${a}:${b}`),

  radians: (m, x) => m.round(`${x}*${Math.PI / 180}`), degrees: (m, x) => m.round(`${x}*${180 / Math.PI}`),
  sin: math('sin'), cos: math('cos'), tan: math('tan'), asin: math('asin'), acos: math('acos'),
  atan: (m, ...operands) => math(operands.length > 1 ? 'atan2' : 'atan')(m, ...operands),
  sinh: math('sinh'), cosh: math('cosh'), tanh: math('tanh'), asinh: math('asinh'), acosh: math('acosh'), atanh: math('atanh'),
  pow: math('pow'), exp: math('exp'), log: math('log'), exp2: (m, x) => m.round(`Math.pow(2,${x})`), log2: math('log2'),
  sqrt: math('sqrt'), inversesqrt: (m, x) => m.round(`1/Math.sqrt(${x})`),

  abs: (m, x) => (m.isFloat ? exactMath('abs') : math('abs'))(m, x), sign: exactMath('sign'),
  floor: exactMath('floor'), ceil: exactMath('ceil'), trunc: exactMath('trunc'), round: roundEven, roundEven,
  fract: (m, x) => m.round(`${x}-Math.floor(${x})`),
  mod: (m, x, y) => sub(m, x, mul(m, y, m.exact(`Math.floor(${div(m, x, y)})`))),
  min, max, clamp,
  mix: (m, x, y, a) => add(m, mul(m, x, sub(m, '1', a)), mul(m, y, a)),
  step: (m, edge, x) => m.exact(`${x}<${edge}?0:1`),
  smoothstep: (m, from, to, x) => {
    const t = clamp(m, div(m, sub(m, x, from), sub(m, to, from)), '0', '1');
    return mul(m, mul(m, t, t), sub(m, '3', mul(m, '2', t)));
  },
  fma: (m, a, b, c) => m.round(`${a}*${b}+${c}`),
  isnan: (m, x) => m.round(`${x}!==${x}`), isinf: (m, x) => m.round(`Math.abs(${x})===Infinity`),
  floatBitsToInt: floatBits('Int'), floatBitsToUint: floatBits('Uint'),
  intBitsToFloat: throughBits('Int', 'Float'), uintBitsToFloat: throughBits('Uint', 'Float'),
};

function dot(m: Arithmetic, a: readonly Atom[], b: readonly Atom[]): Atom {
  return a.map((atom, i) => mul(m, atom, b[i])).reduce((sum, term) => add(m, sum, term));
}

function length(m: Arithmetic, vector: readonly Atom[]): Atom {
  return vector.length === 1 ? m.exact(`Math.abs(${vector[0]})`) : m.round(`Math.sqrt(${dot(m, vector, vector)})`);
}

/** A vector is a row on the left and a column on the right (GLSL 4.60 §5.10). */
const product: Whole = (m, [left, right], { args, type }) => {
  const inner = numericTypeOf(args[1]).rows;
  const rows = left.length / inner;
  return times(type.components, (i) => {
    const column = Math.floor(i / rows) * inner;
    const row = times(inner, (k) => left[k * rows + (i % rows)]);
    return dot(m, row, right.slice(column, column + inner));
  });
};

/** A float too large for an integer saturates, as on GPUs. */
const convert: Whole = (m, [atoms], { args: [source] }) => {
  const isFromFloat = ['float', 'double'].includes(scalarName(source.type));
  return atoms.map((x) => {
    if (m.scalar === 'bool') return m.round(`${x}!==0`);
    if (m.isFloat || !isFromFloat) return m.round(x);
    const highest = m.scalar === 'int' ? 2 ** 31 - 1 : 2 ** 32 - 1;
    return m.round(`${x}>${highest}?${highest}:${x}<${-(2 ** 31)}?${-(2 ** 31)}:${x}`);
  });
};

const WHOLE: Readonly<Partial<Record<Opcode, Whole>>> = {
  product,
  convert,
  dot: (m, [a, b]) => [dot(m, a, b)],
  length: (m, [vector]) => [length(m, vector)],
  distance: (m, [a, b]) => [
    length(
      m,
      a.map((atom, i) => sub(m, atom, b[i])),
    ),
  ],
  normalize: (m, [vector]) => {
    const size = length(m, vector);
    return vector.map((atom) => div(m, atom, size));
  },
  cross: (m, [a, b]) =>
    times(3, (i) => sub(m, mul(m, a[(i + 1) % 3], b[(i + 2) % 3]), mul(m, a[(i + 2) % 3], b[(i + 1) % 3]))),
  reflect: (m, [incident, normal]) => {
    const twice = mul(m, '2', dot(m, normal, incident));
    return incident.map((atom, i) => sub(m, atom, mul(m, twice, normal[i])));
  },
  any: (m, [vector]) => [m.exact(vector.join('|'))],
  all: (m, [vector]) => [m.exact(vector.join('&'))],
  packDouble2x32: (m, [[low, high]]) => [
    m.exact(`(bits.setUint32(0,${high}),bits.setUint32(4,${low}),bits.getFloat64(0))`),
  ],
  unpackDouble2x32: (m, [[x]], _, cx) => {
    emit(cx, `bits.setFloat64(0,${x});`);
    return [m.exact('bits.getUint32(4)'), m.exact('bits.getUint32(0)')];
  },
};

export function isArithmetic({ op }: Value): boolean {
  return op in BY_COMPONENT || op in WHOLE;
}

export function writeArithmetic(cx: Context, instruction: Value): Atom[] {
  const { op, type, args, info } = instruction;
  const m = arithmeticFor(cx, type, instruction.precision);
  const precision = info.typing === 'comparison' ? highestPrecision(args) : instruction.precision;
  const operands = args.map((arg) => atomsOf(cx, arg, precision));
  const byComponent = BY_COMPONENT[op];
  if (!byComponent) return WHOLE[op]?.(m, operands, instruction, cx) ?? [];
  return times(type.components, (i) => byComponent(m, ...operands.map((atoms) => atoms[atoms.length > 1 ? i : 0])));
}
