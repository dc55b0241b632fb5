/** Steps that several passes build, folded where the operand is a constant so that the output stays plain. */

import { evaluateConstruct, numericType, numericTypeOf, type ScalarKind, type Type } from '@tepui/glsl-ir';
import { type Builder, createConst, type Value } from '@tepui/nir';

/** A scalar or a vector in another scalar kind, and a scalar widened to `rows` components. */
export function reshape(b: Builder, value: Value, scalar: ScalarKind, rows = numericTypeOf(value).rows): Value {
  if (value.op !== 'const') return b.splat(b.convert(value, scalar), rows);
  const type = numericType(scalar, rows);
  return createConst(type, evaluateConstruct(type, [{ type: value.type, values: value.data }]));
}

/** `count` components from `start` on. */
export function slice(b: Builder, value: Value, start: number, count: number): Value {
  const { scalar, rows } = numericTypeOf(value);
  if (count === rows) return value;
  if (value.op === 'const') return createConst(numericType(scalar, count), value.data.slice(start, start + count));
  if (value.op === 'construct') {
    let offset = 0;
    for (const part of value.args) {
      if (offset === start && part.type.components === count) return part;
      offset += part.type.components;
    }
  }
  return b.swizzle(value, [0, 1, 2, 3].slice(start, start + count));
}

/** A call of one of WGSL's built-in functions that has no effect. */
export function native(b: Builder, name: string, type: Type, ...args: Value[]): Value {
  return b.target(name, type, args, { effect: 'none' });
}
