import { Builder } from '../ir/builder';
import type { Block, Control, NirFunction, NirShader, Value } from '../ir/nir';
import { isControl } from '../ir/query';
import { mapBlocks, type Rewrite, refill, replaceUses, resolveArgs } from '../ir/rewrite';
import { KnownValues } from './cse/known-values';
import type { Progress } from './progress';

/** What a rule builds is simplified in its turn, down to this depth. */
const DEEPEST_REWRITE = 4;

class Numbering {
  private readonly known: KnownValues;
  private readonly builder: Builder;

  constructor(
    shader: NirShader,
    private readonly progress: Progress,
    private readonly simplify: Rewrite,
  ) {
    this.known = new KnownValues(shader);
    this.builder = new Builder(shader.functions[0], []);
  }

  function(fn: NirFunction): void {
    this.builder.fn = fn;
    fn.body = this.block(fn.body);
  }

  private readonly block = (block: Block): Block => {
    const out: Block = [];
    const depth = this.known.enter();
    for (let i = 0; i < block.length; i++) {
      const instruction = block[i];
      resolveArgs(instruction);
      if (!isControl(instruction)) this.operation(instruction, out, 0);
      else if (!this.construct(instruction, out)) break;
    }
    this.known.leave(depth);
    return refill(block, out);
  };

  /** False if what takes its place ends the block. */
  private construct(control: Control, out: Block): boolean {
    // A later round sees the stores of an earlier one.
    if (control.op === 'loop') this.known.forgetMemory();
    mapBlocks(control, this.block);
    const result = this.simplify(control, this.builder.takeOver(control, out));
    if (result !== null) out.push(control);
    if (result === undefined) return true;
    this.progress.changed = true;
    // The walk has passed the code that this moved, or whose phis it replaced.
    if (result === null || control.op !== 'if') this.progress.unsettled.add(this.builder.fn);
    return !this.builder.terminated;
  }

  private operation(instruction: Value, out: Block, depth: number): void {
    const { length } = out;
    const result = depth < DEEPEST_REWRITE && this.simplify(instruction, this.builder.takeOver(instruction, out));
    if (result) {
      this.progress.changed = true;
      if (result === instruction) out.push(instruction);
      else replaceUses(instruction, result);
      for (const built of out.splice(length)) {
        resolveArgs(built);
        this.operation(built, out, depth + 1);
      }
      return;
    }
    const earlier = this.known.visit(instruction);
    if (!earlier) {
      out.push(instruction);
      return;
    }
    if (instruction.exact && earlier.op !== 'const') earlier.exact = true;
    replaceUses(instruction, earlier);
    this.progress.changed = true;
  }
}

/** `optCse`, which first offers each instruction to `simplify`. In one walk, each finds the work that the other makes. */
export function numberValues(
  shader: NirShader,
  functions: Iterable<NirFunction>,
  progress: Progress,
  simplify: Rewrite,
): void {
  const numbering = new Numbering(shader, progress, simplify);
  for (const fn of functions) numbering.function(fn);
}

/** Reuses an earlier equal computation, load or stored value. Nothing moves, so nothing enters divergent control. */
export function optCse(shader: NirShader): boolean {
  const progress: Progress = { changed: false, unsettled: new Set() };
  numberValues(shader, shader.functions, progress, () => undefined);
  return progress.changed;
}
