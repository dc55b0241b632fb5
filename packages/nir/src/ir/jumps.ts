import type { Block, Control, Phi, Value } from './nir';
import { blocksOf, isControl, jumpOf } from './query';

/** The `break`s or `continue`s in a block that leave it, and not some construct inside it. */
export function findJumps(block: Block, op: 'break' | 'continue', found: Value[] = []): Value[] {
  for (let i = 0; i < block.length; i++) {
    const instruction = block[i];
    if (instruction.op === op) found.push(instruction);
    else if (
      isControl(instruction) &&
      (instruction.op === 'if' || (instruction.op === 'switch' && op === 'continue'))
    ) {
      for (const inner of blocksOf(instruction)) findJumps(inner, op, found);
    }
  }
  return found;
}

/** Something for each kind of jump that has operands for phis. */
export interface ByJump<Item> {
  readonly yield: Item;
  readonly break: Item;
  readonly while: Item;
  readonly continue: Item;
  readonly repeat: Item;
}

export const NO_JUMPS: ByJump<readonly never[]> = { yield: [], break: [], while: [], continue: [], repeat: [] };

/** What holds inside an `if` or a `switch`, whose own jumps get `results`. */
export function enterChoice<Item>(outer: ByJump<Item>, { op }: Control, results: Item): ByJump<Item> {
  return {
    yield: op === 'if' ? results : outer.yield,
    break: op === 'if' ? outer.break : results,
    while: outer.while,
    continue: outer.continue,
    repeat: outer.repeat,
  };
}

export function enterLoop<Item>(results: Item, stepParams: Item, params: Item): ByJump<Item> {
  return { yield: results, break: results, while: results, continue: stepParams, repeat: params };
}

/** Undefined for an instruction that goes to no phis. */
export function forJump<Item>(items: ByJump<Item>, { op }: Value): Item | undefined {
  const byOpcode: Partial<Record<Value['op'], Item>> = items;
  return byOpcode[op];
}

/** One list of phis, and the instructions whose last operands they receive. */
export interface Merge {
  phis: Phi[];
  sources: Value[];
}

/** For a loop: its `stepParams`, its `params` and its `results`, in that order. */
export function mergesOf(control: Control): Merge[] {
  const phis = control.data.results;
  if (control.op === 'if') {
    const jumps = [jumpOf(control.data.whenTrue), jumpOf(control.data.whenFalse)];
    return [{ phis, sources: jumps.filter((jump) => jump.op === 'yield') }];
  }
  if (control.op === 'switch')
    return [{ phis, sources: blocksOf(control).flatMap((block) => findJumps(block, 'break')) }];
  const { params, test, body, stepParams, step } = control.data;
  return [
    { phis: stepParams, sources: findJumps(body, 'continue') },
    { phis: params, sources: [control, jumpOf(step)] },
    { phis, sources: findJumps(body, 'break', [jumpOf(test)]) },
  ];
}

/** What `source` hands to phi number `index` of a merge. */
export function incoming(merge: Merge, source: Value, index: number): Value {
  return source.args[source.args.length - merge.phis.length + index];
}

/** Drops the phis that fail `keep`, with their operands. True if there were any. */
export function filterPhis({ phis, sources }: Merge, keep: (phi: Phi) => boolean): boolean {
  if (phis.every(keep)) return false;
  const kept = phis.map(keep);
  for (const source of sources) {
    const first = source.args.length - phis.length;
    source.args = source.args.filter((_, i) => i < first || kept[i - first]);
  }
  let count = 0;
  for (const [i, phi] of phis.entries()) if (kept[i]) phis[count++] = phi;
  phis.length = count;
  return true;
}

/** Visits each value that reaches a phi of the construct, with the jump that brings it. */
export function forEachIncoming(control: Control, visit: (phi: Value, value: Value, source: Value) => void): void {
  for (const merge of mergesOf(control)) {
    for (const [i, phi] of merge.phis.entries())
      for (const source of merge.sources) visit(phi, incoming(merge, source, i), source);
  }
}
