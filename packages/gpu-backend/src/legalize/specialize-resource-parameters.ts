/**
 * Only a single texture or sampler can be passed to a function: an image's format and a counter's offset belong to its
 * variable, and arrays and structs of resources are taken apart. A function that takes one of those gets a copy for each
 * resource that it is called with, and is passed the dynamic indices on the way to it.
 */

import type { Reporter } from '@tepui/base';
import { getOrMake } from '@tepui/base';
import {
  Builder,
  type Call,
  cloneFunction,
  constantIndex,
  createParam,
  type NirFunction,
  type NirShader,
  pathOf,
  rewriteFunction,
  rootsOf,
  rootVariable,
  type Value,
} from '@tepui/nir';

/** Calls that pass on several resources in different orders can multiply the copies. */
const MOST_COPIES = 4096;

function isUnpassable({ type }: Value): boolean {
  return type.hasOpaque && type.kind !== 'sampler' && type.kind !== 'texture' && type.kind !== 'sampler-state';
}

function isDynamic(step: Value): boolean {
  return step.op === 'element' && step.args[1].op !== 'const';
}

function dynamicIndices(place: Value): Value[] {
  return pathOf(place)
    .filter(isDynamic)
    .map((step) => step.args[1]);
}

function specialize({ data: callee, args }: Call): NirFunction {
  const copy = cloneFunction(callee);
  const builder = new Builder(copy, []);
  copy.params = copy.params.flatMap((param, position): NirFunction['params'] => {
    if (!isUnpassable(param)) return [param];
    const indices: NirFunction['params'] = [];
    let place: Value = rootVariable(args[position]).place;
    for (const step of pathOf(args[position])) {
      if (isDynamic(step)) {
        const index = createParam('index', step.args[1].type, step.args[1].precision);
        indices.push(index);
        place = builder.element(place, index);
      } else place = builder.follow(place, step);
    }
    param.replacement = place;
    return indices;
  });
  copy.body = builder.block.concat(copy.body);
  return copy;
}

export function specializeResourceParameters(shader: NirShader, reporter: Reporter): void {
  if (!shader.functions.some((fn) => fn.params.some(isUnpassable))) return;
  const numbers = new Map(shader.globals.map((variable, number) => [variable, number]));
  const describe = (place: Value): string =>
    `${numbers.get(rootVariable(place))}:${pathOf(place).map((step) => (isDynamic(step) ? '?' : constantIndex(step)))}`;
  const copies = new Map<NirFunction, Map<string, NirFunction>>();
  // It grows as it is walked. A caller comes first, so the resources that it passes on are globals by then.
  const pending = new Set(rootsOf(shader));
  for (const root of pending) copies.set(root, new Map([['', root]]));

  const redirect = (call: Call): void => {
    const key = call.args.filter(isUnpassable).map(describe).join(' ');
    const known = getOrMake(copies, call.data, () => new Map());
    if (known.size >= MOST_COPIES)
      reporter.abandon(
        'limit-specialization',
        `'${call.data.name}' is called with too many different resources`,
        call.pos,
      );
    const callee = getOrMake(known, key, () => (key === '' ? call.data : specialize(call)));
    pending.add(callee);
    call.data = callee;
    call.args = call.args.flatMap((arg) => (isUnpassable(arg) ? dynamicIndices(arg) : arg));
  };
  for (const fn of pending)
    rewriteFunction(fn, (instruction) => void (instruction.op === 'call' && redirect(instruction)));
  shader.functions = shader.functions.flatMap((fn) => [...(copies.get(fn)?.values() ?? [])]);
}
