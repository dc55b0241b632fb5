import { type ArrayType, BOOL, childCount, INT, isNumeric } from '@tepui/glsl-ir';
import { type Builder, type NirShader, rewriteShader, type Value } from '@tepui/nir';
import type { Survey } from './survey';

/** An array with more scalars than this is compared by a loop, so that the code stays small. */
const UNROLLED_COMPONENTS = 256;

function compareInLoop(builder: Builder, type: ArrayType, operands: Value[], equal: boolean): Value {
  const [left, right, result, index] = [operands[0], operands[1], builder.bool(equal), builder.int(0)].map((value) => {
    const { place } = builder.local('', value.type, value.precision);
    builder.store(place, value);
    return place;
  });
  const length = type.lengthConstant === '' ? builder.int(type.length) : builder.typed('arrayLength', INT, [left]);
  builder.loop(
    () => builder.op('lt', builder.load(index), length),
    () => {
      const at = builder.load(index);
      const part = compare(
        builder,
        builder.load(builder.element(left, at)),
        builder.load(builder.element(right, at)),
        equal,
      );
      builder.store(result, builder.op(equal ? 'and' : 'or', builder.load(result), part));
    },
    () => builder.store(index, builder.op('add', builder.load(index), builder.int(1))),
  );
  return builder.load(result);
}

/** Joins by halves, so that the expression stays shallow. */
function join(builder: Builder, parts: Value[], op: 'and' | 'or'): Value {
  if (parts.length === 1) return parts[0];
  const middle = Math.ceil(parts.length / 2);
  return builder.op(op, join(builder, parts.slice(0, middle), op), join(builder, parts.slice(middle), op));
}

function compare(builder: Builder, left: Value, right: Value, equal: boolean): Value {
  const { type } = left;
  if (type.kind === 'array' && (type.components > UNROLLED_COMPONENTS || type.lengthConstant !== ''))
    return compareInLoop(builder, type, [left, right], equal);
  if (type.kind === 'array' || type.kind === 'struct' || (isNumeric(type) && type.columns > 1)) {
    const parts = Array.from({ length: childCount(type) }, (_, i) =>
      compare(builder, builder.extract(left, i), builder.extract(right, i), equal),
    );
    return join(builder, parts, equal ? 'and' : 'or');
  }
  const each = builder.op(equal ? 'eq' : 'ne', left, right);
  return type.kind === 'vector' ? builder.typed(equal ? 'all' : 'any', BOOL, [each]) : each;
}

/** Both targets compare only scalars, and vectors by component. */
export function lowerAggregateEquality(shader: NirShader, { opcodes }: Survey): void {
  if (!opcodes.has('allEqual') && !opcodes.has('anyNotEqual')) return;
  rewriteShader(shader, ({ op, args }, builder) =>
    op === 'allEqual' || op === 'anyNotEqual' ? compare(builder, args[0], args[1], op === 'allEqual') : undefined,
  );
}
