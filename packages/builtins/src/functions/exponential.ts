import { genFloat, genReal, T, type Table } from '../row';

/** GLSL 4.60 §8.2. */
export function defineExponential({ define }: Table): void {
  define('pow', T, [T, T], [genFloat()]);
  define('exp log exp2 log2', T, [T], [genFloat()]);
  define('sqrt inversesqrt', T, [T], genReal());
}
