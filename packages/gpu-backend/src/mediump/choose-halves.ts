/**
 * Arithmetic is done in 16 bits wherever it may be. What only holds, moves or compares values takes the width that
 * spares conversions.
 */

import { type Precision, withoutArrays } from '@tepui/glsl-ir';
import { isPlace, type NirShader, type Opcode, rootsOf } from '@tepui/nir';
import { isExactHalf, isReduced, isReducedArithmetic, isSingle } from './half-operations';
import { carriedBy, type Edge, type Holder, isFunction, reachFrom, type ValueFlow } from './value-flow';

const MOVES: readonly Opcode[] = ['swizzle', 'extract', 'construct', 'select', 'transpose', 'phi', 'param'];

const precisionOf = (holder: Holder): Precision => (isFunction(holder) ? holder.returnPrecision : holder.precision);

const carriesFloat = (edge: Edge): boolean => isSingle(carriedBy(edge).type);

function canHoldHalves(holder: Holder, { sources, uses }: ValueFlow): boolean {
  if (isFunction(holder)) return isSingle(holder.returnType);
  if (holder.info.typing === 'comparison') return true;
  if (holder.op !== 'variable') return MOVES.includes(holder.op) && isSingle(holder.type);
  const { mode, type, initializer } = holder.data;
  // Only a variable that is loaded and stored in pieces that can be converted, and never passed by reference.
  const accesses = [...(sources.get(holder) ?? []), ...(uses.get(holder) ?? [])];
  return (
    (mode === 'local' || mode === 'global') &&
    !initializer &&
    isSingle(withoutArrays(type)) &&
    accesses.every((edge) => carriesFloat(edge) && !isPlace(carriedBy(edge)))
  );
}

/** `wide` must keep 32 bits, as must the signatures that a host calls. */
export function chooseHalves(shader: NirShader, flow: ValueFlow, wide: ReadonlySet<Holder>): Set<Holder> {
  const signatures = new Set<Holder>(rootsOf(shader).flatMap((fn) => [fn, ...fn.params]));
  const floatSources = (holder: Holder): Edge[] => (flow.sources.get(holder) ?? []).filter(carriesFloat);
  const floatUses = (holder: Holder): Edge[] => (flow.uses.get(holder) ?? []).filter(carriesFloat);
  const arithmetic = new Set<Holder>(
    [...flow.operands.keys()].filter((value) => isReducedArithmetic(value) && !wide.has(value)),
  );

  const refused = new Set([...wide, ...signatures]);
  const accepted = new Set<Holder>();
  const mayFollow = (holder: Holder): boolean => {
    if (!refused.has(holder) && !accepted.has(holder)) (canHoldHalves(holder, flow) ? accepted : refused).add(holder);
    return accepted.has(holder);
  };
  const halves = reachFrom(arithmetic, (holder) =>
    floatUses(holder)
      .map(({ into }) => into)
      .filter(mayFollow),
  );

  const paysOff = (holder: Holder): boolean => {
    const sources = floatSources(holder);
    if (!sources.some(({ from }) => halves.has(from))) return false;
    if (sources.every((edge) => halves.has(edge.from) || isExactHalf(carriedBy(edge)))) return true;
    // It would round something, which its precision must allow, and which is of no use if all of it is widened again.
    return isReduced(precisionOf(holder)) && floatUses(holder).some(({ into }) => halves.has(into));
  };
  const doubtful = new Set(accepted);
  for (const holder of doubtful) {
    doubtful.delete(holder);
    if (paysOff(holder)) continue;
    halves.delete(holder);
    for (const { from, into } of [...floatSources(holder), ...floatUses(holder)])
      for (const neighbour of [from, into])
        if (halves.has(neighbour) && !arithmetic.has(neighbour)) doubtful.add(neighbour);
  }
  return halves;
}
