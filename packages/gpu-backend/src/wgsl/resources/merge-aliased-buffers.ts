/**
 * Blocks that share a binding are views of one buffer, and WGSL can declare a binding only once. Views that are alike
 * become one variable. Otherwise the buffer is an array of 32-bit words, and each access works out its own offset.
 */

import { appendTo, times } from '@tepui/base';
import {
  blockLayout,
  childCount,
  isScalarOrVector,
  type NumericType,
  numericType,
  numericTypeOf,
  sameType,
  type Type,
  withoutArrays,
} from '@tepui/glsl-ir';
import { forEachAccess, type NirVariable, type Value } from '@tepui/nir';
import type { Resource } from '../../layout/resource';
import { lowerToWords, reinterpret, type View, WORD, type WordAccess } from '../../legalize/lower-to-words';
import { followSteps, rewritePlaces } from '../../legalize/rewrite-places';
import { slice } from '../code/build';
import { type Module, refuse } from '../module';

function store(access: WordAccess, view: View, value: Value, components: readonly number[] | null): void {
  const { b } = access;
  if (view.type.kind === 'scalar') {
    const word = access.word(view);
    b.store(word, reinterpret(b, value, numericTypeOf(word).scalar));
    return;
  }
  const parts = components ?? times(childCount(view.type), (i) => i);
  for (const [i, part] of parts.entries())
    store(
      access,
      access.step(view, part),
      isScalarOrVector(value.type) ? slice(b, value, i, 1) : b.extract(value, i),
      null,
    );
}

function length({ b, words }: WordAccess, view: View): Value {
  if (childCount(view.type) > 0) return b.int(childCount(view.type));
  const all = b.typed('arrayLength', numericType('int'), [words]);
  return b.op('div', b.op('sub', all, b.int(view.start)), b.int(view.layout.arrayStride / WORD));
}

function atomic(access: WordAccess, view: View, instruction: Value): Value | null {
  const { b } = access;
  const { args, type } = instruction;
  const word = access.word(view);
  const operands = args.slice(1).map((arg) => reinterpret(b, arg, numericTypeOf(word).scalar));
  const result = b.copy(instruction, [word, ...operands]);
  if (type.kind === 'void') return null;
  result.type = word.type;
  return reinterpret(b, result, numericTypeOf({ type }).scalar);
}

function lowerStorageAccess(access: WordAccess, view: View, instruction: Value): Value | null {
  if (instruction.op === 'arrayLength') return length(access, view);
  if (instruction.op !== 'store') return atomic(access, view, instruction);
  store(access, view, instruction.args[1], instruction.data);
  return null;
}

/** Of the atomic functions, only these two tell signed from unsigned. */
function wordKind(module: Module, views: readonly NirVariable[]): NumericType['scalar'] {
  let kind: NumericType['scalar'] | undefined;
  forEachAccess(module.shader, (variable, user) => {
    if ((user.op !== 'atomicMin' && user.op !== 'atomicMax') || !views.includes(variable)) return;
    const { scalar } = numericTypeOf(user);
    kind ??= scalar;
    if (kind === scalar) return;
    const message = "blocks on one binding cannot use 'atomicMin' or 'atomicMax' on both 'int' and 'uint' in WGSL";
    refuse(module.context, 'unsupported-aliased-atomic', message, user.pos);
  });
  return kind ?? 'uint';
}

function useWords(module: Module, views: readonly NirVariable[]): NirVariable {
  return lowerToWords(module.shader, views, { kind: wordKind(module, views), lower: lowerStorageAccess });
}

/** Whether they have the same members at the same offsets, whatever their names. */
function areAlike(first: NirVariable, other: NirVariable): boolean {
  const typesOf = ({ type }: NirVariable): Type[] => {
    const block = withoutArrays(type);
    return block.kind === 'struct' ? block.fields.map((field) => field.type) : [];
  };
  const [ours, theirs] = [typesOf(first), typesOf(other)];
  return (
    ours.length === theirs.length &&
    ours.every((type, i) => sameType(type, theirs[i])) &&
    JSON.stringify(blockLayout(first)) === JSON.stringify(blockLayout(other))
  );
}

function useFirst(module: Module, [first, ...others]: readonly NirVariable[]): NirVariable {
  const isOther = (variable: NirVariable): boolean => others.includes(variable);
  rewritePlaces(module.shader, isOther, (_, steps, b) => followSteps(b, first.place, steps));
  return first;
}

export function mergeAliasedBuffers(module: Module): void {
  const { shader, context } = module;
  if (!context.layout.buffers.some((buffer) => buffer.aliases)) return;
  const byResource = new Map<Resource, NirVariable[]>();
  for (const variable of shader.globals) {
    const resource = context.resources.get(variable);
    if (resource?.buffers[0]?.aliases) appendTo(byResource, resource, variable);
  }
  for (const [resource, views] of byResource) {
    if (views.length === 1) continue;
    const merged = (views.every((view) => areAlike(views[0], view)) ? useFirst : useWords)(module, views);
    shader.globals = shader.globals.flatMap((item) => (item === views[0] ? merged : views.includes(item) ? [] : item));
    context.resources.set(merged, resource);
  }
}
