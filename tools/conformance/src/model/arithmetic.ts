/**
 * Arithmetic that knows how far a right implementation may stray from it. Each result has a bound, made of its
 * operands' bounds and its own rounding. A result that GLSL leaves undefined has an infinite one.
 */

/** The spacing of floats, as a share of their size. */
export const ULP = 2 ** -23;
const SMALLEST_NORMAL = 2 ** -126;
/** Short of the largest float, since another order of the same operations may overflow first. */
const LARGEST = 1e30;

export class Scalar {
  /** The operands, and how steeply this depends on each. */
  first: Scalar | null = null;
  second: Scalar | null = null;
  firstSlope = 0;
  secondSlope = 0;
  /** Which operation of the program made it. */
  site = 0;
  /** A sum or a product, which treats both signs alike. */
  isLinear = false;
  /** How strongly it shows in what can be observed. */
  weight = 0;

  constructor(
    public value: number,
    public error = 0,
    /** What the pixels to the right and above compute here, for derivatives. */
    readonly right = value,
    readonly above = value,
  ) {}
}

export function unknown(): Scalar {
  return new Scalar(0, Infinity);
}

/** It must be monotonic in each operand, so that its extremes over two ranges are at their ends. NaN is undefined. */
export type Monotonic = (x: number, y: number) => number;

const ZERO = new Scalar(0);

/** Sums and products that a float holds exactly are exact on every device (GLSL ES 3.00 §4.5.1). */
function rounding(value: number, inherited: number, scale: number): number {
  return inherited === 0 && Math.fround(value) === value ? 0 : inherited + ULP * scale;
}

/** How much a result changes when an operand moves by a tenth, which unlike a derivative also sees a step nearby. */
function secant(result: number, up: number, down: number, step: number): number {
  return Math.max(Math.abs(up - result) || 0, Math.abs(down - result) || 0) / step;
}

export class Arithmetic {
  /** Every result, in order. */
  readonly tape: Scalar[] = [];
  site = 0;

  record(result: Scalar, first: Scalar, firstSlope: number, second: Scalar | null = null, secondSlope = 0): Scalar {
    const size = Math.abs(result.value);
    if (!(size < LARGEST && result.error < LARGEST)) result.error = Infinity;
    else if (size < SMALLEST_NORMAL && size > 0) result.error += SMALLEST_NORMAL;
    // So that no bound that is worked out from it becomes NaN.
    if (!Number.isFinite(result.value)) result.value = 0;
    result.first = first;
    result.firstSlope = firstSlope;
    result.second = second;
    result.secondSlope = secondSlope;
    result.site = this.site++;
    this.tape.push(result);
    return result;
  }

  /** The rounding goes by the size of the operands, since a compiler may regroup a sum. */
  add(a: Scalar, b: Scalar, sign = 1): Scalar {
    const value = a.value + sign * b.value;
    const error = rounding(value, a.error + b.error, Math.abs(a.value) + Math.abs(b.value));
    const sum = new Scalar(value, error, a.right + sign * b.right, a.above + sign * b.above);
    sum.isLinear = true;
    return this.record(sum, a, 1, b, 1);
  }

  multiply(a: Scalar, b: Scalar): Scalar {
    const value = a.value * b.value;
    const x = Math.abs(a.value);
    const y = Math.abs(b.value);
    const error = rounding(value, x * b.error + y * a.error + a.error * b.error, x * y);
    const product = new Scalar(value, error, a.right * b.right, a.above * b.above);
    product.isLinear = true;
    return this.record(product, a, y, b, x);
  }

  divide(a: Scalar, b: Scalar): Scalar {
    const result = this.apply((x, y) => x / y, a, b);
    if (Math.abs(b.value) <= b.error) result.error = Infinity;
    else if (b.error > 0 || !Number.isInteger(Math.log2(Math.abs(b.value))))
      result.error += 3 * ULP * Math.abs(result.value);
    return result;
  }

  dot(a: readonly Scalar[], b: readonly Scalar[]): Scalar {
    let sum = this.multiply(a[0], b[0]);
    for (let i = 1; i < a.length; i++) sum = this.add(sum, this.multiply(a[i], b[i]));
    return sum;
  }

  /** For what has no rounding of its own. Near a step, the bound comes out as the height of the step. */
  apply(f: Monotonic, a: Scalar, b = ZERO): Scalar {
    const { value: x, error: dx } = a;
    const { value: y, error: dy } = b;
    const value = f(x, y);
    let error = dx + dy;
    if (error > 0 && error < Infinity) {
      error = Math.max(Math.abs(f(x + dx, y + dy) - value), Math.abs(f(x - dx, y - dy) - value));
      if (dx > 0 && dy > 0)
        error = Math.max(error, Math.abs(f(x + dx, y - dy) - value), Math.abs(f(x - dx, y + dy) - value));
    }
    const stepX = 0.1 * (Math.abs(x) || 1);
    const stepY = 0.1 * (Math.abs(y) || 1);
    return this.record(
      new Scalar(value, error, f(a.right, b.right), f(a.above, b.above)),
      a,
      secant(value, f(x + stepX, y), f(x - stepX, y), stepX),
      b === ZERO ? null : b,
      b === ZERO ? 0 : secant(value, f(x, y + stepY), f(x, y - stepY), stepY),
    );
  }

  /** For a function whose slope is never steeper than 1. */
  applyGentle(f: (x: number) => number, a: Scalar): Scalar {
    return this.record(new Scalar(f(a.value), a.error, f(a.right), f(a.above)), a, 1);
  }

  /** For integers, booleans and bits, of which nothing is known unless the operands are known exactly. */
  applyExact(f: (x: number, y: number) => number, a: Scalar, b = ZERO): Scalar {
    const error = a.error + b.error > 0 ? Infinity : 0;
    return this.record(new Scalar(f(a.value, b.value), error, f(a.right, b.right), f(a.above, b.above)), a, 1, b, 1);
  }

  equal(a: Scalar, b: Scalar): Scalar {
    const result = this.applyExact((x, y) => Number(x === y), a, b);
    if (Math.abs(a.value - b.value) > a.error + b.error) result.error = 0;
    result.firstSlope = result.secondSlope = result.value;
    return result;
  }
}
