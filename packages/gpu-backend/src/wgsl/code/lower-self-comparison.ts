import { numericTypeOf } from '@tepui/glsl-ir';
import type { Block, Rewrite, Value } from '@tepui/nir';
import { sameTree } from '../../text/compound';

/** Whether both are one value, or the same part of a variable, read since the block's last write. */
function isSame(left: Value, right: Value, block: Block): boolean {
  if (left === right) return true;
  if (left.op === 'swizzle' && right.op === 'swizzle')
    return `${left.data}` === `${right.data}` && isSame(left.args[0], right.args[0], block);
  if (left.op !== 'load' || right.op !== 'load') return false;
  const recent = block.slice(-16);
  const unchanged = recent.slice(recent.findLastIndex((value) => value.info.effect === 'write') + 1);
  const isFresh = (value: Value): boolean =>
    value.op === 'const' || value.op === 'variable' || (unchanged.includes(value) && value.args.every(isFresh));
  return isFresh(left) && isFresh(right) && sameTree(left, right);
}

/** Shaders test for NaN with `x != x`, which a WGSL compiler may take to be false. `isnan` looks at the bits. */
export const lowerSelfComparison: Rewrite = (value, b) => {
  if (value.op !== 'eq' && value.op !== 'ne') return undefined;
  if (numericTypeOf(value.args[0]).scalar !== 'float' || !isSame(value.args[0], value.args[1], b.block))
    return undefined;
  const isNan = b.typed('isnan', value.type, [value.args[0]]);
  return value.op === 'ne' ? isNan : b.op('not', isNan);
};
