/** The built-in functions that have a precision or a domain of their own. The rest are run through their bodies. */
import { times } from '../inputs/random';
import { type Arithmetic, type Monotonic, Scalar, ULP } from './arithmetic';
import { componentOf, not, ORDERINGS, type Scalars } from './operators';

export interface CallContext {
  readonly math: Arithmetic;
  /** The result is not `highp`, so a driver may use a coarser approximation. */
  readonly isRelaxed: boolean;
  /** A neighbouring pixel has taken another branch, which leaves derivatives undefined. */
  readonly hasDiverged: boolean;
}

type Builtin = (context: CallContext, args: readonly Scalars[]) => Scalars;
type ScalarBuiltin = (context: CallContext, x: Scalar, y: Scalar, z: Scalar) => Scalar;

/** The precision that Vulkan asks of a relaxed result. */
const RELAXED = 2 ** -9;

function componentwise(f: ScalarBuiltin): Builtin {
  return (context, args) => {
    const [x, y = x, z = x] = args;
    return times(Math.max(x.length, y.length, z.length), (i) =>
      f(context, componentOf(x, i), componentOf(y, i), componentOf(z, i)),
    );
  };
}

function exact(f: Monotonic): Builtin {
  return (context, args) => componentwise(({ math }, x, y) => math.apply(f, x, args[1] && y))(context, args);
}

/** `allowed` is the error that Vulkan's "Precision and Operation of SPIR-V Instructions" allows, given the size of the result. */
function approximate(f: Monotonic, allowed: (size: number, x: number, y: number) => number): Builtin {
  return (context, args) =>
    componentwise(({ math, isRelaxed }, x, y) => {
      const result = math.apply(f, x, args[1] && y);
      const size = Math.abs(result.value);
      if (result.error < Infinity) result.error += allowed(size, x.value, y.value) * (isRelaxed ? 256 : 1);
      if (isRelaxed && result.error < Infinity) result.error += RELAXED * size;
      return result;
    })(context, args);
}

/** A result that stays within a range is known that well, however loose its operand is. */
function within(width: number, result: Scalar): Scalar {
  if (result.error < Infinity) result.error = Math.min(result.error, width);
  return result;
}

function wave(f: (x: number) => number): ScalarBuiltin {
  return ({ math, isRelaxed }, x) => {
    const result = math.applyGentle(f, x);
    result.error += (isRelaxed ? 2 ** -7 : 2 ** -11) + 4 * ULP * Math.abs(x.value);
    return within(2, result);
  };
}

const [sin, cos] = [wave(Math.sin), wave(Math.cos)];
const ofLogarithm = (size: number): number => 3 * ULP * size + 2 ** -21;
const ofExponential = (size: number, x: number): number => (3 + 3 * Math.abs(x)) * ULP * size;
const ofInverseAngle = (size: number): number => 2 ** -11 * Math.max(size, 0.25);
const atan = approximate(Math.atan, ofInverseAngle);
const atan2 = approximate((y, x) => (x === 0 && y === 0 ? NaN : Math.atan2(y, x)), ofInverseAngle);

function derivative({ math, hasDiverged }: CallContext, x: Scalar, neighbour: number): Scalar {
  return math.record(new Scalar(neighbour - x.value, hasDiverged ? Infinity : 2 * x.error), x, 0.01);
}

