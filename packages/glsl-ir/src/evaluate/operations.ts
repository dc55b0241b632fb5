import { lazy, times } from '@tepui/base';
import type { Type } from '../types/type';
import { bitsToDouble, bitsToFloat, doubleToBits, floatToBits, roundEven } from './bits';
import { componentAt, normalizeScalar, type Scalar, scalarKindOf, type Value } from './value';

/** One component of a result, from the same component of each argument. Absent arguments are undefined. */
type ScalarOperation = (x: number, y: number, z: number) => number;

/** As on GPUs, `min` and `max` pass over a NaN, which is how shaders get rid of one. */
function min<T extends Scalar>(x: T, y: T): T {
  return y < x || Number.isNaN(x) ? y : x;
}

function max<T extends Scalar>(x: T, y: T): T {
  return y > x || Number.isNaN(x) ? y : x;
}

/** A constant does not vary across the screen (GLSL 4.60 §4.3.3). */
const derivative: ScalarOperation = () => 0;

/** Those that also take 64-bit integers, and so must not lose a bigint's low bits. */
const exactOperations = /* @__PURE__ */ lazy(
  (): Map<string, (x: Scalar, y: Scalar, z: Scalar) => Scalar> =>
    new Map(
      Object.entries<(x: Scalar, y: Scalar, z: Scalar) => Scalar>({
        clamp: (x, low, high) => min(max(x, low), high),
        min,
        max,
        abs: (x) => (typeof x === 'number' ? Math.abs(x) : max(x, -x)),
        lessThan: (x, y) => Number(x < y),
        lessThanEqual: (x, y) => Number(x <= y),
        greaterThan: (x, y) => Number(x > y),
        greaterThanEqual: (x, y) => Number(x >= y),
        equal: (x, y) => Number(x === y),
        notEqual: (x, y) => Number(x !== y),
      }),
    ),
);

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
        fma: (x, y, z) => x * y + z,
        isnan: (x) => Number(Number.isNaN(x)),
        floatBitsToInt: floatToBits,
        floatBitsToUint: floatToBits,
        intBitsToFloat: bitsToFloat,
        uintBitsToFloat: bitsToFloat,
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
  const [x, y] = args.map(({ values }) => values.map(Number));
  switch (operation) {
    case 'dot':
      return [dot(x, y)];
    case 'length':
      return [Math.sqrt(dot(x, x))];
    case 'normalize': {
      const length = Math.sqrt(dot(x, x));
      return x.map((component) => component / length);
    }
    case 'ldexp':
      return x.map((component, i) => ldexp(component, y[i], scalarKindOf(args[0].type) === 'float'));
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
export function evaluateOperation(operation: string, type: Type, args: readonly Value[]): Scalar[] | undefined {
  if (args.length === 0) return undefined;

  const kind = scalarKindOf(type);
  const [x, y, z] = args;
  const exact = exactOperations().get(operation);
  if (exact) {
    return times(type.components, (i) =>
      normalizeScalar(kind, exact(componentAt(x, i), y && componentAt(y, i), z && componentAt(z, i))),
    );
  }
  const scalar = scalarOperations().get(operation);
  if (!scalar) return evaluateWhole(operation, args)?.map((value) => normalizeScalar(kind, value));
  const at = (arg: Value, i: number): number => arg && Number(componentAt(arg, i));
  return times(type.components, (i) => normalizeScalar(kind, scalar(at(x, i), at(y, i), at(z, i))));
}
