import type { ast } from '@tepui/glsl-parser';
import { normalizeScalar } from '../../evaluate/value';
import { createConstant } from '../../ir/create';
import type { Constant } from '../../ir/ir';
import { numericType } from '../../types/builtin-types';

/** GLSL 4.60 sections 4.1.3 and 4.1.4: an integer keeps its bit pattern, and a float that is too large is infinite. */
export function checkLiteral({ type, value, pos }: ast.Literal): Constant {
  return createConstant(numericType(type), [normalizeScalar(type, value)], 'none', pos);
}
