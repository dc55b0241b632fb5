import { BOOL } from '@tepui/glsl-ir';
import { always } from '@tepui/glsl-parser';
import { GPU_SHADER_4_OR_130 } from '@tepui/glsl-parser/conditions';
import { gen, genReal, like, T, type Table, withSized } from '../row';

/** GLSL 4.60 §8.7. */
export function defineRelational({ define }: Table): void {
  const sizes = [2, 3, 4];
  const ordered = [
    ...genReal(always, sizes),
    withSized(gen('int', always, sizes), ['sint', 'uint']),
    gen('uint', GPU_SHADER_4_OR_130, sizes),
  ];
  const bools = [gen('bool', always, sizes)];
  define('lessThan lessThanEqual greaterThan greaterThanEqual', like('bool'), [T, T], ordered);
  define('equal notEqual', like('bool'), [T, T], [...ordered, ...bools]);
  define('any all', BOOL, [T], bools);
  define('not', T, [T], bools);
}
