import {
  BOOL,
  childCount,
  childType,
  FLOAT,
  INT,
  isNumeric,
  type NumericType,
  numericType,
  type ScalarKind,
  type Type,
} from '@tepui/glsl-ir';
import { builtinCall, functionCall } from './calls';
import type { Generator } from './generator';
import { place } from './places';
import { randomType, randomVector } from './types';

type Choice = () => string | undefined;

const EXTREME_FLOATS = ['1e38', '(-1e38)', '1e-38', '3.1415927', '1e10', '(-0.0)'];

function scalarLiteral({ random, exact }: Generator, scalar: ScalarKind): string {
  if (scalar === 'bool') return random.pick(['true', 'false']);
  if (scalar === 'uint') return `${random.pick([0, 1, 2, 4, 31, random.below(100), 2 ** 31, 2 ** 32 - 1])}u`;
  if (scalar === 'int')
    return `${random.pick([0, 1, 2, 8, '(-1)', random.below(100), '(-7)', 2 ** 31 - 1, '0x80000000'])}`;
  if (!exact && random.oneIn(8)) return random.pick(EXTREME_FLOATS);
  const value = random.pick([0, 1, -1, 2, 0.5, random.between(-32, 32) / 4]);
  return value < 0 ? `(${value.toFixed(2)})` : value.toFixed(2);
}

/** A constructor with one argument for each part, or a single scalar. */
function assemble(g: Generator, type: Type, part: (type: Type) => string): string {
  if (type.kind !== 'array' && type.kind !== 'struct' && !isNumeric(type)) throw new Error(`no '${type.name}' values`);
  if (isNumeric(type) && (type.kind === 'scalar' || g.random.oneIn(3)))
    return `${type.name}(${part(numericType(type.scalar))})`;
  return `${type.name}(${Array.from({ length: childCount(type) }, (_, i) => part(childType(type, i))).join(', ')})`;
}

export function literal(g: Generator, type: Type): string {
  return type.kind === 'scalar' ? scalarLiteral(g, type.scalar) : assemble(g, type, (part) => literal(g, part));
}

function booleanChoices(g: Generator, type: NumericType, depth: number): Choice[] {
  const { random } = g;
  const pair = (of: Type, between: string): string => `(${g.value(of, depth)}${between}${g.value(of, depth)})`;
  const numbers = numericType(random.pick(['float', 'int', 'uint']), type.rows);
  if (type !== BOOL) {
    const relations = ['lessThan', 'lessThanEqual', 'greaterThan', 'greaterThanEqual', 'equal', 'notEqual'];
    return [() => random.pick(relations) + pair(numbers, ', '), () => `not(${g.value(type, depth)})`];
  }
  const compare = (): string => pair(numbers, ` ${random.pick(['<', '<=', '>', '>=', '==', '!='])} `);
  return [
    compare,
    compare,
    () => pair(BOOL, ` ${random.pick(['&&', '||', '^^'])} `),
    () => pair(randomType(g), random.pick([' == ', ' != '])),
    () => `(!${g.value(BOOL, depth)})`,
    () => `${random.pick(['any', 'all'])}(${g.value(numericType('bool', random.between(2, 4)), depth)})`,
    () => `bool(${g.value(numbers, depth)})`,
  ];
}

function integerChoices(g: Generator, type: NumericType, depth: number): Choice[] {
  const { random } = g;
  const whole = (): string => g.value(type, depth);
  const either = (): string => g.value(random.oneIn(3) ? numericType(type.scalar) : type, depth);
  const suffix = type.scalar === 'uint' ? 'u' : '';
  const guarded = (mask: number): string => (g.exact ? `(${either()} & ${mask}${suffix})` : either());
  const arithmetic = (): string => `(${whole()} ${random.pick([...'++--*&|^'])} ${either()})`;
  const target = (): string | undefined => place(g, type, depth, true);
  const other = numericType(random.pick(['int', 'uint', 'bool']), type.rows);
  return [
    arithmetic,
    arithmetic,
    () => `((${whole()} & 1023${suffix}) ${random.pick([...'/%'])} (${guarded(7)} + 1${suffix}))`,
    () => `(${whole()} ${random.pick(['<<', '>>'])} ${guarded(31)})`,
    () => `(${random.pick([...'-~'])}${whole()})`,
    () => `${random.pick(['min', 'max'])}(${whole()}, ${either()})`,
    () => `${type.name}(${g.value(other, depth)})`,
    () => `${type.name}(abs(${g.value(numericType('float', type.rows), depth)}))`,
    () => target()?.replace(/.+/, random.pick(['($&++)', '($&--)', '(++$&)', '(--$&)'])),
    () => target()?.replace(/.+/, `($& ${random.pick([...'+-*^|'])}= ${either()})`),
  ];
}

