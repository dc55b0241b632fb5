/** Places in memory and in storage blocks. An index is clamped to its array, as in browsers. */
import { present, times } from '@tepui/base';
import { blockLayout, childCount, childType, elementCount, isNumeric, type Type, withoutArrays } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import type { Store, Value } from '@tepui/nir';
import { LANE, type ScalarName } from '../runtime/manifest';
import {
  type Address,
  type Atom,
  allocate,
  type BufferAddress,
  type Context,
  cell,
  define,
  emit,
  freshName,
  type Held,
  laneCell,
  shifted,
} from './context';
import { narrowed } from './rounding';
import { cellCount, fieldOffset, scalarName } from './shapes';
import { atomsOf, heldOf, isInMemory, isLarge, partOf, read, readAtoms, write } from './values';

type Place = Address | BufferAddress;

const VIEW_TYPES: Readonly<Record<ScalarName, string>> = {
  float: 'Float32',
  double: 'Float64',
  int: 'Int32',
  uint: 'Uint32',
  bool: 'Uint32',
};

export function placeOf(cx: Context, place: Value): Place {
  if (place.op !== 'variable') return present(cx.places.get(place), 'a place is used before it is made');
  if (place.data.mode !== 'buffer') return present(cx.variables.get(place.data), 'a variable has no address');
  const binding = String(cx.program.buffers.get(interfaceName(place.data)));
  return { heap: 'buffer', binding, offset: 0, index: '', layout: blockLayout(place.data), componentStride: 0 };
}

/** Of a place that cannot be in a storage block. */
export function addressOf(cx: Context, place: Value): Address {
  const found = placeOf(cx, place);
  return present(found.heap !== 'buffer' && found, 'a storage block is passed by reference');
}

/** A step to a part: a number if it is known, and else code. */
type Step = number | string;

function advanced<Where extends Place>(place: Where, step: Step, stride: number): Where {
  if (typeof step === 'number') return { ...place, offset: place.offset + step * stride };
  return { ...place, index: `${place.index && `${place.index}+`}${step}*${stride}` };
}

function bufferChild(parent: BufferAddress, type: Type, step: Step): BufferAddress {
  const { layout } = parent;
  const base = withoutArrays(type);
  if (type.kind === 'array' && base.kind === 'struct' && base.isBlock)
    return { ...parent, binding: `${parent.binding}+${step}*${elementCount(type.element)}` };
  if (type.kind === 'struct') {
    const field = layout.fields[Number(step)];
    return { ...parent, offset: parent.offset + field.offset, layout: field.layout };
  }
  if (layout.element) return { ...advanced(parent, step, layout.arrayStride), layout: layout.element };
  const scalarSize = scalarName(type) === 'double' ? 8 : 4;
  if (type.kind !== 'matrix') return advanced(parent, step, parent.componentStride || scalarSize);
  if (!layout.rowMajor) return advanced(parent, step, layout.matrixStride);
  return { ...advanced(parent, step, scalarSize), componentStride: layout.matrixStride };
}

function childOf(parent: Place, type: Type, step: Step): Place {
  if (parent.heap === 'buffer') return bufferChild(parent, type, step);
  if (type.kind === 'struct') return shifted(parent, fieldOffset(type, Number(step)));
  return advanced(parent, step, cellCount(childType(type, 0)));
}

/** Code for the number of an array's elements. A bound buffer has room for at least one. */
export function lengthOf(cx: Context, array: Value): string {
  const place = placeOf(cx, array);
  if (place.heap !== 'buffer' || childCount(array.type) > 0) return String(childCount(array.type));
  return `((B[${place.binding}].byteLength-${place.offset})/${place.layout.arrayStride}|0)`;
}

