/**
 * A GPU runs both arms of an `if` for a quad that it divides, and masks the lanes that are not in an arm. Those still
 * compute, so the derivatives there are of what they would have had. Here each lane runs the other arm too, as an *idle*
 * lane, whose work is then undone. It puts off its own jump until both arms are over.
 */
import { type If, type Phi, someInstruction, type Value } from '@tepui/nir';
import { LANE, REQUEST } from '../runtime/manifest';
import { frameOf } from './calls';
import { type Atom, type Context, define, emit, freshName, laneCell } from './context';
import { askQuad } from './derivatives';
import type { Destinations } from './jumps';
import { looksAround } from './textures';
import { atomsOf } from './values';

/** Stands for the `yield` of an arm that the code after its `if` was moved into. */
interface Binding {
  readonly op: 'bind';
  readonly phis: readonly Phi[];
  readonly args: readonly Value[];
}

export type Step = Value | Binding;

const EXITS = ['return', 'break', 'continue'] as const;

/** Each early exit nests what follows it, and an engine parses only so deep. */
const MOST_NESTED = 32;

export function waitsForQuad(cx: Context, step: Step): boolean {
  const waits = (each: Value): boolean => looksAround(each) || (each.op === 'call' && frameOf(cx, each.data).sites > 0);
  return step.op !== 'bind' && someInstruction([step], waits);
}

export function canFork(cx: Context): boolean {
  return cx.waitsFor === 'quad' && cx.forkDepth < MOST_NESTED;
}

/** Where only one arm goes on to the steps of `block` from `next`, the two arms with those in that one. */
export function armsWithRest({ data }: If, block: readonly Step[], next: number): (readonly Step[])[] | undefined {
  const arms = [data.whenTrue, data.whenFalse];
  const ends = arms.map((arm) => arm[arm.length - 1]);
  const staying = ends.findIndex(({ op }) => op === 'yield');
  if (staying < 0 || ![...EXITS, 'unreachable'].includes(ends[1 - staying].op)) return undefined;
  const binding: Binding = { op: 'bind', phis: data.results, args: ends[staying].args };
  return arms.map((arm, i) => (i === staying ? [...arm.slice(0, -1), binding, ...block.slice(next)] : arm));
}

/** Jumps out of an arm go to its end, and those of a lane in its own arm leave their number in `exit`. */
function deferred(cx: Context, to: Destinations, isOwn: Atom, exit: string, label: string): Destinations {
  const inner = { ...to };
  for (const [i, op] of [...EXITS, 'yield' as const].entries()) {
    const outer = to[op];
    if (!outer) continue;
    const guard = outer.guard ? define(cx, `${outer.guard}&&${isOwn}`) : isOwn;
    const statement = op === 'yield' ? '' : `if(${isOwn})${exit}=${i};break ${label};`;
    inner[op] = { phis: outer.phis, statement, guard };
  }
  return inner;
}

/** `to` is where the arms' jumps go. */
export function writeFork(
  cx: Context,
  condition: Value,
  arms: readonly (readonly Step[])[],
  to: Destinations,
  writeArm: (cx: Context, arm: readonly Step[], to: Destinations) => void,
): void {
  const [isTrue] = atomsOf(cx, condition);
  const exit = freshName(cx, 'j');
  // A lane that runs alone gets no answer.
  emit(cx, `let ${exit}=-1;${laneCell(cx, LANE.isDivided)}=0;${askQuad(cx, [isTrue], REQUEST.vote)}`);
  const fork = define(cx, `${laneCell(cx, LANE.isDivided)}?fork(b):null`);
  cx.forkDepth++;
  for (const [i, arm] of arms.entries()) {
    const isOwn = define(cx, `${isTrue}${i === 0 ? '!==' : '==='}0`);
    const label = freshName(cx, 'L');
    const isNeeded = arm.some((step) => waitsForQuad(cx, step));
    emit(cx, `if(${isOwn}${isNeeded ? `||${fork}` : ''}){${fork}?.enter(${isOwn});try{${label}:{`);
    writeArm(cx, arm, deferred(cx, to, isOwn, exit, label));
    emit(cx, `}}catch(error){if(${isOwn})throw error;}}`);
  }
  cx.forkDepth--;
  emit(cx, `${fork}?.join();`);
  for (const [i, op] of EXITS.entries()) if (to[op]) emit(cx, `if(${exit}===${i}){${to[op].statement}}`);
}
