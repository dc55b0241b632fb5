import { isFloat } from '@tepui/glsl-ir';
import type { Rewrite } from '@tepui/nir';

/** In GLSL a NaN differs from everything. Dawn's `!=` is false for one, and so is its `==`. */
export const lowerInequality: Rewrite = ({ op, args }, b) =>
  op === 'ne' && isFloat(args[0].type) ? b.op('not', b.op('eq', ...args)) : undefined;
