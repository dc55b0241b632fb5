import { times } from '@tepui/base';
import { BOOL, childCount, isScalarOrVector } from '@tepui/glsl-ir';
import { type Builder, holdInLocal, type NirShader, rewriteShader, type Value } from '@tepui/nir';
import { forEachIndex, needsLoop } from './element-loops';
import type { Survey } from './survey';

function compareInLoop(builder: Builder, operands: Value[], equal: boolean): Value {
  const [left, right, result] = [...operands, builder.bool(equal)].map((value) => holdInLocal(builder, value));
  forEachIndex(builder, left, (index) => {
    const part = compare(
      builder,
      builder.load(builder.element(left, index)),
      builder.load(builder.element(right, index)),
      equal,
    );
    builder.store(result, builder.op(equal ? 'and' : 'or', builder.load(result), part));
  });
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
  if (needsLoop(type)) return compareInLoop(builder, [left, right], equal);
  if (!isScalarOrVector(type)) {
    const parts = times(childCount(type), (i) =>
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
