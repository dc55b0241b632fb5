import { SINCE_130 } from '@tepui/glsl-parser/conditions';
import { genFloat, T, type Table } from '../row';

/** GLSL 4.60 §8.1. */
export function defineTrigonometric({ define }: Table): void {
  const floats = [genFloat()];
  define('radians', T, [T], floats, (b, x) => b.mul(x, Math.PI / 180));
  define('degrees', T, [T], floats, (b, x) => b.mul(x, 180 / Math.PI));
  define('sin cos tan asin acos atan', T, [T], floats);
  define('atan', T, [T, T], floats);

  const hyperbolic = [genFloat(SINCE_130)];
  define('sinh', T, [T], hyperbolic, (b, x) => b.mul(b.sub(b.call('exp', x), b.call('exp', b.unary('-', x))), 0.5));
  define('cosh', T, [T], hyperbolic, (b, x) => b.mul(b.add(b.call('exp', x), b.call('exp', b.unary('-', x))), 0.5));
  define('tanh', T, [T], hyperbolic, (b, x) => {
    // Past 10 the result rounds to 1, and the exponential would soon overflow.
    const e = b.let('e', b.call('exp', b.mul(b.call('min', x, 10), 2)));
    return b.div(b.sub(e, 1), b.add(e, 1));
  });
  define('asinh', T, [T], hyperbolic, (b, x) =>
    b.mul(b.call('sign', x), b.call('log', b.add(b.call('abs', x), b.call('sqrt', b.add(b.mul(x, x), 1))))),
  );
  define('acosh', T, [T], hyperbolic, (b, x) => b.call('log', b.add(x, b.call('sqrt', b.sub(b.mul(x, x), 1)))));
  define('atanh', T, [T], hyperbolic, (b, x) => b.mul(b.call('log', b.div(b.add(1, x), b.sub(1, x))), 0.5));
}
