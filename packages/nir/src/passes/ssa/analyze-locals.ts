import { childCount, isAggregate } from '@tepui/glsl-ir';
import { Marks } from '../../ir/marks';
import type { Block, Control, NirFunction, NirVariable, Value } from '../../ir/nir';
import { blocksOf, isControl, isFixedStep, isPlace, rootVariable } from '../../ir/query';

/** A local, with times counted in instructions along a walk in order. */
export interface Slot {
  readonly variable: NirVariable;
  promotable: boolean;
  first: number;
  last: number;
  /** If it is first stored whole, when that block ends. With no use later than this, it is dead outside that block. */
  scope: { end: number } | null;
  /** What it holds at this point of the rewrite; null for zero. */
  current: Value | null;
  stamp: number;
}

export interface Extent {
  readonly start: number;
  end: number;
  /** The `break`s and `continue`s that belong to it. */
  jumps: number;
  /** Where in `stores` each of the construct's blocks starts, and then where the last one ends. */
  readonly storeBounds: number[];
}

export interface LocalsAnalysis {
  /** Of each local's place: its index in `slots`. */
  readonly marks: Marks;
  readonly slots: Slot[];
  readonly stores: Slot[];
  readonly extents: Map<Control, Extent>;
}

/** Beyond these, rebuilding a value to change one part of it costs more than memory does. */
const MOST_COMPONENTS = 1024;
const MOST_REBUILT_PARTS = 8;

function isCheapToRebuild(place: Value): boolean {
  for (let step = place; step.op !== 'variable'; step = step.args[0]) {
    const { type } = step.args[0];
    if (isAggregate(type) && childCount(type) > MOST_REBUILT_PARTS) return false;
  }
  return true;
}

/** The operands that a construct's jumps may carry: this many, and this many more for each of its instructions. */
const FREE_CARRIED = 1024;
const CARRIED_PER_INSTRUCTION = 8;

/**
 * Each jump out of a construct carries every local that the construct assigns. Where there are many of both, that grows
 * with the square of the code, so those locals stay in memory.
 */
function limitCarried(stores: readonly Slot[], extent: Extent): void {
  const [from, to] = [extent.storeBounds[0], extent.storeBounds[extent.storeBounds.length - 1]];
  const most = (FREE_CARRIED + CARRIED_PER_INSTRUCTION * (extent.end - extent.start)) / extent.jumps;
  if (to - from <= most) return;
  const carried = new Set(stores.slice(from, to).filter((slot) => slot.promotable && !isConfinedTo(slot, extent)));
  if (carried.size > most) for (const slot of carried) slot.promotable = false;
}

export function analyzeLocals(fn: NirFunction): LocalsAnalysis {
  const marks = new Marks();
  const slots = fn.locals.map((variable, i): Slot => {
    marks.set(variable.place, i);
    const { type } = variable;
    const promotable = type.components <= MOST_COMPONENTS && (type.kind !== 'array' || type.lengthConstant === '');
    return { variable, promotable, first: -1, last: -1, scope: null, current: null, stamp: 0 };
  });
  const analysis: LocalsAnalysis = { marks, slots, stores: [], extents: new Map() };
  let time = 0;
  // Those so far whose construct has not ended.
  let breaks = 0;
  let continues = 0;

  const access = (instruction: Value, place: Value, scope: { end: number }): void => {
    const variable = rootVariable(place);
    if (variable.mode !== 'local') return;
    const slot = slots[marks.get(variable.place)];
    if (isPlace(instruction)) {
      if (!isFixedStep(instruction)) slot.promotable = false;
      return;
    }
    if (instruction.op === 'store') {
      analysis.stores.push(slot);
      if (slot.first < 0 && place.op === 'variable' && instruction.data === null) slot.scope = scope;
      if (!isCheapToRebuild(place)) slot.promotable = false;
    } else if (instruction.op !== 'load') {
      slot.promotable = false;
    }
    if (slot.first < 0) slot.first = time;
    slot.last = time;
  };

  const walk = (block: Block): void => {
    const scope = { end: 0 };
    for (let i = 0; i < block.length; i++) {
      const instruction = block[i];
      const { args } = instruction;
      time++;
      for (let arg = 0; arg < args.length; arg++) if (isPlace(args[arg])) access(instruction, args[arg], scope);
      if (instruction.op === 'break') breaks++;
      else if (instruction.op === 'continue') continues++;
      if (!isControl(instruction)) continue;
      const [outerBreaks, outerContinues] = [breaks, continues];
      const extent: Extent = { start: time, end: 0, jumps: 0, storeBounds: [analysis.stores.length] };
      for (const inner of blocksOf(instruction)) {
        walk(inner);
        extent.storeBounds.push(analysis.stores.length);
      }
      extent.end = time;
      analysis.extents.set(instruction, extent);
      if (instruction.op === 'if') continue;
      extent.jumps = breaks - outerBreaks + (instruction.op === 'loop' ? continues - outerContinues : 0);
      breaks = outerBreaks;
      if (instruction.op === 'loop') continues = outerContinues;
    }
    scope.end = time;
  };
  walk(fn.body);
  for (const extent of analysis.extents.values()) if (extent.jumps > 1) limitCarried(analysis.stores, extent);
  return analysis;
}

/** Whether a local is given a value inside a construct before any use there, and has no use outside it. */
export function isConfinedTo(slot: Slot, extent: Extent): boolean {
  return slot.scope !== null && slot.last <= slot.scope.end && slot.first > extent.start;
}
