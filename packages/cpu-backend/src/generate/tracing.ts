/** The calls of the trace hook. A helper invocation makes none, nor does the body of a built-in function. */
import { isPlace, type Value } from '@tepui/nir';
import { LANE } from '../runtime/manifest';
import { frameOf } from './calls';
import { type Context, emit, type Held, laneCell, type TraceSite } from './context';
import { load, placeOf } from './places';
import { cellCount } from './shapes';
import { heldOf, isInMemory, viewOf } from './values';

function listOf(cx: Context, held: Held, { type }: Value): string {
  return isInMemory(held) ? viewOf(cx, held, cellCount(type)) : `[${held}]`;
}

export function traceSite(cx: Context, site: TraceSite, operands = '', result = '[]'): void {
  if (!cx.traceSites) return;
  const call = `trace(${cx.traceSites.push(site) - 1},[${operands}],${result},${cx.fault || 0})`;
  emit(cx, `if(!${laneCell(cx, LANE.isHelper)})${call};`);
}

/** A place that a store or a call can change is given by what it holds. */
export function traceInstruction(cx: Context, kind: 'before' | 'after', instruction: Value, result: Held = []): void {
  if (!cx.traceSites || cx.frame.isBuiltin) return;
  const { op, args } = instruction;
  const operands = args.map((arg) => {
    if (!isPlace(arg)) return listOf(cx, heldOf(cx, arg), arg);
    const isShown = (op === 'store' || op === 'call') && !arg.type.hasOpaque;
    return isShown ? listOf(cx, load(cx, placeOf(cx, arg), arg.type), arg) : '[]';
  });
  const isBuiltinCall = instruction.op === 'call' && frameOf(cx, instruction.data).isBuiltin;
  traceSite(cx, { kind, instruction, isBuiltinCall }, operands.join(), listOf(cx, result, instruction));
}
