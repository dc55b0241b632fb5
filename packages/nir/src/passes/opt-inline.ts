import { VOID } from '@tepui/glsl-ir';
import { Cloner } from '../ir/clone';
import { createNode, filledConst } from '../ir/create';
import { rootsOf } from '../ir/exports';
import type { Block, Call, NirFunction, NirShader, Value } from '../ir/nir';
import { blocksOf, hasOpcode, isControl, jumpOf, weightOf } from '../ir/query';
import { mapBlocks, replaceUses, resolveArgs } from '../ir/rewrite';
import { hasSimpleReturns, lowerEarlyReturns } from './lower-early-returns';

/** `size` is the callee's weight, with its own chosen callees inlined. */
export type InlinePolicy = (callee: NirFunction, callCount: number, size: number) => boolean;

/** Inlines a function with one call, and one whose copies add little to the code, unless its attributes say otherwise. */
export const inlineSmall: InlinePolicy = (callee, callCount, size) =>
  callee.inlining
    ? callee.inlining === 'inline'
    : (callCount - 1) * size <= callCount * (callee.params.length + 2) + 12;

/** Whatever the policy says, these bound the growth of code and of its nesting. */
const MOST_COPIED_WEIGHT = 20_000;
const DEEPEST_NESTING = 32;

interface Summary {
  /** Each call that the function makes, with the depth of the constructs around it. */
  readonly calls: [callee: NirFunction, depth: number][];
  callCount: number;
  size: number;
  /** Of its constructs and of the calls inlined in it. */
  depth: number;
  /** Has no constructs and does not discard, so it fits in a loop's test or step. */
  isStraight: boolean;
}

function summarize(block: Block, summary: Summary, depth: number): void {
  summary.depth = Math.max(summary.depth, depth);
  for (let i = 0; i < block.length; i++) {
    const instruction = block[i];
    if (instruction.info.effect === 'none') continue;
    if (instruction.op === 'call') summary.calls.push([instruction.data, depth]);
    if (instruction.op === 'discard' || instruction.info.terminates) summary.isStraight = false;
    if (!isControl(instruction)) continue;
    summary.isStraight = false;
    for (const inner of blocksOf(instruction)) summarize(inner, summary, depth + 1);
  }
}

function choose(shader: NirShader, policy: InlinePolicy): Map<NirFunction, Summary> {
  const summaries = new Map<NirFunction, Summary>();
  for (const fn of shader.functions) {
    const summary: Summary = { calls: [], callCount: 0, size: 0, depth: 0, isStraight: true };
    summarize(fn.body, summary, 0);
    summaries.set(fn, summary);
    for (const [callee] of summary.calls) {
      const called = summaries.get(callee);
      if (called) called.callCount++;
    }
  }
  const chosen = new Map<NirFunction, Summary>();
  const roots = new Set(rootsOf(shader));
  for (const [fn, summary] of summaries) {
    if (summary.callCount === 0) continue;
    // Its body stays for the callers outside.
    if (roots.has(fn)) summary.callCount++;
    summary.size = weightOf(fn.body);
    for (const [callee, depth] of summary.calls) {
      const inlined = chosen.get(callee);
      if (!inlined) continue;
      summary.size += inlined.size;
      summary.depth = Math.max(summary.depth, depth + inlined.depth + 1);
      summary.isStraight &&= inlined.isStraight;
    }
    const fits = (summary.callCount - 1) * summary.size <= MOST_COPIED_WEIGHT && summary.depth <= DEEPEST_NESTING;
    if (fits && policy(fn, summary.callCount, summary.size) && hasSimpleReturns(fn)) chosen.set(fn, summary);
  }
  return chosen;
}

interface Site {
  readonly depth: number;
  readonly inLoop: boolean;
  readonly inLoopHeader: boolean;
}

/** Expands from the top down, so that each instruction is copied once for each place where it ends up. */
class Inliner {
  changed = false;
  readonly needed = new Set<NirFunction>();

  constructor(private readonly chosen: ReadonlyMap<NirFunction, Summary>) {}

  expand(caller: NirFunction, block: Block, site: Site, out: Block = []): Block {
    for (const instruction of block) {
      resolveArgs(instruction);
      if (instruction.op === 'call' && this.fits(instruction, site)) {
        if (this.inline(caller, instruction, site, out)) continue;
        break;
      }
      if (instruction.op === 'call') this.needed.add(instruction.data);
      if (isControl(instruction)) {
        const header = instruction.op === 'loop' ? [instruction.data.test, instruction.data.step] : [];
        const inLoop = site.inLoop || instruction.op === 'loop';
        mapBlocks(instruction, (inner) =>
          this.expand(caller, inner, {
            depth: site.depth + 1,
            inLoop,
            inLoopHeader: site.inLoopHeader || header.includes(inner),
          }),
        );
      }
      out.push(instruction);
    }
    return out;
  }

  private fits(call: Call, site: Site): boolean {
    const summary = this.chosen.get(call.data);
    if (!summary || call.args.some((arg) => arg.op === 'combine')) return false;
    return summary.isStraight || (!site.inLoopHeader && site.depth <= DEEPEST_NESTING);
  }

  /** False if control never comes back from the call. */
  private inline(caller: NirFunction, call: Call, site: Site, out: Block): boolean {
    const callee = call.data;
    const cloner = new Cloner();
    for (const [i, param] of callee.params.entries()) cloner.values.set(param, call.args[i]);
    for (const local of callee.locals) {
      const copy = cloner.variable(local);
      caller.locals.push(copy);
      if (site.inLoop && !local.type.hasOpaque)
        out.push(createNode('store', VOID, [copy.place, filledConst(copy.type, 0)], null, 'none', call.pos));
    }
    this.expand(caller, cloner.block(callee.body), site, out);
    this.changed = true;
    const jump: Value = jumpOf(out);
    if (jump.op !== 'return') return false;
    out.pop();
    if (jump.args.length > 0) replaceUses(call, jump.args[0]);
    return true;
  }
}

/**
 * Replaces calls by the bodies of the functions that `policy` picks, and drops the functions left uncalled. One that
 * returns from inside a loop or a switch stays a function, since inlining it would take flags or a loop that WebGL 1
 * forbids.
 */
export function optInline(shader: NirShader, policy: InlinePolicy = inlineSmall): boolean {
  if (shader.functions.length === 1) return false;
  const chosen = choose(shader, policy);
  if (chosen.size === 0) return false;
  for (const fn of chosen.keys()) lowerEarlyReturns(fn);
  const inliner = new Inliner(chosen);
  for (const root of rootsOf(shader)) inliner.needed.add(root);
  for (const fn of shader.functions.toReversed()) {
    if (inliner.needed.has(fn) && hasOpcode(fn.body, 'call'))
      fn.body = inliner.expand(fn, fn.body, { depth: 0, inLoop: false, inLoopHeader: false });
  }
  shader.functions = shader.functions.filter((fn) => inliner.needed.has(fn));
  return inliner.changed;
}
