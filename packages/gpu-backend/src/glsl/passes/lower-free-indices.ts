import { childCount, INT, isNumeric } from '@tepui/glsl-ir';
import {
  type Builder,
  createConst,
  forEachInstruction,
  isPlace,
  jumpOf,
  type NirShader,
  optDeadCode,
  pathOf,
  rewriteShader,
  rootVariable,
  type Value,
} from '@tepui/nir';

/** Runs `access` on the place that `steps` lead to, after finding each free index with a loop. */
function search(
  b: Builder,
  place: Value,
  steps: readonly Value[],
  isFree: (step: Value) => boolean,
  access: (place: Value) => void,
): void {
  const [step, ...rest] = steps;
  const { type } = place;
  if (!step) access(place);
  else if (!isFree(step) || !(isNumeric(type) || type.kind === 'array'))
    search(b, b.follow(place, step), rest, isFree, access);
  else {
    const wanted = step.args[1];
    const counter = b.local('i', INT, wanted.precision).place;
    const atCounter = (): void => search(b, b.element(place, b.load(counter)), rest, isFree, access);
    b.store(counter, b.int(0));
    b.loop(
      () => b.op('lt', b.load(counter), b.int(childCount(type))),
      () => b.if(b.op('eq', b.load(counter), wanted), atCounter),
      () => b.store(counter, b.op('add', b.load(counter), b.int(1))),
    );
  }
}

/** WebGL 1 indexes only with constants and loop counters. `allowed` are the indices made of those. */
export function lowerFreeIndices(shader: NirShader, allowed: ReadonlySet<Value>): boolean {
  const takesAny = (whole: Value): boolean =>
    shader.stage === 'vertex' && whole.op === 'variable' && whole.data.mode === 'uniform';
  const isFree = ({ op, args }: Value): boolean =>
    op === 'element' && args[1].op !== 'const' && !allowed.has(args[1]) && !takesAny(args[0]);
  const changed = rewriteShader(shader, (instruction, b) => {
    const [place, value] = instruction.args;
    if ((instruction.op !== 'load' && instruction.op !== 'store') || !isPlace(place)) return undefined;
    const root = rootVariable(place);
    const steps = pathOf(place);
    if (!steps.some(isFree)) return undefined;
    if (instruction.op === 'store') {
      search(b, root.place, steps, isFree, (found) => b.store(found, value, instruction.data));
      return null;
    }
    const result = b.local(instruction.name || 'element', instruction.type, instruction.precision).place;
    search(b, root.place, steps, isFree, (found) => b.store(result, b.load(found)));
    return b.load(result);
  });
  if (changed) optDeadCode(shader);
  return changed;
}

/** What each counter stays below, by its place. Only in WebGL 1 is a loop sure not to change its counter. */
function counterBounds({ functions, language }: NirShader): Map<Value, number> {
  const bounds = new Map<Value, number>();
  for (const { body } of language.api === 'webgl1' ? functions : []) {
    forEachInstruction(body, (loop) => {
      const test = loop.op === 'loop' ? jumpOf(loop.data.test).args[0] : undefined;
      if (test?.op !== 'lt' && test?.op !== 'le') return;
      const [counter, limit] = test.args;
      if (limit.op === 'const') bounds.set(counter.args[0], Number(limit.data[0]) + Number(test.op === 'le'));
    });
  }
  return bounds;
}

/** From ES 3.00 on, only a constant can index an array of fragment outputs, so each element gets a test of its own. */
export function lowerOutputIndices(shader: NirShader): void {
  const bounds = counterBounds(shader);
  const changed = rewriteShader(shader, (instruction, b) => {
    const [place, value] = instruction.args;
    if ((instruction.op !== 'load' && instruction.op !== 'store') || rootVariable(place).mode !== 'out')
      return undefined;
    const root = rootVariable(place);
    const [first, ...rest] = pathOf(place);
    if (root.type.kind !== 'array' || !first || first.args[1].op === 'const') return undefined;
    const index = first.args[1];
    const result = instruction.op === 'load' && b.local('element', instruction.type, instruction.precision).place;
    // A device may have fewer draw buffers than the array has elements.
    const count = Math.min(root.type.length, (index.op === 'load' && bounds.get(index.args[0])) || Infinity);
    for (let i = 0; i < count; i++) {
      b.if(b.op('eq', index, createConst(index.type, [i])), () => {
        const found = rest.reduce((parent, step) => b.follow(parent, step), b.child(root.place, i));
        if (result) b.store(result, b.load(found));
        else if (instruction.op === 'store') b.store(found, value, instruction.data);
      });
    }
    return result ? b.load(result) : null;
  });
  if (changed) optDeadCode(shader);
}
