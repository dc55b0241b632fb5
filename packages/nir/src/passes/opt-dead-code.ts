import { isWorkgroupMemory, withoutArrays } from '@tepui/glsl-ir';
import { rootsOf } from '../ir/exports';
import { type ByJump, enterChoice, enterLoop, filterPhis, forJump, mergesOf, NO_JUMPS } from '../ir/jumps';
import { Marks } from '../ir/marks';
import type { Block, Control, NirFunction, NirShader, NirVariable, Phi, Value } from '../ir/nir';
import {
  blocksOf,
  forEachInstruction,
  globalsAndReferents,
  isControl,
  isPlace,
  isReadOnly,
  mainOf,
  phisOf,
  rootVariable,
  someInstruction,
} from '../ir/query';
import type { Progress } from './progress';

const LIVE = 1;
/** Each link of a chain of phis takes a walk of its loop. Past this many, all that the loop carries is kept. */
const LONGEST_PHI_CHAIN = 8;

/** Where the jumps of the block being marked deliver their operands. */
type Targets = ByJump<readonly Phi[]>;

const isPrivate = ({ mode }: NirVariable): boolean => mode === 'local' || mode === 'global';

/** Whether another invocation can write it, so that a loop can wait for it to change. */
function isSharedMemory({ mode, type }: NirVariable): boolean {
  const { kind } = withoutArrays(type);
  return mode === 'buffer' || isWorkgroupMemory(mode) || kind === 'image' || kind === 'atomic-counter';
}

/** Marks each variable that an instruction reads. */
function markReads(marks: Marks, instruction: Value): void {
  if (instruction.op === 'store' || isPlace(instruction)) return;
  for (const arg of instruction.args) if (isPlace(arg)) marks.set(rootVariable(arg).place, LIVE);
}

/** Walks backwards, so that each value's uses have been seen before it is. */
class Liveness {
  private readonly effectful = new Set<NirFunction>();
  private readonly watching = new Set<NirFunction>();
  private marked = 0;

  constructor(
    private readonly marks: Marks,
    private readonly hasSharedMemory: boolean,
  ) {}

  /** Such a read keeps its loop for one more run of this pass, and for good if the loop's exit depends on it. */
  private readonly watches = (instruction: Value): boolean => {
    if (instruction.op === 'call') return this.watching.has(instruction.data);
    const { info, args } = instruction;
    return info.effect === 'read' && args.some((arg) => isPlace(arg) && isSharedMemory(rootVariable(arg)));
  };

  /** Whether it must run even if its result is unused. Constructs and jumps are judged apart. */
  private readonly acts = (instruction: Value): boolean => {
    if (instruction.op === 'store') {
      const variable = rootVariable(instruction.args[0]);
      return !isPrivate(variable) || this.marks.get(variable.place) === LIVE;
    }
    if (instruction.op === 'call') return this.effectful.has(instruction.data);
    return instruction.op === 'discard' || (instruction.info.effect === 'write' && !isControl(instruction));
  };

  function(fn: NirFunction, isMain: boolean): void {
    this.block(fn.body, NO_JUMPS);
    if (isMain) return;
    const isLocalStore = (instruction: Value): boolean =>
      instruction.op === 'store' && rootVariable(instruction.args[0]).mode === 'local';
    if (someInstruction(fn.body, (instruction) => this.acts(instruction) && !isLocalStore(instruction)))
      this.effectful.add(fn);
    else if (this.hasSharedMemory && someInstruction(fn.body, this.watches)) {
      const waits = (instruction: Value): boolean =>
        instruction.op === 'loop' && blocksOf(instruction).some((block) => someInstruction(block, this.watches));
      (someInstruction(fn.body, waits) ? this.effectful : this.watching).add(fn);
    }
  }

  private use(value: Value): void {
    if (this.marks.get(value) === LIVE || value.op === 'variable') return;
    this.marks.set(value, LIVE);
    if (value.op === 'phi') this.marked++;
  }

  private deliver({ args }: Value, phis: readonly Phi[]): void {
    const first = args.length - phis.length;
    for (let i = 0; i < args.length; i++) if (i < first || this.marks.get(phis[i - first]) === LIVE) this.use(args[i]);
  }

  /** True if the block does something, or leaves other than by `yield`. */
  private block(block: Block, targets: Targets): boolean {
    let matters = false;
    for (let i = block.length - 1; i >= 0; i--) {
      const instruction = block[i];
      const { op } = instruction;
      if (instruction.info.effect === 'jump') {
        this.marks.set(instruction, LIVE);
        this.deliver(instruction, forJump(targets, instruction) ?? []);
        if (op !== 'yield') matters = true;
      } else if (isControl(instruction)) {
        if (this.control(instruction, targets)) matters = true;
      } else if (this.marks.get(instruction) === LIVE || this.acts(instruction)) {
        this.marks.set(instruction, LIVE);
        const { args } = instruction;
        for (let arg = 0; arg < args.length; arg++) this.use(args[arg]);
        matters = true;
      }
    }
    return matters;
  }

