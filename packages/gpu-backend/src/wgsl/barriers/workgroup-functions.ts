/** Functions whose results WGSL knows to be the same in the whole workgroup, all of which must call them. */

import { BOOL, INT, UINT, VOID } from '@tepui/glsl-ir';
import { Builder, createNirFunction, createNirVariable, createParam, type NirFunction, type Value } from '@tepui/nir';
import { builtinInput } from '../interface/lower-builtin-variables';
import { type Module, sharedMemoryOf } from '../module';

function addShared(module: Module, name: string): Value {
  const variable = createNirVariable(name, INT, 'shared');
  module.shader.globals.push(variable);
  module.sharedMemorySize += sharedMemoryOf([variable]);
  return variable.place;
}

/** The value that `build` gives in the first invocation. */
function fromFirst(module: Module, b: Builder, name: string, build: () => Value): Value {
  const index = b.load(builtinInput(module, 'local_invocation_index', UINT).place);
  const shared = addShared(module, name);
  b.if(b.op('eq', index, b.uint(0)), () => b.store(shared, build()));
  return b.target('workgroupUniformLoad', INT, [shared]);
}

/** Takes an int that is the same in all invocations, and gives it back. */
export function addBroadcast(module: Module): NirFunction {
  const value = createParam('value', INT);
  const fn = createNirFunction('uniformInWorkgroup', INT, [value]);
  const b = new Builder(fn);
  b.jump('return', [fromFirst(module, b, 'broadcast', () => value)]);
  module.shader.functions.unshift(fn);
  return fn;
}

/** Takes a bool, and says whether it is true in any invocation. */
export function addVote(module: Module): NirFunction {
  const value = createParam('value', BOOL);
  const fn = createNirFunction('anyInWorkgroup', BOOL, [value]);
  const b = new Builder(fn);
  const votes = addShared(module, 'votes');
  b.if(value, () => b.typed('atomicOr', INT, [votes, b.int(1)]));
  b.target('workgroupBarrier', VOID, []);
  const outcome = fromFirst(module, b, 'outcome', () => b.typed('atomicExchange', INT, [votes, b.int(0)]));
  b.jump('return', [b.convert(outcome, 'bool')]);
  module.shader.functions.unshift(fn);
  return fn;
}
