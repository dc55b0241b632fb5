import { present } from '@tepui/base';
import { type Call, isPlace, type NirFunction } from '@tepui/nir';
import { LANE } from '../runtime/manifest';
import { type Context, emit, type Frame, type Held, laneCell } from './context';
import { addressOf } from './places';
import { cellCount } from './shapes';
import { copyCells, heldOf, read, write } from './values';

export function frameOf(cx: Context, fn: NirFunction): Frame {
  return present(cx.frames.get(fn), 'a function comes before its callee');
}

/** What the engine keeps for any call. */
const SLOTS_FOR_A_CALL = 24;

export function stackSlotsOf({ mostNames, calleeSlots }: Frame): number {
  return SLOTS_FOR_A_CALL + mostNames + calleeSlots;
}

/** A reference aliases nothing, so it is copied in and back out. */
export function writeCall(cx: Context, { data: fn, args, type }: Call): Held {
  const callee = frameOf(cx, fn);
  for (const [i, arg] of args.entries()) {
    if (isPlace(arg)) copyCells(cx, callee.parameters[i], addressOf(cx, arg), cellCount(arg.type));
    else write(cx, callee.parameters[i], heldOf(cx, arg), arg.type);
  }
  if (callee.sites > 0) emit(cx, `yield*${callee.name}(b,s+${cx.frame.sites});`);
  else emit(cx, `${callee.name}(${cx.waitsFor === 'nothing' ? '' : 'b'});`);
  cx.frame.sites += callee.sites;
  cx.frame.calleeSlots = Math.max(cx.frame.calleeSlots, stackSlotsOf(callee));
  if (callee.discards) {
    cx.frame.discards = true;
    emit(cx, `if(${laneCell(cx, LANE.isDiscarded)})return;`);
  }
  for (const [i, param] of fn.params.entries()) {
    if (param.op === 'variable' && param.data.direction !== 'in')
      copyCells(cx, addressOf(cx, args[i]), callee.parameters[i], cellCount(param.type));
  }
  return read(cx, callee.result, type);
}
