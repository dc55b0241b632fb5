import type { ast } from '@tepui/glsl-parser';
import { createConstant } from '../../ir/create';
import type { Constant } from '../../ir/ir';
import { BOOL, DOUBLE, FLOAT, INT, UINT } from '../../types/builtin-types';

/** GLSL 4.60 sections 4.1.3 and 4.1.4: an integer keeps its bit pattern, and a float that is too large is infinite. */
export function checkLiteral({ type, value, pos }: ast.Literal): Constant {
  switch (type) {
    case 'float':
      return createConstant(FLOAT, [Math.fround(value)], 'none', pos);
    case 'int':
      return createConstant(INT, [value | 0], 'none', pos);
    case 'uint':
      return createConstant(UINT, [value >>> 0], 'none', pos);
    case 'bool':
      return createConstant(BOOL, [value], 'none', pos);
    case 'double':
      return createConstant(DOUBLE, [value], 'none', pos);
  }
}