function roundEven(x: number): number {
  const rounded = Math.round(x);
  return rounded - x === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

function remainder(math: Arithmetic, x: Scalar, y: Scalar): Scalar {
  const multiple = math.multiply(y, math.apply(Math.floor, math.divide(x, y)));
  return within(Math.abs(y.value) + y.error + 4 * ULP * Math.abs(x.value), math.add(x, multiple, -1));
}

const mix = componentwise(({ math }, x, y, share) => {
  const result = math.add(math.multiply(x, math.add(new Scalar(1), share, -1)), math.multiply(y, share));
  // It may as well be computed as `x + (y - x) * share`.
  if (share.value !== 0) result.error += 2 * ULP * (Math.abs(x.value) + Math.abs(y.value)) * Math.abs(share.value);
  return result;
});

export const FUNCTIONS: Readonly<Record<string, Builtin | undefined>> = {
  abs: componentwise(({ math }, x) => math.applyGentle(Math.abs, x)),
  sign: exact(Math.sign),
  floor: exact(Math.floor),
  ceil: exact(Math.ceil),
  trunc: exact(Math.trunc),
  roundEven: exact(roundEven),
  round: exact((x) => (Math.abs(x % 1) === 0.5 ? NaN : Math.round(x))),
  fract: componentwise(({ math }, x) => within(1, math.add(x, math.apply(Math.floor, x), -1))),
  mod: componentwise(({ math }, x, y) => remainder(math, x, y)),
  min: exact(Math.min),
  max: exact(Math.max),
  clamp: componentwise(({ math }, x, low, high) => {
    const result = math.apply(Math.min, math.apply(Math.max, x, low), high);
    if (low.value + low.error > high.value - high.error) result.error = Infinity;
    return result;
  }),
  step: exact(ORDERINGS['<=']),
  mix,

  sin: componentwise(sin),
  cos: componentwise(cos),
  tan: componentwise((context, x) => context.math.divide(sin(context, x, x, x), cos(context, x, x, x))),
  asin: approximate(Math.asin, ofInverseAngle),
  acos: approximate(Math.acos, ofInverseAngle),
  atan: (context, args) => {
    if (args.length === 1) return atan(context, args);
    const results = atan2(context, args);
    // The angle leaps by a turn across the negative axis, where even the sign of a zero decides.
    for (const [i, result] of results.entries()) {
      const [y, x] = [args[0][i], args[1][i]];
      if (Math.abs(y.value) <= y.error && x.value <= x.error) result.error = Infinity;
    }
    return results;
  },
  pow: approximate(
    (x, y) => (x < 0 || (x === 0 && y <= 0) ? NaN : x ** y),
    (size, x, y) => {
      // A driver may take the logarithm of the least float for that of zero.
      if (x === 0) return 2 ** (-126 * y);
      const logarithm = Math.abs(Math.log2(x));
      return ofExponential(size, y * logarithm) + size * Math.abs(y) * ofLogarithm(logarithm);
    },
  ),
  exp: approximate(Math.exp, ofExponential),
  exp2: approximate((x) => 2 ** x, ofExponential),
  log: approximate(Math.log, ofLogarithm),
  log2: approximate(Math.log2, ofLogarithm),
  sqrt: approximate(Math.sqrt, (size) => 5 * ULP * size),
  inversesqrt: approximate(
    (x) => 1 / Math.sqrt(x),
    (size) => 2 * ULP * size,
  ),
  dot: ({ math }, [x, y]) => [math.dot(x, y)],

  lessThan: exact(ORDERINGS['<']),
  lessThanEqual: exact(ORDERINGS['<=']),
  greaterThan: exact(ORDERINGS['>']),
  greaterThanEqual: exact(ORDERINGS['>=']),
  equal: componentwise(({ math }, x, y) => math.equal(x, y)),
  notEqual: componentwise(({ math }, x, y) => not(math, math.equal(x, y))),
  not: componentwise(({ math }, x) => not(math, x)),
  any: ({ math }, [x]) => [x.reduce((a, b) => math.apply(Math.max, a, b))],
  all: ({ math }, [x]) => [x.reduce((a, b) => math.apply(Math.min, a, b))],
  isnan: exact(() => 0),
  isinf: exact(() => 0),

  dFdx: componentwise((context, x) => derivative(context, x, x.right)),
  dFdy: componentwise((context, x) => derivative(context, x, x.above)),
  fwidth: componentwise((context, x) => {
    const { math } = context;
    const [a, b] = [x.right, x.above].map((neighbour) => math.applyGentle(Math.abs, derivative(context, x, neighbour)));
    return math.add(a, b);
  }),
};
