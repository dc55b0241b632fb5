import { times } from '@tepui/base';
import { findCoreSignature } from '@tepui/builtins';
import { childCount, features, isNumeric } from '@tepui/glsl-ir';
import { type Builder, lowerBuiltins, type NirShader, rewriteShader, type Value } from '@tepui/nir';
import { LARGEST_FLOAT } from '../../text/float-literal';
import type { Target } from '../target';
import { holdsArray } from '../tree/lower-array-values';
import { candidatesFor } from '../write/builtin-names';
import { lowerOutputIndices } from './lower-free-indices';

function compareByParts(b: Builder, left: Value, right: Value): Value {
  const { type } = left;
  if (type.kind === 'scalar') return b.op('eq', left, right);
  if ((type.kind !== 'array' && type.kind !== 'struct') || !holdsArray(type)) return b.op('allEqual', left, right);
  let all = compareByParts(b, b.extract(left, 0), b.extract(right, 0));
  for (let i = 1; i < childCount(type); i++)
    all = b.op('and', all, compareByParts(b, b.extract(left, i), b.extract(right, i)));
  return all;
}

type ScalarBody = (b: Builder, x: Value, y: Value, z: Value) => Value;

const minimum = (b: Builder, x: Value, y: Value): Value => b.select(b.op('lt', y, x), y, x);
const maximum = (b: Builder, x: Value, y: Value): Value => b.select(b.op('lt', x, y), y, x);

/** For the built-ins that ES 1.00 has only for floats, or whose usual bodies look at a float's bits. */
const SCALAR_BODIES: ReadonlyMap<string, ScalarBody> = new Map<string, ScalarBody>([
  ['min', minimum],
  ['max', maximum],
  ['clamp', (b, x, low, high) => minimum(b, maximum(b, x, low), high)],
  ['abs', (b, x) => maximum(b, x, b.op('neg', x))],
  ['sign', (b, x) => b.convert(b.op('sign', b.convert(x, 'float')), 'int')],
  ['isnan', (b, x) => b.op('ne', x, x)],
  ['isinf', (b, x) => b.op('gt', b.op('abs', x), b.float(LARGEST_FLOAT))],
]);

/** `body` gets one component of each vector, and each scalar as it is. */
function byComponent(b: Builder, { type, args }: Value, body: ScalarBody): Value {
  const part = (i: number): Value => {
    const [x, y, z] = args.map((arg) => (arg.type.kind === 'vector' ? b.extract(arg, i) : arg));
    return body(b, x, y, z);
  };
  return type.kind === 'vector'
    ? b.construct(
        type,
        times(type.rows, (i) => part(i)),
      )
    : part(0);
}

function isLacking(builtin: Value, target: Target): boolean {
  return !candidatesFor(builtin).some(({ availability }) => target.has(availability));
}

function lowerOperator(instruction: Value, b: Builder, target: Target): Value | undefined {
  const { op, args, type } = instruction;
  const [first, second] = args;
  const body = SCALAR_BODIES.get(op);
  if (body) return target.isEs100 && isLacking(instruction, target) ? byComponent(b, instruction, body) : undefined;
  if (op === 'rem' && !target.has(features.INTEGER_OPERATORS))
    return b.op('sub', first, b.op('mul', second, b.op('div', first, second)));
  if ((op === 'allEqual' || op === 'anyNotEqual') && holdsArray(first.type) && !target.has(features.ARRAY_VALUES)) {
    const equal = compareByParts(b, first, second);
    return op === 'allEqual' ? equal : b.op('not', equal);
  }
  if (op !== 'select' || first.type.kind !== 'vector' || !isNumeric(type)) return undefined;
  const mix = findCoreSignature('mix', [type, type, first.type]);
  if (mix && target.has(mix.availability)) return undefined;
  return byComponent(b, instruction, (_, condition, x, y) => b.select(condition, x, y));
}

/** Writes out what a new version lacks in terms of what it has. What cannot be is reported if it is still used at the end. */
export function lowerUnavailable(shader: NirShader, target: Target): void {
  // The body of one derivative is made of others, which would need the same extension.
  lowerBuiltins(
    shader,
    (builtin) =>
      builtin.op !== 'intrinsic' &&
      !builtin.info.convergent &&
      !SCALAR_BODIES.has(builtin.op) &&
      isLacking(builtin, target),
  );
  rewriteShader(shader, (instruction, b) => lowerOperator(instruction, b, target));
  if (shader.stage === 'fragment' && target.language.es && !target.isEs100) lowerOutputIndices(shader);
}
