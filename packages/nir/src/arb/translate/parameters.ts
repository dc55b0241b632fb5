/** Program parameters and GL state, which a host supplies in uniform blocks. */

import { NO_POSITION } from '@tepui/base';
import { arrayOf, type Field, INT, NO_QUALIFIERS, structOf, type Type, VEC4 } from '@tepui/glsl-ir';
import { createConst } from '../../ir/create';
import type { Value } from '../../ir/nir';
import { ENV_PARAMETERS } from '../bindings';
import type { CheckedProgram, NamedRegister, Parameter, ParameterArray, RelativeAccess } from '../program';
import { addResource, cached, type Translation } from './translation';

/** In the order of their bindings, the vertex program's first. */
const BLOCKS = ['env', 'local', 'state'] as const;
const BLOCK_SET = 0;

/** Every parameter that an instruction can read. */
export function parametersRead({ instructions }: CheckedProgram): Parameter[] {
  const registers = instructions.flatMap(({ sources }) => sources.map(({ register }) => register));
  const arrays = new Set(registers.flatMap((register) => (register.kind === 'relative' ? register.array : [])));
  const single = registers.flatMap((register) => (register.kind === 'state' || 'index' in register ? register : []));
  return [...[...arrays].flatMap(({ items }) => items), ...single];
}

function declareBlock(cx: Translation, kind: (typeof BLOCKS)[number], members: readonly [string, Type][]): void {
  const { stage } = cx.program;
  const fields = members.map(
    ([name, type]): Field => ({ name, type, precision: 'none', qualifiers: NO_QUALIFIERS, pos: NO_POSITION }),
  );
  const name = [stage, kind].map((word) => word[0].toUpperCase() + word.slice(1)).join('');
  const binding = BLOCKS.indexOf(kind) + (stage === 'vertex' ? 0 : BLOCKS.length);
  cx.blocks.set(
    kind,
    addResource(cx, `${stage}_${kind}`, structOf(name, fields, NO_POSITION, true), BLOCK_SET, binding),
  );
}

/** The environment always has its full size, since all programs of a stage share it. */
export function declareBlocks(cx: Translation, parameters: readonly Parameter[]): void {
  let locals = 0;
  for (const parameter of parameters) {
    if (parameter.kind === 'local') locals = Math.max(locals, parameter.index + 1);
    else if (parameter.kind === 'state') cached(cx.stateFields, parameter.name, () => cx.stateFields.size);
  }
  if (parameters.some(({ kind }) => kind === 'env')) declareBlock(cx, 'env', [['env', arrayOf(VEC4, ENV_PARAMETERS)]]);
  if (locals > 0) declareBlock(cx, 'local', [['local', arrayOf(VEC4, locals)]]);
  if (cx.stateFields.size > 0)
    declareBlock(
      cx,
      'state',
      [...cx.stateFields.keys()].map((name) => [name, VEC4]),
    );
}

function member(cx: Translation, kind: string, index: number | undefined): Value {
  const block = cx.blocks.get(kind);
  if (!block || index === undefined) throw new Error(`a parameter in '${kind}' was not declared`);
  return cx.b.field(block, index);
}

export function readParameter(cx: Translation, parameter: Parameter): Value {
  if (parameter.kind === 'constant') return createConst(VEC4, parameter.values);
  if (parameter.kind === 'state') return cx.b.load(member(cx, 'state', cx.stateFields.get(parameter.name)));
  return cx.b.load(cx.b.child(member(cx, parameter.kind, 0), parameter.index));
}

export function registerPlace(cx: Translation, register: NamedRegister): Value {
  return cached(cx.locals, register, () => cx.b.local(register.name, register.kind === 'address' ? INT : VEC4).place);
}

/** An index outside the array is undefined in GL; here it reads the nearest element. */
export function readRelative(cx: Translation, { array, address, offset }: RelativeAccess): Value {
  const { b } = cx;
  const { items } = array;
  const [first] = items;
  // A run of one block's parameters, as skinning uses, is indexed where it lies.
  const isRun =
    'index' in first && items.every((item, i) => item.kind === first.kind && item.index === first.index + i);
  const start = isRun ? first.index : 0;
  const unbounded = b.op('add', b.load(registerPlace(cx, address)), b.int(start + offset));
  const index = b.op('clamp', unbounded, b.int(start), b.int(start + items.length - 1));
  return b.load(b.element(isRun ? member(cx, first.kind, 0) : copyOf(cx, array), index));
}

/** A program has no branches, so the copy made at the first use serves the later ones. */
function copyOf(cx: Translation, array: ParameterArray): Value {
  return cached(cx.locals, array, () => {
    const { place, type } = cx.b.local(array.name, arrayOf(VEC4, array.items.length));
    cx.b.store(
      place,
      cx.b.construct(
        type,
        array.items.map((item) => readParameter(cx, item)),
      ),
    );
    return place;
  });
}
