/**
 * WGSL's `discard` and SPIR-V's demotion only stop an invocation's writes. It runs on, which keeps its neighbours'
 * derivatives right, but a loop that counted on the `discard` might never end. Such loops test a flag.
 */
import { BOOL } from '@tepui/glsl-ir';
import {
  Builder,
  blocksOf,
  createNirVariable,
  filledConst,
  forEachInstruction,
  jumpOf,
  type Loop,
  type NirFunction,
  type NirShader,
  rewriteShader,
  rootVariable,
  someInstruction,
  type Value,
} from '@tepui/nir';

/** The same for every invocation, so a discarded one goes round no more often than any other. */
function isFixedBound(value: Value): boolean {
  if (value.op === 'load') return rootVariable(value.args[0]).mode === 'uniform';
  return value.op === 'const' || (value.op === 'convert' && isFixedBound(value.args[0]));
}

function isCounted({ data: { test, step } }: Loop): boolean {
  const [condition] = jumpOf(test).args;
  if (!['lt', 'le', 'gt', 'ge'].includes(condition.op) || !condition.args.some(isFixedBound)) return false;
  return step.some(({ op, args }) => (op === 'add' || op === 'sub') && args[1].op === 'const');
}

function findEndangered({ functions }: NirShader): Set<Value> {
  const discarding = new Set<NirFunction>();
  const isDiscard = (item: Value): boolean =>
    item.op === 'discard' || (item.op === 'call' && discarding.has(item.data));
  for (const fn of functions) if (someInstruction(fn.body, isDiscard)) discarding.add(fn);
  const endangered = new Set<Value>();
  const calledLate = new Set<NirFunction>();
  for (const fn of functions.toReversed()) {
    let mayHaveDiscarded = calledLate.has(fn);
    forEachInstruction(fn.body, (item) => {
      if (item.op === 'loop') {
        const discardsInside = blocksOf(item).some((block) => someInstruction(block, isDiscard));
        mayHaveDiscarded ||= discardsInside;
        if (discardsInside || (mayHaveDiscarded && !isCounted(item))) endangered.add(item);
      }
      if (item.op === 'call' && mayHaveDiscarded) calledLate.add(item.data);
      mayHaveDiscarded ||= isDiscard(item);
    });
  }
  return endangered;
}

export function guardLoopsAfterDiscard(shader: NirShader): void {
  const endangered = findEndangered(shader);
  if (endangered.size === 0) return;

  const flag = createNirVariable('discarded', BOOL, 'global');
  shader.globals.push(flag);
  rewriteShader(shader, (instruction, b) => {
    if (instruction.op === 'discard') b.store(flag.place, b.bool(true));
    if (instruction.op !== 'loop' || !endangered.has(instruction)) return undefined;
    const { data } = instruction;
    const guard = new Builder(b.fn, []);
    const results = data.results.map((phi) => filledConst(phi.type, 0));
    guard.if(guard.load(flag.place), () => guard.jump('break', results));
    data.body = guard.block.concat(data.body);
    return instruction;
  });
}
