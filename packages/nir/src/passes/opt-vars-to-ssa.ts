import { times } from '@tepui/base';
import { childCount, numericTypeOf, VOID } from '@tepui/glsl-ir';
import { Builder } from '../ir/builder';
import { createNode, createPhi, filledConst, NO_ARGS } from '../ir/create';
import { type ByJump, enterChoice, enterLoop, forJump, NO_JUMPS } from '../ir/jumps';
import type { Block, Control, Loop, NirFunction, NirShader, NirVariable, Phi, Store, Value } from '../ir/nir';
import { constantIndex, isControl, isPlace, jumpOf, pathOf, rootVariable } from '../ir/query';
import { mapBlocks, refill, replaceUses, resolveArgs } from '../ir/rewrite';
import { insertComponents } from '../ir/vectors';
import { analyzeLocals, type Extent, isConfinedTo, type LocalsAnalysis, type Slot } from './ssa/analyze-locals';

/** The locals whose values each kind of jump must carry. */
type Carried = ByJump<readonly Slot[]>;

const currentValue = (slot: Slot): Value => slot.current ?? filledConst(slot.variable.type, 0);

/** Adds a phi for each slot, which holds it from here on. */
function addPhis(phis: Phi[], slots: readonly Slot[]): void {
  for (const slot of slots) {
    const { type, precision, name, place } = slot.variable;
    const phi = createPhi(type, precision, name);
    phi.exact = place.exact;
    phis.push(phi);
    slot.current = phi;
  }
}

/** `whole` with the part that `steps` lead to replaced. */
function insert(b: Builder, whole: Value, steps: readonly Value[], store: Store): Value {
  const value = store.args[1];
  const { type } = whole;
  if (steps.length === 0)
    return store.data ? insertComponents(b, numericTypeOf(whole), whole, value, store.data) : value;
  const index = constantIndex(steps[0]);
  if (type.kind === 'vector') return insertComponents(b, type, whole, value, [index]);
  const count = childCount(type);
  const parts = times(count, (i) => (whole.op === 'construct' ? whole.args[i] : b.extract(whole, i)));
  parts[index] = insert(b, parts[index], steps.slice(1), store);
  return b.construct(type, parts);
}

/** The body cannot see what the test computes, so a test that assigns moves into the body. */
function moveTestIntoBody(loop: Loop, b: Builder): void {
  const { test, body } = loop.data;
  const exit = jumpOf(test);
  const [condition, ...results] = exit.args;
  const arms = {
    whenTrue: [createNode('yield', VOID, NO_ARGS, null)],
    whenFalse: [createNode('break', VOID, results, null)],
    results: [],
    hints: undefined,
  };
  loop.data.body = [...test.slice(0, -1), createNode('if', VOID, [condition], arms, 'none', loop.pos), ...body];
  exit.args = [b.bool(true), ...results.map((result) => filledConst(result.type, 0))];
  loop.data.test = [exit];
}

class Promoter {
  private readonly builder: Builder;
  private stamp = 0;

  constructor(
    fn: NirFunction,
    private readonly analysis: LocalsAnalysis,
  ) {
    this.builder = new Builder(fn);
  }

  block(block: Block, carried: Carried, loop: Extent | undefined): Block {
    const out: Block = [];
    for (const instruction of block) {
      resolveArgs(instruction);
      const slot = this.slotOf(instruction);
      if (slot) {
        this.access(instruction, slot, this.builder.takeOver(instruction, out));
        continue;
      }
      if (isControl(instruction)) this.control(instruction, carried, loop);
      const slots = instruction.info.effect === 'jump' ? forJump(carried, instruction) : undefined;
      if (slots?.length) instruction.args = [...instruction.args, ...slots.map(currentValue)];
      out.push(instruction);
    }
    return refill(block, out);
  }

