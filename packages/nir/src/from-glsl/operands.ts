/**
 * GLSL does not say when the `x` of `x + f()` is read. Chromium and Mesa both read an operand that only names a variable,
 * or a part of one, when the operation runs, and so see what `f` wrote. They differ on indices and on operands that
 * compute something, which here go from left to right, as in Chromium.
 */
import { mapOperands } from '@tepui/base';
import { chainRoot, type Expression, hasSideEffects } from '@tepui/glsl-ir';
import type { Builder } from '../ir/builder';
import type { Value } from '../ir/nir';
import { isPlace, isReadOnly, rootVariable } from '../ir/query';
import type { Translation } from './context';

/** The operand of a sequence, or of a choice made at compile time, that gives it its value. */
function resultOf(expression: Expression): Expression {
  if (expression.kind === 'binary' && expression.operator === ',') return resultOf(expression.right);
  if (expression.kind !== 'conditional' || expression.condition.kind !== 'constant') return expression;
  return resultOf(expression.condition.values[0] ? expression.whenTrue : expression.whenFalse);
}

/** Repeats a load from a variable, and the swizzles after it, with the indices that it had. */
function reload(b: Builder, value: Value, variable: Value): Value | undefined {
  if (value.op === 'load') return rootVariable(value.args[0]).place === variable ? b.load(value.args[0]) : undefined;
  if (value.op !== 'swizzle') return undefined;
  const vector = reload(b, value.args[0], variable);
  return vector && b.swizzle(vector, value.data);
}

/** What an operand is worth now that others have had their effects. `value` is what it gave in its turn. */
export function readAgain(cx: Translation, operand: Expression, value: Value): Value {
  const access = resultOf(operand);
  const root = chainRoot(access);
  const place = root && cx.variables.get(root);
  if (place?.op !== 'variable' || isReadOnly(place.data) || isPlace(value)) return value;
  return reload(cx.builder, value, place) ?? (hasSideEffects(access) ? value : cx.value(access));
}

/** Vulkan GLSL is written against glslang, which reads late only the arguments of the shader's own functions. */
export function readsOperandsLate({ shader }: Translation): boolean {
  return shader.language.api !== 'vulkan';
}

/** An operand of a test can have the default precision, which its own operands do not show. */
export function translateOperand(cx: Translation, operand: Expression): Value {
  const value = cx.value(operand);
  if (value.precision === 'none' && value.op !== 'const') value.precision = operand.precision;
  return value;
}

/** The operands of an operator, a constructor or a built-in function. */
export function translateOperands(cx: Translation, operands: readonly Expression[]): Value[] {
  let lastWriter = 0;
  const values = mapOperands(operands, (operand, i) => {
    const { writes } = cx;
    const value = translateOperand(cx, operand);
    if (cx.writes !== writes) lastWriter = i;
    return value;
  });
  if (readsOperandsLate(cx)) for (let i = 0; i < lastWriter; i++) values[i] = readAgain(cx, operands[i], values[i]);
  return values;
}
