/**
 * `OpKill` ends an invocation, and its neighbours' derivatives are then undefined. Browsers and most GL drivers let it
 * run on as a helper, and alpha-tested materials count on that. Demoting needs a device feature, so it is kept for the
 * shaders that can tell the difference.
 */
import { VOID } from '@tepui/glsl-ir';
import {
  type Block,
  blocksOf,
  createNode,
  filledConst,
  isControl,
  jumpOf,
  type NirFunction,
  type NirShader,
  type Value,
} from '@tepui/nir';
import { guardLoopsAfterDiscard } from '../legalize/guard-loops-after-discard';

/** What a stretch of code can do, as bits. */
const [DISCARDS, DIFFERENTIATES, DIFFERENTIATES_AFTER_DISCARD] = [1, 2, 4];

function inSequence(first: number, second: number): number {
  return first | second | (first & DISCARDS && second & DIFFERENTIATES ? DIFFERENTIATES_AFTER_DISCARD : 0);
}

function differentiates(instruction: Value): boolean {
  if (instruction.op !== 'texture') return instruction.info.convergent;
  const { action, roles } = instruction.data;
  return action === 'query-lod' || (action === 'sample' && !roles.includes('lod') && !roles.includes('ddx'));
}

function summarize(block: Block, functions: ReadonlyMap<NirFunction, number>): number {
  let summary = 0;
  for (const instruction of block) {
    let own = instruction.op === 'discard' ? DISCARDS : differentiates(instruction) ? DIFFERENTIATES : 0;
    if (instruction.op === 'call') own = functions.get(instruction.data) ?? 0;
    if (isControl(instruction)) for (const inner of blocksOf(instruction)) own |= summarize(inner, functions);
    summary = inSequence(summary, instruction.op === 'loop' ? inSequence(own, own) : own);
  }
  return summary;
}

/** Makes a block that ends in `discard`, or in what only a `discard` kept it from reaching, leave by `exit`. */
function runOn(block: Block, exit: 'yield' | 'break' | 'return', results: readonly Pick<Value, 'type'>[]): void {
  for (const control of block.filter(isControl))
    for (const inner of blocksOf(control)) runOn(inner, control.op === 'if' ? 'yield' : 'break', control.data.results);
  const { op, pos } = jumpOf(block);
  if (op !== 'discard' && op !== 'unreachable') return;
  block.pop();
  if (op === 'discard') block.push(createNode('demote', VOID, [], null, 'none', pos));
  const zeros = results.map(({ type }) => filledConst(type, 0));
  block.push(createNode(exit, VOID, zeros, null, 'none', pos));
}

export function lowerDiscard(shader: NirShader): void {
  if (shader.layout.terminatesInvocation) return;
  const summaries = new Map<NirFunction, number>();
  for (const fn of shader.functions) summaries.set(fn, summarize(fn.body, summaries));
  if (![...summaries.values()].some((summary) => summary & DIFFERENTIATES_AFTER_DISCARD)) return;
  guardLoopsAfterDiscard(shader);
  for (const { body, returnType } of shader.functions)
    runOn(body, 'return', returnType.kind === 'void' ? [] : [{ type: returnType }]);
}
