import { findSignature } from '@tepui/builtins';
import { childCount, isNumeric } from '@tepui/glsl-ir';
import { expressionFeatures } from '@tepui/glsl-ir/internal';
import { type Builder, lowerBuiltins, type NirShader, rewriteShader, type Value } from '@tepui/nir';
import type { Target } from '../target';
import { holdsArray } from '../tree/lower-array-values';
import { candidatesFor } from '../write/builtin-names';

function compareByParts(b: Builder, left: Value, right: Value): Value {
  const { type } = left;
  if (type.kind === 'scalar') return b.op('eq', left, right);
  if ((type.kind !== 'array' && type.kind !== 'struct') || !holdsArray(type)) return b.op('allEqual', left, right);
  let all = compareByParts(b, b.extract(left, 0), b.extract(right, 0));
  for (let i = 1; i < childCount(type); i++)
    all = b.op('and', all, compareByParts(b, b.extract(left, i), b.extract(right, i)));
  return all;
}

function lowerOperator(instruction: Value, b: Builder, target: Target): Value | undefined {
  const { op, args, type } = instruction;
  const [first, second, third] = args;
  if (op === 'rem' && !target.has(expressionFeatures.INTEGER_OPERATORS))
    return b.op('sub', first, b.op('mul', second, b.op('div', first, second)));
  if (
    (op === 'allEqual' || op === 'anyNotEqual') &&
    holdsArray(first.type) &&
    !target.has(expressionFeatures.ARRAY_VALUES)
  ) {
    const equal = compareByParts(b, first, second);
    return op === 'allEqual' ? equal : b.op('not', equal);
  }
  if (op !== 'select' || first.type.kind !== 'vector' || !isNumeric(type)) return undefined;
  const mix = findSignature('mix', [type, type, first.type]);
  if (mix && target.has(mix.availability)) return undefined;
  const part = (i: number): Value => b.select(b.extract(first, i), b.extract(second, i), b.extract(third, i));
  return b.construct(
    type,
    Array.from({ length: type.rows }, (_, i) => part(i)),
  );
}

/** Writes out what a new version lacks in terms of what it has. What cannot be is reported if it is still used at the end. */
export function lowerUnavailable(shader: NirShader, target: Target): void {
  const isLacking = (builtin: Value): boolean =>
    !candidatesFor(builtin).some(({ availability }) => target.has(availability));
  // The body of one derivative is made of others, which would need the same extension.
  lowerBuiltins(shader, (builtin) => !builtin.info.convergent && isLacking(builtin));
  rewriteShader(shader, (instruction, b) => lowerOperator(instruction, b, target));
}
