/** What keeps 32 bits although GLSL would allow 16. */

import { holds } from '@tepui/glsl-ir';
import { blocksOf, jumpOf, type Value } from '@tepui/nir';
import { isBounded, isSingle, isTooLarge, isTooSmall } from './half-operations';
import { carriedBy, type Edge, type Holder, isFunction, reachFrom, type ValueFlow } from './value-flow';

/**
 * A half cannot tell the texels of a large texture apart, nor the values in neighbouring pixels. And it stops counting
 * at 2,048, so a loop that tests one might never end.
 */
function needsAllBits({ user, index }: Edge): boolean {
  if (user.op === 'if') return blocksOf(user).some((arm) => jumpOf(arm).op === 'break');
  const { op, info, args } = user;
  if (op === 'while') return index === 0;
  if (op === 'imageStore') return index < args.length - 1;
  return op !== 'call' && (info.derivative !== null || args[0].type.hasOpaque);
}

/** The constant that an operand is, or that the table which it comes from starts as. */
function constantIn(edge: Edge): Value {
  const { from } = edge;
  return (!isFunction(from) && from.op === 'variable' && from.data.initializer) || carriedBy(edge);
}

const carriesFloats = (edge: Edge): boolean => holds(carriedBy(edge).type, isSingle);

/** `wanted` are the outputs of which the next stage needs all bits. */
export function findWide({ sources, uses, operands }: ValueFlow, wanted: readonly Holder[]): Set<Holder> {
  const edges = [...operands.values()].flat();
  const floats = edges.filter(carriesFloats);
  const large = floats.filter((edge) => isTooLarge(constantIn(edge))).map(({ into }) => into);
  const small = floats.filter((edge) => isTooSmall(constantIn(edge))).map(({ into }) => into);
  // A large constant magnifies the error of what it meets, or is compared with something as large.
  const before = reachFrom([...wanted, ...large, ...edges.filter(needsAllBits).map(({ from }) => from)], (holder) =>
    (sources.get(holder) ?? []).map(({ from }) => from),
  );
  // What comes of a constant out of range may be out of range too.
  const after = reachFrom([...large, ...small], (holder) =>
    !isFunction(holder) && isBounded(holder)
      ? []
      : (uses.get(holder) ?? []).filter(carriesFloats).map(({ into }) => into),
  );
  return new Set([...before, ...after]);
}
