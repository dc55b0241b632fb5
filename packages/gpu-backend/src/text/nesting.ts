/** Decides which values are printed inside their uses, and which are declared where they stand. */
import { isControl, isPlace, type NirVariable, rootVariable, type Value } from '@tepui/nir';
import type { Dialect, IsShared } from './dialect';
import { ACTS, CONVERGENT, type Effects } from './effects';
import { type Slot, type Slots, slotOf } from './slots';

type Guarded = ReadonlyMap<Value, unknown>;

/** Operands after the first of `&&`, `||` and `?:` may not run. */
function shortCircuits(value: Value, dialect: Dialect): boolean {
  if (value.op === 'select') return dialect.conditional !== undefined && value.args[0].type.kind === 'scalar';
  return value.op === 'and' || value.op === 'or';
}

/** No variable can hold it. */
function isReference(value: Value, { cannotName }: Dialect): boolean {
  return isPlace(value) || value.type.hasOpaque || cannotName?.(value) === true;
}

function isAccess({ value }: Slot, slots: Slots, effects: Effects): boolean {
  if (value.op === 'load') {
    if (effects.isRacy(rootVariable(value.args[0]))) return false;
  } else if (!isPlace(value) && value.op !== 'swizzle' && value.op !== 'extract') return false;
  for (const arg of value.args) {
    const slot = slotOf(slots, arg);
    if (
      slot
        ? !(slot.isAccess || slot.forced || (slot.references > 1 && !isPlace(arg)))
        : arg.op === 'const' && arg.type.kind !== 'scalar'
    )
      return false;
  }
  return true;
}

/** `x = e` needs no other `x` to hold `e`. The temporary of a built-in output has its name without the `gl_`. */
export function forgetNameOf({ name }: NirVariable, value: Value): void {
  if (value.name !== '' && (value.name === name || `gl_${value.name}` === name)) value.name = '';
}

/** Gives each value the limits of the operands that would nest in it, so that whole trees get names, and not leaves. */
function growTrees(slots: Slots, guarded: Guarded, dialect: Dialect, effects: Effects): void {
  for (let time = 0; time < slots.list.length; time++) {
    const slot = slots.list[time];
    const { value } = slot;
    const { args } = value;
    const lazy = shortCircuits(value, dialect);
    slot.anchored = (slot.effects & (CONVERGENT | ACTS)) !== 0;
    slot.isAccess = isAccess(slot, slots, effects);
    for (let i = 0; i < args.length; i++) {
      const operand = slotOf(slots, args[i]);
      if (!operand) continue;
      const inside = isReference(args[i], dialect) || guarded.has(args[i]);
      if (!inside && (operand.forced || (operand.references > 1 && !operand.isAccess))) continue;
      if (operand.height >= slot.height) slot.height = operand.height + 1;
      if (!inside) {
        if (operand.references > 1 || operand.deadline < time || operand.loop !== slot.loop) continue;
        if (operand.anchored && (operand.block !== slot.block || (lazy && i > 0))) continue;
      }
      if (operand.deadline < slot.deadline) slot.deadline = operand.deadline;
      if (operand.anchored) slot.anchored = true;
    }
    if (value.op === 'store') {
      const stored = slotOf(slots, args[1]);
      if (stored?.references === 1) forgetNameOf(rootVariable(args[0]), args[1]);
    }
    if (slot.height >= dialect.maxDepth && !isReference(value, dialect)) slot.forced = true;
  }
}

function canNest(slot: Slot, dialect: Dialect, effects: Effects, isShared: IsShared): boolean {
  const { value, isAccess: access } = slot;
  if (slot.forced || slot.latest > slot.deadline || (slot.anchored && slot.conditional)) return false;
  if (dialect.keepNames && value.name !== '' && !access) return false;
  // A neighbour that has branched off would not compute the operand that a derivative needs from it.
  if (slot.differentiated && !access && (slot.conditional || slot.latest > slot.nextExit)) return false;
  if (slot.copies === 1 && !slot.looped) return true;
  if (value.op === 'load' ? effects.isRacy(rootVariable(value.args[0])) : slot.effects !== 0 || slot.anchored)
    return false;
  return dialect.repeats ? dialect.repeats(value, slot.copies, access, isShared) : access;
}

/** Whether it is a statement of its own, if it is not nested. */
export function isLive({ value, effects, copies }: Slot): boolean {
  return copies > 0 || (effects & ACTS) !== 0 || value.info.effect === 'jump' || isControl(value);
}

/** Sets `nested`, from the last instruction back, so that each value knows when all its uses will run. */
export function planNesting(slots: Slots, guarded: Guarded, dialect: Dialect, effects: Effects): void {
  growTrees(slots, guarded, dialect, effects);
  const isShared: IsShared = (value) => (slotOf(slots, value)?.references ?? 0) > 1;

  for (let time = slots.list.length - 1; time >= 0; time--) {
    const slot = slots.list[time];
    if (!isLive(slot)) continue;
    const { value } = slot;
    const nested =
      slot.copies > 0 &&
      (isReference(value, dialect) || guarded.has(value) || canNest(slot, dialect, effects, isShared));
    slot.nested = nested;
    // Nothing is written between a nested effect and its statement, and its operands come before its own writes.
    const runsAt = nested && (slot.effects & ACTS) === 0 ? slot.latest : time;
    const lazy = shortCircuits(value, dialect);
    const differentiated = (slot.effects & CONVERGENT) !== 0 || (nested && slot.differentiated);
    for (let i = 0; i < value.args.length; i++) {
      const operand = slotOf(slots, value.args[i]);
      if (!operand) continue;
      operand.copies += nested ? slot.copies : 1;
      if (runsAt > operand.latest) operand.latest = runsAt;
      for (let { loop } = slot; loop.depth > operand.loop.depth && loop.parent; loop = loop.parent) {
        operand.looped = true;
        if (loop.end > operand.latest) operand.latest = loop.end;
      }
      if (nested && slot.looped) operand.looped = true;
      if ((nested && slot.conditional) || (lazy && i > 0) || operand.block !== slot.block) operand.conditional = true;
      if (differentiated) operand.differentiated = true;
    }
  }
}
