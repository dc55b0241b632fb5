import { isNumeric, type ScalarKind } from '@tepui/glsl-ir';
import { type If, isPlace, type Value } from '@tepui/nir';
import type { Dialect, IsShared } from '../text/dialect';
import { rotateLoop } from '../text/rotate-loop';
import { holdsArray } from './tree/lower-array-values';

/**
 * What a name is taken to cost besides its uses. It is well above the four bytes of `a=...;`, since a repeated
 * expression is nearly free once gzipped. Arithmetic gets half the allowance, as the driver must find the repeats again.
 */
const COST_OF_NAME = 16;
const LONG = 1000;
/** Bounds what a chain of pinned values can grow to. */
const MOST_PINNED_COPIES = 256;

/** Roughly the bytes that a value takes when minified. */
function lengthOf(value: Value, isShared: IsShared, depth: number): number {
  if (value.op === 'const') return value.data.length === 1 ? 3 : 4 + value.data.length * 3;
  if (value.op === 'variable') {
    const { mode, builtin, name } = value.data;
    return builtin || mode === 'uniform' ? name.length : mode === 'in' || mode === 'out' ? Math.min(name.length, 4) : 1;
  }
  if (depth > 6) return LONG;
  let length = value.op === 'param' || value.info.operator !== '' ? 1 : 0;
  if (value.op === 'field' || value.op === 'extract' || value.op === 'element') {
    const parent = value.args[0].type;
    length = parent.kind === 'struct' && value.data !== null ? parent.fields[value.data].name.length + 1 : 3;
  } else if (value.op === 'swizzle') length = 1 + value.data.length;
  else if (length === 0 && value.op !== 'load')
    length = (value.info.typing === 'builtin' ? value.op.length : 4) + 1 + value.args.length;
  for (const arg of value.args) {
    const isName = !isPlace(arg) && arg.op !== 'load' && isShared(arg);
    length += isName ? 1 : lengthOf(arg, isShared, depth + 1);
  }
  return length;
}

function isShortestRepeated(value: Value, uses: number, isAccess: boolean, isShared: IsShared): boolean {
  // With one use it is asked about because the use is in a loop, where only the cheapest work belongs.
  if (uses === 1) return isAccess;
  if (!isAccess && value.info.operator === '' && value.op !== 'construct' && value.op !== 'convert') return false;
  // An operator may need brackets at each use.
  const length = lengthOf(value, isShared, 0) + (value.info.operator === '' ? 0 : 1);
  return length <= 2 || (length - 1) * (uses - 1) <= (isAccess ? COST_OF_NAME : COST_OF_NAME / 2);
}

/** `pinned` must be printed at each use, and no local can hold a scalar of `stored`. */
export function dialectFor(
  minify: boolean,
  hasArrayValues: boolean,
  pinned: ReadonlySet<Value>,
  stored: readonly ScalarKind[] = [],
): Dialect {
  const isStored = ({ type }: Value): boolean => isNumeric(type) && stored.includes(type.scalar);
  return {
    cannotName: stored.length > 0 ? (value) => isStored(value) && value.info.effect !== 'write' : undefined,
    conditional: readsWellAsConditional,
    rotateLoop,
    keepNames: !minify,
    maxDepth: minify ? 48 : 16,
    needsName: hasArrayValues
      ? undefined
      : (user, index) => {
          const operand = user.args[index];
          return user.op !== 'store' && operand.op !== 'load' && operand.op !== 'extract' && holdsArray(operand.type);
        },
    repeats: (value, uses, isAccess, isShared) => {
      if (pinned.has(value) && (isAccess || uses <= MOST_PINNED_COPIES)) return true;
      // That would repeat the load too, which no name can stand for.
      if (value.op === 'convert' && isStored(value.args[0])) return false;
      // No variable can hold a block, and in some versions none can be given an array.
      const { type } = value;
      if (!minify || (isAccess && (holdsArray(type) || (type.kind === 'struct' && type.isBlock)))) return isAccess;
      return isShortestRepeated(value, uses, isAccess, isShared);
    },
  };
}

export function readsWellAsConditional({ data: { whenTrue, whenFalse, results } }: If): boolean {
  const [{ type, name }] = results;
  // `if (c) x += 1` reads better than `x = c ? x + 1 : x`.
  const keepsOldValue = [whenTrue, whenFalse].some((arm) => arm.length === 1 && arm[0].args[0]?.name === name);
  return isNumeric(type) && (name === '' || !keepsOldValue);
}