/** Brings the exact result of a few operations back among the values that can be stored. */
function snap(g: Generator, expression: string): string {
  return g.exact ? `(floor(clamp(${expression}, -8.0, 8.0) * 4.0) * 0.25)` : `(${expression})`;
}

function floatChoices(g: Generator, type: NumericType, depth: number): Choice[] {
  const { random } = g;
  const of = (operand: Type): string => g.value(operand, depth);
  const whole = (): string => of(type);
  const either = (): string => of(random.oneIn(3) ? FLOAT : type);
  const inner = random.between(2, 4);
  const vector = numericType('float', inner);
  const products: Choice[] =
    type === FLOAT
      ? [() => snap(g, `dot(${of(vector)}, ${of(vector)})`)]
      : [
          () => snap(g, `${of(numericType('float', type.rows, inner))} * ${of(vector)}`),
          () => snap(g, `${of(vector)} * ${of(numericType('float', inner, type.rows))}`),
        ];
  return [
    ...products,
    () => snap(g, `${whole()} ${random.pick([...'+-*'])} ${either()}`),
    () => snap(g, `${whole()} * ${either()} ${random.pick([...'+-'])} ${either()}`),
    () => snap(g, `${whole()} / ${g.exact ? random.pick(['1.0', '2.0', '0.5', '(-4.0)']) : either()}`),
    () => snap(g, `mix(${whole()}, ${whole()}, ${either()})`),
    () =>
      `${random.pick(['-', 'abs', 'floor', 'ceil', 'fract', 'sign', 'trunc', 'roundEven'])}(${whole()})`.replace(
        /^-.*/,
        '($&)',
      ),
    () => `${random.pick(['min', 'max'])}(${whole()}, ${either()})`,
    () => `step(${either()}, ${whole()})`,
    () => `mix(${whole()}, ${whole()}, ${of(numericType('bool', type.rows))})`,
    () => `${type.name}(${of(numericType('int', type.rows))} & 7)`,
  ];
}

function matrixChoices(g: Generator, type: NumericType, depth: number): Choice[] {
  const { random } = g;
  const matrix = (rows: number, columns: number): string => g.value(numericType('float', rows, columns), depth);
  const inner = random.between(2, 4);
  const exact: Choice[] = [
    () => `(-${g.value(type, depth)})`,
    () => `transpose(${matrix(type.columns, type.rows)})`,
    () => `${type.name}(${matrix(inner, random.between(2, 4))})`,
  ];
  if (g.exact) return exact;
  return [
    ...exact,
    () => `(${matrix(type.rows, inner)} * ${matrix(inner, type.columns)})`,
    () => `(${g.value(type, depth)} ${random.pick([...'+-/'])} ${g.value(random.pick([type, FLOAT]), depth)})`,
  ];
}

function ownChoices(g: Generator, type: Type, depth: number): Choice[] {
  if (!isNumeric(type)) return [];
  if (type.kind === 'matrix') return matrixChoices(g, type, depth);
  if (type.scalar === 'bool') return booleanChoices(g, type, depth);
  return type.scalar === 'float' ? floatChoices(g, type, depth) : integerChoices(g, type, depth);
}

export function value(g: Generator, type: Type, height: number): string {
  const { random } = g;
  const leaf = (): string => (random.oneIn(4) ? undefined : place(g, type, height - 1)) ?? literal(g, type);
  if (height <= 0 || random.oneIn(5)) return leaf();
  const depth = height - 1;
  const shared: Choice[] = [
    () => assemble(g, type, (part) => g.value(part, depth - 1)),
    () => `(${g.value(BOOL, depth)} ? ${g.value(type, depth)} : ${g.value(type, depth)})`,
    () => functionCall(g, type, depth),
    () => functionCall(g, type, depth),
    () => place(g, type, depth, true)?.replace(/.+/, `($& = ${g.value(type, depth)})`),
    () => `(${g.value(random.oneIn(2) ? INT : randomVector(g), depth)}, ${g.value(type, depth)})`,
  ];
  const builtin = !g.exact && random.oneIn(3) ? builtinCall(g, type, depth) : undefined;
  const own = ownChoices(g, type, depth);
  return builtin ?? random.pick(own.length === 0 || random.oneIn(3) ? shared : own)() ?? leaf();
}
