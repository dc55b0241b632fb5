import { lazy, times } from '@tepui/base';
import type { Type } from '../types/type';
import { bitsToDouble, bitsToFloat, doubleToBits, floatToBits } from './bits';
import { componentAt, normalizeScalar, scalarKindOf, type Value } from './value';

/** One component of a result, from the same component of each argument. Absent arguments are undefined. */
type ScalarOperation = (x: number, y: number, z: number) => number;

function roundEven(x: number): number {
  const rounded = Math.round(x);
  return rounded - x === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** As on GPUs, `min` and `max` pass over a NaN, which is how shaders get rid of one. */
function min(x: number, y: number): number {
  return y < x || Number.isNaN(x) ? y : x;
}

function max(x: number, y: number): number {
  return y > x || Number.isNaN(x) ? y : x;
}

/** A constant does not vary across the screen (GLSL 4.60 §4.3.3). */
const derivative: ScalarOperation = () => 0;

/** Those that have no body, and those whose body would lose precision or is slow for how often it is folded. */
const scalarOperations = /* @__PURE__ */ lazy(
  (): Map<string, ScalarOperation> =>
    new Map(
      Object.entries<ScalarOperation>({
        atan: (y, x) => (x === undefined ? Math.atan(y) : Math.atan2(y, x)),
        exp2: (x) => 2 ** x,
        inversesqrt: (x) => 1 / Math.sqrt(x),
        radians: (x) => (x * Math.PI) / 180,
        degrees: (x) => (x * 180) / Math.PI,
        round: roundEven,
        roundEven,
        clamp: (x, low, high) => min(max(x, low), high),
        min,
        max,
        fma: (x, y, z) => x * y + z,
        isnan: (x) => Number(Number.isNaN(x)),
        floatBitsToInt: floatToBits,
        floatBitsToUint: floatToBits,
        intBitsToFloat: bitsToFloat,
        uintBitsToFloat: bitsToFloat,
        lessThan: (x, y) => Number(x < y),
        lessThanEqual: (x, y) => Number(x <= y),
        greaterThan: (x, y) => Number(x > y),
        greaterThanEqual: (x, y) => Number(x >= y),
        equal: (x, y) => Number(x === y),
        notEqual: (x, y) => Number(x !== y),
        not: (x) => 1 - x,
        sin: Math.sin,
        cos: Math.cos,
        tan: Math.tan,
        asin: Math.asin,
        acos: Math.acos,
        sinh: Math.sinh,
        cosh: Math.cosh,
        tanh: Math.tanh,
        asinh: Math.asinh,
        acosh: Math.acosh,
        atanh: Math.atanh,
        pow: Math.pow,
        exp: Math.exp,
        log: Math.log,
        log2: Math.log2,
        sqrt: Math.sqrt,
        abs: Math.abs,
        sign: Math.sign,
        floor: Math.floor,
        ceil: Math.ceil,
        trunc: Math.trunc,
        dFdx: derivative,
        dFdxFine: derivative,
        dFdxCoarse: derivative,
        dFdy: derivative,
        dFdyFine: derivative,
        dFdyCoarse: derivative,
        fwidth: derivative,
        fwidthFine: derivative,
        fwidthCoarse: derivative,
      }),
    ),
);

function dot(x: readonly number[], y: readonly number[]): number {
  return x.reduce((sum, component, i) => sum + component * y[i], 0);
}

/** A float that would be subnormal becomes zero, as it does on GPUs (GLSL 4.60 §8.3). */
function ldexp(x: number, exponent: number, isFloat: boolean): number {
  const half = Math.min(exponent >> 1, 1023);
  const result = x * 2 ** half * 2 ** Math.min(exponent - half, 1023);
  return isFloat && Math.abs(result) < 2 ** -126 ? result * 0 : result;
}

/** The operations that mix components, or look at their type. The result is not yet rounded. */
function evaluateWhole(operation: string, args: readonly Value[]): number[] | undefined {
  const x = args[0].values;
  switch (operation) {
    case 'dot':
      return [dot(x, args[1].values)];
    case 'length':
      return [Math.sqrt(dot(x, x))];
    case 'normalize': {
      const length = Math.sqrt(dot(x, x));
      return x.map((component) => component / length);
    }
    case 'ldexp':
      return x.map((component, i) => ldexp(component, args[1].values[i], scalarKindOf(args[0].type) === 'float'));
    case 'any':
      return [Number(x.includes(1))];
    case 'all':
      return [Number(!x.includes(0))];
    case 'packDouble2x32':
      return [bitsToDouble(x[0], x[1])];
    case 'unpackDouble2x32':
      return doubleToBits(x[0]);
    default:
      return undefined;
  }
}

/** Evaluates a built-in by its `operation`, without its body. Undefined if that cannot be done. */
export function evaluateOperation(operation: string, type: Type, args: readonly Value[]): number[] | undefined {
  if (args.length === 0) return undefined;

  const kind = scalarKindOf(type);
  const scalar = scalarOperations().get(operation);
  if (!scalar) return evaluateWhole(operation, args)?.map((value) => normalizeScalar(kind, value));
  const [x, y, z] = args;
  return times(type.components, (i) =>
    normalizeScalar(kind, scalar(componentAt(x, i), y && componentAt(y, i), z && componentAt(z, i))),
  );
}
