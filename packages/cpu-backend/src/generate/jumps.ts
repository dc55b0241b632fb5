/** Where jumps go. A phi is a `let` for each scalar, which the jumps assign. */
import type { Phi, Value } from '@tepui/nir';
import { type Atom, allocate, type Context, define, emit, freshName } from './context';
import { cellCount } from './shapes';
import { heldOf, isInMemory, isLarge, read, write } from './values';

export interface Destination {
  readonly phis: readonly Phi[];
  readonly statement: string;
  /** True unless the lane has been idle since some place between the destination's construct and the jump. */
  readonly guard?: Atom;
}

/** Where each kind of jump goes from here. */
export type Destinations = Partial<Record<Value['op'], Destination>> & { return: Destination };

export const FROM_FUNCTION: Destinations = { return: { phis: [], statement: 'return;' } };

export function declarePhis(cx: Context, phis: readonly Phi[]): void {
  for (const phi of phis) {
    const size = cellCount(phi.type);
    const held = isLarge(phi.type) ? allocate(cx, size) : Array.from({ length: size }, () => freshName(cx, 'p'));
    cx.values.set(phi, held);
    if (!isInMemory(held)) emit(cx, `let ${held.map((name) => `${name}=0`)};`);
  }
}

/** All at once, since one phi may be given another's old value. */
export function assignPhis(cx: Context, phis: readonly Phi[], args: readonly Value[]): void {
  const targets = phis.map((phi) => heldOf(cx, phi));
  const assigned = new Set(targets.flatMap((target) => (isInMemory(target) ? [] : target)));
  const sources = args.map((arg) => {
    const held = heldOf(cx, arg);
    return isInMemory(held)
      ? read(cx, held, arg.type)
      : held.map((atom) => (assigned.has(atom) ? define(cx, atom) : atom));
  });
  for (const [i, target] of targets.entries()) {
    const source = sources[i];
    if (isInMemory(target)) write(cx, target, source, phis[i].type);
    else if (!isInMemory(source)) emit(cx, target.map((name, k) => `${name}=${source[k]};`).join(''));
  }
}

export function jumpTo(cx: Context, { phis, statement, guard }: Destination, args: readonly Value[]): void {
  const isGuarded = guard !== undefined && phis.length > 0;
  if (isGuarded) emit(cx, `if(${guard}){`);
  assignPhis(cx, phis, args);
  emit(cx, (isGuarded ? '}' : '') + statement);
}
