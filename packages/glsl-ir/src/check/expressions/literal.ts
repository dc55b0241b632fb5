import type { ast } from '@tepui/glsl-parser';
import { createConstant } from '../../ir/create';
import type { Expression } from '../../ir/ir';
import { BOOL, DOUBLE, FLOAT, INT, UINT } from '../../types/builtin-types';
import { allows, type Context, error, warning } from '../context';
import { STRICT_INTEGER_LITERALS } from './features';

/** GLSL 4.60 sections 4.1.3 and 4.1.4: an integer keeps its bit pattern, and a float that is too large is infinite. */
export function checkLiteral(cx: Context, node: ast.Literal): Expression {
  const { value, pos } = node;
  switch (node.type) {
    case 'float':
      return createConstant(FLOAT, [Math.fround(value)], 'none', pos);
    case 'double':
      return createConstant(DOUBLE, [value], 'none', pos);
    case 'bool':
      return createConstant(BOOL, [value], 'none', pos);
    case 'int':
    case 'uint':
      if (value > 0xffff_ffff) {
        const report = allows(cx, STRICT_INTEGER_LITERALS) ? error : warning;
        report(cx, 'literal-out-of-range', 'this integer does not fit in 32 bits', node);
      }
      return node.type === 'int'
        ? createConstant(INT, [value | 0], 'none', pos)
        : createConstant(UINT, [value >>> 0], 'none', pos);
  }
}