function clampedIndex(cx: Context, array: Value, index: Value): Step {
  const count = childCount(array.type);
  const [atom] = atomsOf(cx, index);
  const length = lengthOf(cx, array);
  cx.fault = `${atom}<0||${atom}>=${length}`;
  if (index.op === 'const' && count > 0) return Math.min(Math.max(Number(index.data[0]), 0), count - 1);
  return define(cx, `${atom}<0?0:${atom}<${length}?${atom}:${length}-1`);
}

export function writePlace(cx: Context, step: Value): void {
  const [parent, index] = step.args;
  const which = step.op === 'field' ? step.data : clampedIndex(cx, parent, index);
  cx.places.set(step, childOf(placeOf(cx, parent), parent.type, which));
}

function viewCall(verb: string, { binding, index, offset }: BufferAddress, type: Type): string {
  return `B[${binding}].${verb}${VIEW_TYPES[scalarName(type)]}(${index && `${index}+`}${offset}`;
}

/** Visits the scalars of a part of a block, with those of `inMemory`. It writes a loop for a long array. */
function forEachScalar(
  cx: Context,
  place: BufferAddress,
  type: Type,
  inMemory: Address,
  visit: (place: BufferAddress, type: Type, inMemory: Address) => void,
): void {
  const visitChild = (step: Step): void => {
    const child = childType(type, typeof step === 'number' ? step : 0);
    const next =
      type.kind === 'struct'
        ? shifted(inMemory, fieldOffset(type, Number(step)))
        : advanced(inMemory, step, cellCount(child));
    forEachScalar(cx, bufferChild(place, type, step), child, next, visit);
  };
  if (type.kind === 'scalar') visit(place, type, inMemory);
  else if (type.kind === 'array' && isLarge(type)) {
    const counter = freshName(cx, 'i');
    emit(cx, `for(let ${counter}=0;${counter}<${type.length};${counter}++){`);
    visitChild(counter);
    emit(cx, '}');
  } else times(childCount(type), visitChild);
}

function bufferScalar(place: BufferAddress, type: Type): string {
  return `${viewCall('get', place, type)},true)${scalarName(type) === 'bool' ? '?1:0' : ''}`;
}

export function load(cx: Context, place: Place, type: Type): Held {
  if (place.heap !== 'buffer') return read(cx, place, type);
  if (type.kind === 'scalar') return [define(cx, bufferScalar(place, type))];
  const copy = allocate(cx, cellCount(type));
  forEachScalar(cx, place, type, copy, (from, scalar, to) =>
    emit(cx, `${cell(cx, to)}=${bufferScalar(from, scalar)};`),
  );
  return isLarge(type) ? copy : readAtoms(cx, copy, type);
}

/** Code to put before a statement that others could see the effect of. A helper invocation has none. */
export function unlessHelper(cx: Context): string {
  return cx.shader.stage === 'fragment' ? `if(!${laneCell(cx, LANE.isHelper)})` : '';
}

export function store(cx: Context, place: Place, held: Held, type: Type): void {
  const storeScalar = (to: BufferAddress, scalar: Type, atom: Atom): void =>
    emit(cx, `${unlessHelper(cx)}${viewCall('set', to, scalar)},${atom},true);`);
  if (place.heap !== 'buffer') write(cx, place, held, type);
  else if (isInMemory(held))
    forEachScalar(cx, place, type, held, (to, scalar, from) => storeScalar(to, scalar, cell(cx, from)));
  else
    forEachScalar(cx, place, type, { heap: 'M', offset: 0, index: '' }, (to, scalar, at) =>
      storeScalar(to, scalar, held[at.offset]),
    );
}

export function writeStore(cx: Context, { args: [target, value], data: components }: Store): void {
  const place = placeOf(cx, target);
  const held = isNumeric(value.type)
    ? narrowed(cx, atomsOf(cx, value), value.type, target.precision)
    : heldOf(cx, value);
  if (!components) store(cx, place, held, value.type);
  const scalar = childType(target.type, 0);
  for (const [i, component] of (components ?? []).entries())
    store(cx, childOf(place, target.type, component), partOf(cx, held, i, scalar), scalar);
}
