import { times } from '@tepui/base';
import { BOOL, isFloat } from '@tepui/glsl-ir';
import type { Block, Builder, Opcode, Rewrite, Value } from '@tepui/nir';
import { sameTree } from '../../text/compound';

export const EQUALITIES: readonly Opcode[] = ['eq', 'ne', 'allEqual', 'anyNotEqual'];

/** Whether both are one value, or the same part of a variable, read since the block's last write. */
function isSame(left: Value, right: Value, block: Block): boolean {
  if (left === right) return true;
  if (left.op === 'swizzle' && right.op === 'swizzle')
    return `${left.data}` === `${right.data}` && isSame(left.args[0], right.args[0], block);
  if (left.op !== 'load' || right.op !== 'load') return false;
  const recent = block.slice(-16);
  const unchanged = recent.slice(recent.findLastIndex(({ info }) => info.effect === 'write') + 1);
  const isFresh = (value: Value): boolean =>
    value.op === 'const' || value.op === 'variable' || (unchanged.includes(value) && value.args.every(isFresh));
  return isFresh(left) && isFresh(right) && sameTree(left, right);
}

function holdsNan(b: Builder, value: Value): Value {
  const { type } = value;
  if (type.kind === 'matrix')
    return times(type.columns, (i) => holdsNan(b, b.extract(value, i))).reduce((all, next) => b.op('or', all, next));
  return b.typed('any', BOOL, [b.op('isnan', value)]);
}

/** Shaders test for NaN with `x != x`, which a WGSL compiler may take to be false. `isnan` looks at the bits. */
export const lowerSelfComparison: Rewrite = ({ op, info, type, args: [left, right] }, b) => {
  if (!EQUALITIES.includes(op)) return undefined;
  if (!isFloat(left.type) || !isSame(left, right, b.block)) return undefined;
  const isNan = info.typing === 'bool' ? holdsNan(b, left) : b.typed('isnan', type, [left]);
  return info.operator === '!=' ? isNan : b.op('not', isNan);
};
