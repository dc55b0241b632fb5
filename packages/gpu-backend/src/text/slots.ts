/** A function's instructions in one list, with how far each can be put off. A slot's index is its time. */
import { isSharedBlock } from '@tepui/glsl-ir';
import {
  type Block,
  blocksOf,
  copyNode,
  isControl,
  isPlace,
  Marks,
  type NirVariable,
  rootVariable,
  type Value,
} from '@tepui/nir';
import type { Dialect } from './dialect';
import {
  ACTS,
  CONVERGENT,
  type Effects,
  isChangingGlobal,
  LEAVES,
  READS_GLOBALS,
  READS_PLACES,
  WRITES_GLOBALS,
  WRITES_PLACES,
} from './effects';
import { isAtom } from './flatten-conditions';

/** Later than any time, and still a small integer. */
const NEVER = 0x3fffffff;

export interface LoopExtent {
  readonly parent: LoopExtent | null;
  readonly depth: number;
  end: number;
}

export interface Slot {
  readonly value: Value;
  readonly block: Block;
  readonly loop: LoopExtent;
  readonly effects: number;
  /** Operands that name it. */
  references: number;
  /** The last time at which evaluating it gives the same result and leaves other effects in order. */
  deadline: number;
  /** The time of the next jump or discard, after which control may have diverged. */
  nextExit: number;
  /** It must be declared. */
  forced: boolean;
  height: number;
  /** It, or something nested in it, cannot move to where only some invocations would run it. */
  anchored: boolean;
  /** A part of a variable. */
  isAccess: boolean;
  /** How often it would be printed if nested, and the latest time at which that would run. */
  copies: number;
  latest: number;
  /** A use is in a loop, or under a condition, that the definition is not. */
  looped: boolean;
  conditional: boolean;
  /** Its result reaches a derivative. */
  differentiated: boolean;
  nested: boolean;
}

/** A function's instructions in order. */
export interface Slots {
  readonly list: Slot[];
  /** Each value's index in `list`. */
  readonly marks: Marks;
}

export function slotOf({ list, marks }: Slots, value: Value): Slot | undefined {
  const slot = list.at(marks.get(value));
  return slot?.value === value ? slot : undefined;
}

function createSlot(value: Value, block: Block, loop: LoopExtent, effects: number): Slot {
  // biome-ignore format: as the interface groups them
  return {
    value, block, loop, effects, references: 0, deadline: NEVER, nextExit: NEVER, forced: false, height: 1,
    anchored: false, isAccess: false, copies: 0, latest: 0, looped: false, conditional: false, differentiated: false,
    nested: false,
  };
}

function listInstructions(body: Block, { needsName }: Dialect, effects: Effects): Slots {
  const slots: Slots = { list: [], marks: new Marks() };
  const add = (value: Value, block: Block, loop: LoopExtent): Slot => {
    const slot = createSlot(value, block, loop, effects.of(value));
    slots.marks.set(value, slots.list.length);
    slots.list.push(slot);
    return slot;
  };
  const list = (block: Block, loop: LoopExtent): void => {
    for (const instruction of block) {
      const { args } = instruction;
      for (let i = 0; i < args.length; i++) {
        let slot = slotOf(slots, args[i]);
        if (needsName && !isPlace(args[i]) && needsName(instruction, i)) {
          if (args[i].op === 'const') {
            args[i] = copyNode(args[i], args[i].args);
            slot = add(args[i], block, loop);
            slot.forced = true;
          } else if (slot && !isAtom(args[i])) slot.forced = true;
        }
        if (slot) slot.references++;
      }
      add(instruction, block, loop);
      if (!isControl(instruction)) continue;
      const inner = instruction.op === 'loop' ? { parent: loop, depth: loop.depth + 1, end: 0 } : loop;
      for (const child of blocksOf(instruction)) list(child, inner);
      inner.end = slots.list.length;
    }
  };
  list(body, { parent: null, depth: 0, end: 0 });
  return slots;
}

/** Any write that can run between a value and a use lies between them in the list, or in a loop round the use alone. */
function setDeadlines(slots: readonly Slot[]): void {
  const writes = new Map<NirVariable | 'buffers', number>();
  const reads = new Map<NirVariable | 'buffers', number>();
  let [action, exit, derivative, globalRead, globalWrite, unseenWrite] = [NEVER, NEVER, NEVER, NEVER, NEVER, NEVER];
  for (let time = slots.length - 1; time >= 0; time--) {
    const slot = slots[time];
    const { value, effects } = slot;
    let deadline = effects & ACTS ? action : NEVER;
    if (effects & READS_GLOBALS) deadline = Math.min(deadline, globalWrite);
    if (effects & WRITES_GLOBALS) deadline = Math.min(deadline, globalRead);
    if (effects & CONVERGENT) deadline = Math.min(deadline, exit);
    if (effects & LEAVES) deadline = Math.min(deadline, derivative);
    if (effects & (READS_PLACES | WRITES_PLACES)) {
      for (const arg of value.args) {
        if (!isPlace(arg)) continue;
        const root = rootVariable(arg);
        // Two buffers can be bound to the same memory, and shared blocks always are the same memory.
        const memory = root.mode === 'buffer' || isSharedBlock(root) ? 'buffers' : root;
        const isGlobal = isChangingGlobal(root);
        deadline = Math.min(deadline, writes.get(memory) ?? NEVER, isGlobal ? unseenWrite : NEVER);
        if (effects & WRITES_PLACES) {
          deadline = Math.min(deadline, reads.get(memory) ?? NEVER, isGlobal ? globalRead : NEVER);
          writes.set(memory, time);
          if (isGlobal) globalWrite = time;
        }
        if (effects & READS_PLACES) {
          reads.set(memory, time);
          if (isGlobal) globalRead = time;
        }
      }
    }
    slot.deadline = deadline;
    slot.nextExit = exit;
    if (effects & READS_GLOBALS) globalRead = time;
    if (effects & WRITES_GLOBALS) globalWrite = unseenWrite = time;
    if (effects & CONVERGENT) derivative = time;
    if (effects & LEAVES || value.op === 'break' || value.op === 'continue' || value.op === 'return') exit = time;
    if (effects & ACTS || value.info.effect === 'jump' || isControl(value)) action = time;
  }
}

export function listSlots(body: Block, dialect: Dialect, effects: Effects): Slots {
  const slots = listInstructions(body, dialect, effects);
  setDeadlines(slots.list);
  return slots;
}
