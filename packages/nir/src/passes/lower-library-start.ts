import { BOOL, VOID } from '@tepui/glsl-ir';
import { Builder } from '../ir/builder';
import { cloneFunction } from '../ir/clone';
import { createNirFunction, createNirVariable } from '../ir/create';
import { findReachedGlobals } from '../ir/exports';
import type { NirFunction, NirShader } from '../ir/nir';
import { mainOf } from '../ir/query';
import { prependTo } from '../ir/rewrite';

/** A function of its own, since an initializer may call the one that is exported. */
function startingWith(start: NirFunction, fn: NirFunction): NirFunction {
  const wrapper = cloneFunction({ ...fn, locals: [], body: [] });
  const b = new Builder(wrapper);
  b.pos = fn.pos;
  b.call(start, []);
  const result = b.call(fn, wrapper.params.slice());
  b.jump('return', fn.returnType === VOID ? [] : [result]);
  return wrapper;
}

/**
 * Nothing calls a library's `main`, which is where globals get their dynamic initializers. This empties it: the first
 * call of an export that uses one of those globals runs that code instead.
 */
export function lowerLibraryStart(shader: NirShader): void {
  const start = mainOf(shader);
  if (!shader.exports || start.body.length === 1) return;
  const variables = shader.globals.filter(({ mode, isConst }) => !isConst && (mode === 'global' || mode === 'out'));
  const reached = findReachedGlobals(shader, new Set(variables));
  const initialized = [...(reached.get(start) ?? [])];

  const flag = createNirVariable('isInitialized', BOOL, 'global');
  shader.globals.push(flag);
  start.name = 'initialize';
  prependTo(start, (b) => {
    b.if(b.load(flag.place), () => b.jump('return'));
    b.store(flag.place, b.bool(true));
  });
  shader.exports = shader.exports.map((exported) => {
    if (!initialized.some((variable) => reached.get(exported.function)?.has(variable))) return exported;
    const wrapper = startingWith(start, exported.function);
    shader.functions.push(wrapper);
    return { ...exported, function: wrapper };
  });
  const main = createNirFunction('main', VOID, [], start.pos);
  new Builder(main).jump('return');
  shader.functions.push(main);
}
