import { getOrMake, NO_POSITION } from '@tepui/base';
import { arrayOf, baseKind, createField, NO_QUALIFIERS, structOf, UINT } from '@tepui/glsl-ir';
import {
  type Builder,
  type BuiltinOpcode,
  createNirVariable,
  type NirShader,
  type NirVariable,
  rewriteShader,
  type Value,
} from '@tepui/nir';
import type { BufferBinding } from '../layout/layout';
import type { Resource } from '../layout/resource';
import { rewritePlaces } from './rewrite-places';

/** The counter operations that buffers have too, with the same operands. */
const ON_BUFFERS = {
  add: 'atomicAdd',
  min: 'atomicMin',
  max: 'atomicMax',
  and: 'atomicAnd',
  or: 'atomicOr',
  xor: 'atomicXor',
  exchange: 'atomicExchange',
  'compare-swap': 'atomicCompSwap',
} as const;

function lowerOperation({ info, args }: Value, builder: Builder): Value | undefined {
  // No function stores to a counter.
  if (info.atomic?.on !== 'counter' || info.atomic.action === 'store') return undefined;
  const atomic = (name: BuiltinOpcode, operand: Value): Value => builder.typed(name, UINT, [args[0], operand], 'none');
  switch (info.atomic.action) {
    case 'load':
      return atomic('atomicOr', builder.uint(0));
    case 'increment':
      return atomic('atomicAdd', builder.uint(1));
    case 'decrement':
      // Alone among them, it returns the value after the change.
      return builder.op('sub', atomic('atomicAdd', builder.uint(-1)), builder.uint(1));
    case 'subtract':
      return atomic('atomicAdd', builder.op('sub', builder.uint(0), args[1]));
    default:
      return builder.typed(ON_BUFFERS[info.atomic.action], UINT, args, 'none');
  }
}

function counterBlock({ name, size }: BufferBinding): NirVariable {
  const type = arrayOf(UINT, size / 4);
  const field = createField('counters', type);
  const typeName = name.slice('gl_'.length);
  const block = createNirVariable(`a${typeName.slice(1)}`, structOf(typeName, [field], NO_POSITION, true), 'buffer');
  block.qualifiers = { ...NO_QUALIFIERS, packing: 'std430' };
  return block;
}

/** The counters of each binding become elements of an array in a storage buffer, at their offsets. */
export function lowerAtomicCounters(shader: NirShader, resources: Map<NirVariable, Resource>): void {
  const blocks = new Map<Resource, NirVariable>();
  const homes = new Map<NirVariable, NirVariable>();
  for (const variable of shader.globals) {
    const resource = baseKind(variable) === 'atomic-counter' && resources.get(variable);
    if (!resource) continue;
    const block = getOrMake(blocks, resource, () => counterBlock(resource.buffers[0]));
    resources.set(block, resource);
    homes.set(variable, block);
  }
  if (homes.size === 0) return;
  const relocate = (variable: NirVariable, [step]: Value[], builder: Builder): Value => {
    const first = builder.int(Math.max(variable.qualifiers.offset, 0) / 4);
    const index = step ? builder.op('add', first, builder.convert(step.args[1], 'int')) : first;
    return builder.element(builder.field((homes.get(variable) ?? variable).place, 0), index);
  };
  rewritePlaces(shader, (variable) => homes.has(variable), relocate);
  rewriteShader(shader, lowerOperation);
  shader.globals = [...shader.globals.filter((variable) => !homes.has(variable)), ...blocks.values()];
}