  private slotOf(instruction: Value): Slot | undefined {
    if (instruction.op !== 'load' && instruction.op !== 'store' && !isPlace(instruction)) return undefined;
    const variable = rootVariable(instruction.args[0]);
    const slot = variable.mode === 'local' ? this.analysis.slots[this.analysis.marks.get(variable.place)] : undefined;
    return slot?.promotable ? slot : undefined;
  }

  private access(instruction: Value, slot: Slot, b: Builder): void {
    const place = instruction.args[0];
    b.leastPrecision = place.precision;
    if (instruction.op === 'load') {
      let value = currentValue(slot);
      if (place.op !== 'variable') for (const step of pathOf(place)) value = b.extract(value, constantIndex(step));
      replaceUses(instruction, value);
    } else if (instruction.op === 'store') {
      const value =
        place.op === 'variable' && !instruction.data
          ? instruction.args[1]
          : insert(b, currentValue(slot), pathOf(place), instruction);
      if (value.name === '' && value.op !== 'const') value.name = slot.variable.name;
      slot.current = value;
    }
  }

  /** The promoted locals that blocks `from` up to `to` of a construct assign, and that outlive those blocks. */
  private assigned(extent: Extent, from: number, to: number): Slot[] {
    const slots: Slot[] = [];
    this.stamp++;
    for (let i = extent.storeBounds[from]; i < extent.storeBounds[to]; i++) {
      const slot = this.analysis.stores[i];
      if (slot.stamp !== this.stamp && slot.promotable && !isConfinedTo(slot, extent)) slots.push(slot);
      slot.stamp = this.stamp;
    }
    return slots;
  }

  private control(control: Control, outer: Carried, loop: Extent | undefined): void {
    // The `if` that `moveTestIntoBody` adds is newer than the analysis, and holds no store.
    const extent = this.analysis.extents.get(control) ?? { start: 0, end: 0, jumps: 0, storeBounds: [0] };
    const assigned = this.assigned(extent, 0, extent.storeBounds.length - 1);
    const results = assigned.filter((slot) => slot.last > extent.end || (loop && !isConfinedTo(slot, loop)));
    if (control.op === 'loop') {
      this.loop(control, extent, assigned, results);
    } else {
      const before = assigned.map((slot) => slot.current);
      const carried = enterChoice(outer, control, results);
      mapBlocks(control, (block) => {
        const promoted = this.block(block, carried, loop);
        for (const [i, slot] of assigned.entries()) slot.current = before[i];
        return promoted;
      });
    }
    addPhis(control.data.results, results);
  }

  private loop(loop: Loop, extent: Extent, assigned: Slot[], results: Slot[]): void {
    const { data } = loop;
    const inBody = this.assigned(extent, 0, 2);
    if (this.assigned(extent, 0, 1).length > 0) moveTestIntoBody(loop, this.builder);
    loop.args = [...loop.args, ...assigned.map(currentValue)];
    addPhis(data.params, assigned);
    const carried = enterLoop(results, inBody, assigned);
    data.test = this.block(data.test, carried, extent);
    data.body = this.block(data.body, carried, extent);
    addPhis(data.stepParams, inBody);
    data.step = this.block(data.step, carried, extent);
  }
}

/**
 * Turns each local that is only loaded and stored, at places known at compile time, into SSA values and phis. Those in
 * `kept` stay variables.
 */
export function optVarsToSsa(shader: NirShader, kept?: ReadonlySet<NirVariable>): boolean {
  let changed = false;
  for (const fn of shader.functions) {
    if (fn.locals.length === 0) continue;
    const analysis = analyzeLocals(fn);
    if (kept) for (const slot of analysis.slots) if (kept.has(slot.variable)) slot.promotable = false;
    if (!analysis.slots.some((slot) => slot.promotable)) continue;
    fn.body = new Promoter(fn, analysis).block(fn.body, NO_JUMPS, undefined);
    fn.locals = fn.locals.filter((_, i) => !analysis.slots[i].promotable);
    changed = true;
  }
  return changed;
}
