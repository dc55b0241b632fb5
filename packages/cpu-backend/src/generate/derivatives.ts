import { times } from '@tepui/base';
import type { Opcode, Value } from '@tepui/nir';
import { LANE, REQUEST } from '../runtime/manifest';
import { type Atom, type Context, emit, laneCell, waitHere } from './context';
import { arithmeticFor } from './rounding';
import { atomsOf } from './values';

/** The others take one value for the whole quad, as Chromium does. */
const FINE: readonly Opcode[] = ['dFdxFine', 'dFdyFine', 'fwidthFine'];

/** Statements after which the lane holds the answer to a `REQUEST` about these values. */
export function askQuad(cx: Context, atoms: readonly Atom[], request: number): string {
  const offers = atoms.map((atom, i) => `${laneCell(cx, LANE.offered + i)}=${atom};`);
  return `${offers.join('')}${laneCell(cx, LANE.request)}=${request};${waitHere(cx)}`;
}

/** A function of a library has no neighbours, so nothing varies. */
export function writeDerivative(cx: Context, { op, info, args, type, precision }: Value): Atom[] {
  if (cx.waitsFor !== 'quad') return times(type.components, () => '0');
  emit(cx, askQuad(cx, atomsOf(cx, args[0]), FINE.includes(op) ? REQUEST.fine : REQUEST.coarse));
  cx.fault = laneCell(cx, LANE.isDivided);
  const { round } = arithmeticFor(cx, type, precision);
  return times(type.components, (i) => {
    const along = (axis: number): Atom => round(laneCell(cx, axis + i));
    if (info.derivative !== 'both') return along(info.derivative === 'x' ? LANE.dx : LANE.dy);
    return round(`Math.abs(${along(LANE.dx)})+Math.abs(${along(LANE.dy)})`);
  });
}