  private control(control: Control, outer: Targets): boolean {
    const { results } = control.data;
    const isUsed = results.some((phi) => this.marks.get(phi) === LIVE);
    if (control.op === 'if') {
      const targets = enterChoice(outer, control, results);
      const trueMatters = this.block(control.data.whenTrue, targets);
      if (!this.block(control.data.whenFalse, targets) && !trueMatters && !isUsed) return false;
    } else {
      const escapes = (inner: Value): boolean =>
        this.acts(inner) ||
        (this.hasSharedMemory && this.watches(inner)) ||
        inner.op === 'return' ||
        (inner.op === 'continue' && control.op === 'switch');
      if (!isUsed && !blocksOf(control).some((block) => someInstruction(block, escapes))) return false;
      if (control.op === 'switch') {
        for (const { body } of control.data.cases) this.block(body, enterChoice(outer, control, results));
      } else {
        const { params, test, body, stepParams, step } = control.data;
        const targets = enterLoop(results, stepParams, params);
        // A phi that turns out to be needed makes what feeds it in the round before needed too.
        for (let before = -1, round = 0; before !== this.marked; round++) {
          before = this.marked;
          if (round === LONGEST_PHI_CHAIN) for (const phi of params) this.use(phi);
          for (const block of [step, body, test]) this.block(block, targets);
        }
      }
    }
    this.marks.set(control, LIVE);
    this.deliver(control, control.op === 'loop' ? control.data.params : []);
    return true;
  }
}

/** Taking such an instruction away gives no pass more to do. */
function isInert({ op, info, args }: Value): boolean {
  return info.effect === 'none' || (op === 'load' && isReadOnly(rootVariable(args[0])));
}

/** Removes what was not marked, and notes the variables and functions that the rest uses. */
function sweep(marks: Marks, fn: NirFunction, block: Block, used: Set<Value | NirFunction>, progress: Progress): void {
  let kept = 0;
  for (let i = 0; i < block.length; i++) {
    const instruction = block[i];
    if (marks.get(instruction) !== LIVE) {
      progress.changed = true;
      if (!isInert(instruction)) progress.unsettled.add(fn);
      continue;
    }
    block[kept++] = instruction;
    const { args } = instruction;
    for (let arg = 0; arg < args.length; arg++) if (args[arg].op === 'variable') used.add(args[arg]);
    if (instruction.op === 'call') used.add(instruction.data);
    if (!isControl(instruction)) continue;
    for (const inner of blocksOf(instruction)) sweep(marks, fn, inner, used, progress);
    if (phisOf(instruction).every((phi) => marks.get(phi) === LIVE)) continue;
    for (const merge of mergesOf(instruction)) filterPhis(merge, (phi) => marks.get(phi) === LIVE);
    progress.changed = true;
    if (instruction.op !== 'if') progress.unsettled.add(fn);
  }
  if (kept < block.length) block.length = kept;
}

export function removeDeadCode(shader: NirShader, progress: Progress): void {
  const marks = new Marks();
  const hasPrivateGlobals = shader.globals.some(isPrivate);
  for (const { locals, body } of shader.functions)
    if (hasPrivateGlobals || locals.length > 0)
      forEachInstruction(body, (instruction) => markReads(marks, instruction));
  const liveness = new Liveness(marks, globalsAndReferents(shader).some(isSharedMemory));
  for (const fn of shader.functions) liveness.function(fn, fn === mainOf(shader));

  const used = new Set<Value | NirFunction>(rootsOf(shader));
  for (const fn of shader.functions.toReversed()) {
    if (used.has(fn)) sweep(marks, fn, fn.body, used, progress);
    else {
      progress.changed = true;
      // It may have been the last to read a global.
      progress.unsettled.add(fn);
    }
    fn.locals = fn.locals.filter((local) => used.has(local.place));
  }
  shader.functions = shader.functions.filter((fn) => used.has(fn));
  shader.globals = shader.globals.filter((variable) => variable.mode !== 'global' || used.has(variable.place));
}

/**
 * Removes unused values and phis, stores that nothing reads, constructs that do nothing, and the functions, locals
 * and private globals that are left unused. A loop that does nothing is taken to end, unless it waits for
 * another invocation.
 */
export function optDeadCode(shader: NirShader): boolean {
  const progress: Progress = { changed: false, unsettled: new Set() };
  removeDeadCode(shader, progress);
  return progress.changed;
}
