import { Builder } from './builder';
import type { Block, Control, NirFunction, NirShader, Phi, Value } from './nir';
import type { Opcode } from './opcodes';
import { hasOpcode, isControl } from './query';

/**
 * Decides about one instruction, whose operands are up to date. What it builds goes before the instruction, and is not
 * visited. It returns undefined to leave the instruction, the instruction itself after changing it in place, another
 * value for its uses to take instead, or null to drop it. If it builds a jump instead, the rest of the block is dropped.
 */
export type Rewrite = (instruction: Value, builder: Builder) => Value | null | undefined;

/** A lowering can make code in proportion to a type's size at each use of it, so what a pass adds is bounded. */
const [FIRST_ALLOWANCE, ALLOWANCE_FOR_EACH] = [250_000, 32];

/** Follows replacements to the value that now stands for this one. */
export function resolve(value: Value): Value {
  let current = value;
  while (current.replacement !== null) current = current.replacement;
  return current;
}

export function resolveArgs(instruction: Value): void {
  const { args } = instruction;
  for (let i = 0; i < args.length; i++) if (args[i].replacement !== null) args[i] = resolve(args[i]);
}

/** Replaces each block of a construct with what `map` makes of it. */
export function mapBlocks(control: Control, map: (block: Block) => Block): void {
  if (control.op === 'if') {
    control.data.whenTrue = map(control.data.whenTrue);
    control.data.whenFalse = map(control.data.whenFalse);
  } else if (control.op === 'loop') {
    control.data.test = map(control.data.test);
    control.data.body = map(control.data.body);
    control.data.step = map(control.data.step);
  } else {
    for (const item of control.data.cases) item.body = map(item.body);
  }
}

/** Moves a walk's result into the block that it came from, so that the collector has no new array to keep. */
export function refill(block: Block, rebuilt: Block): Block {
  if (rebuilt.length > block.length) return rebuilt;
  for (let i = 0; i < rebuilt.length; i++) block[i] = rebuilt[i];
  if (rebuilt.length < block.length) block.length = rebuilt.length;
  return block;
}

/** The shared walker of passes: offers each instruction in order, a construct after its blocks. True if any changed. */
export function rewriteFunction(fn: NirFunction, rewrite: Rewrite, builder = new Builder(fn)): boolean {
  builder.fn = fn;
  let changed = false;
  const rewriteBlock = (block: Block): Block => {
    const out: Block = [];
    for (let i = 0; i < block.length; i++) {
      const instruction = block[i];
      resolveArgs(instruction);
      if (isControl(instruction)) mapBlocks(instruction, rewriteBlock);
      builder.allowance += ALLOWANCE_FOR_EACH;
      const length = out.length;
      const result = rewrite(instruction, builder.takeOver(instruction, out));
      if (result !== undefined || out.length !== length) changed = true;
      if (result === undefined || result === instruction) out.push(instruction);
      else if (result !== null) replaceUses(instruction, result);
      if (result !== undefined && builder.terminated) break;
    }
    return refill(block, out);
  };
  fn.body = rewriteBlock(fn.body);
  return changed;
}

/** Makes the uses of `value` that are still to be walked over take `replacement`, which inherits its name. */
export function replaceUses(value: Value, replacement: Value): void {
  value.replacement = replacement;
  if (replacement.name === '' && replacement.op !== 'const') replacement.name = value.name;
}

/** With `only`, it passes over the functions that have no such instruction. */
export function rewriteShader(shader: NirShader, rewrite: Rewrite, only?: Opcode): boolean {
  const builder = new Builder(shader.functions[0]);
  builder.allowance = FIRST_ALLOWANCE;
  let changed = false;
  // A copy, since a rewrite may add functions.
  for (const fn of shader.functions.filter(({ body }) => !only || hasOpcode(body, only)))
    if (rewriteFunction(fn, rewrite, builder)) changed = true;
  return changed;
}

/** Makes the uses of each phi take the value at its index. */
export function replacePhis(phis: readonly Phi[], values: readonly Value[]): void {
  for (const [i, phi] of phis.entries()) replaceUses(phi, values[i]);
}

/** Runs what `build` makes before the rest of the function. */
export function prependTo(fn: NirFunction, build: (b: Builder) => void): void {
  const b = new Builder(fn, []);
  build(b);
  if (b.block.length > 0) fn.body = b.block.concat(fn.body);
}

export function beforeReturns(fn: NirFunction, build: (b: Builder) => void): void {
  rewriteFunction(fn, (instruction, b) => void (instruction.op === 'return' && build(b)));
}
