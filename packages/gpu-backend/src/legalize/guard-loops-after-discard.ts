/**
 * WGSL's `discard` and SPIR-V's demotion only stop an invocation's writes. It runs on, which keeps its neighbours'
 * derivatives right, but a loop that counted on the `discard` might never end. Such loops test a flag.
 */
import { BOOL } from '@tepui/glsl-ir';
import {
  type Block,
  Builder,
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

export function guardLoopsAfterDiscard(shader: NirShader): void {
  const discarding = new Set<NirFunction>();
  const discards = (block: Block): boolean =>
    someInstruction(block, (item) => item.op === 'discard' || (item.op === 'call' && discarding.has(item.data)));
  const endangered = new Set<Value>();
  for (const fn of shader.functions) {
    if (discards(fn.body)) discarding.add(fn);
    forEachInstruction(fn.body, (item) => {
      if (item.op === 'loop' && (!isCounted(item) || discards(item.data.body))) endangered.add(item);
    });
  }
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
