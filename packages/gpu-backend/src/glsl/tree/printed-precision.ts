import type { Value } from '@tepui/nir';
import { isNumber, rankOf, rankToHold } from '../precision-ranks';

function hasOwnPrecision({ op, args }: Value): boolean {
  return op === 'load' || op === 'call' || op === 'texture' || (op === 'extract' && args[0].type.kind === 'struct');
}

/** The rank that a tree has as text, or 0 if it takes that of its consumer. */
function rankOfTree(tree: Value): number {
  if (tree.op === 'const' || !isNumber(tree)) return 0;
  if (hasOwnPrecision(tree)) return rankOf(tree.precision === 'none' ? 'mediump' : tree.precision);
  const ranks = (tree.info.typing === 'first' ? tree.args.slice(0, 1) : tree.args).map(rankOfTree);
  return Math.min(Math.max(0, ...ranks), rankOf(tree.precision) || Infinity);
}

/** What a tree with no precision of its own must be given. */
export function rankNeeded(tree: Value): number {
  return tree.op === 'const' ? rankToHold(tree) : rankOf(tree.precision);
}

/** Whether trees can be the operands of one `?:` or constructor, which gives literals the precision of the others. */
export function canShareOperation(trees: readonly Value[]): boolean {
  // Desktop GLSL has no precisions, and nothing to lose.
  if (trees.every((tree) => tree.op === 'const' || tree.precision === 'none')) return true;
  const ranks = trees.map(rankOfTree);
  const shared = Math.max(...ranks);
  return shared === 0 || trees.every((tree, i) => ranks[i] > 0 || !isNumber(tree) || rankNeeded(tree) <= shared);
}
