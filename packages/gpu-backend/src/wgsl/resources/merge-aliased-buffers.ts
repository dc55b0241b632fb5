/**
 * Blocks that share a binding are views of one buffer, and WGSL can declare a binding only once. Views that are alike
 * become one variable. Otherwise the buffer is an array of 32-bit words, and each access works out its own offset.
 */

import { appendTo, highestOf, NO_POSITION, times } from '@tepui/base';
import {
  arrayOf,
  blockLayout,
  childCount,
  childType,
  createField,
  isScalarOrVector,
  leastSize,
  type MemoryLayout,
  type NumericType,
  numericType,
  numericTypeOf,
  sameType,
  structOf,
  type Type,
  UVEC4,
  withBase,
  withoutArrays,
} from '@tepui/glsl-ir';
import {
  type Builder,
  copyVariable,
  forEachAccess,
  isPlace,
  type NirVariable,
  pathOf,
  retypeVariable,
  rewriteShader,
  rootVariable,
  type Value,
} from '@tepui/nir';
import type { Resource } from '../../layout/resource';
import { followSteps, rewritePlaces } from '../../legalize/rewrite-places';
import { slice } from '../code/build';
import { type Module, refuse } from '../module';

const WORD = 4;

/** A place in a block, as the words that it takes. */
interface View {
  readonly type: Type;
  readonly layout: MemoryLayout;
  /** In words: `start` plus `shift`, which is the part that only the running shader knows. */
  readonly start: number;
  readonly shift?: Value;
  /** In words, from one component of a vector to the next. More than 1 in a row-major matrix. */
  readonly spacing: number;
}

function reinterpret(b: Builder, value: Value, to: NumericType['scalar']): Value {
  const from = numericTypeOf(value).scalar;
  if (from === to) return value;
  if (from === 'float') return b.op(to === 'int' ? 'floatBitsToInt' : 'floatBitsToUint', value);
  return to === 'float' ? b.op(from === 'int' ? 'intBitsToFloat' : 'uintBitsToFloat', value) : b.convert(value, to);
}

class WordAccess {
  constructor(
    private readonly b: Builder,
    private readonly words: Value,
  ) {}

  step(view: View, index: number | Value): View {
    const { b } = this;
    const { type, layout } = view;
    if (type.kind === 'struct' && typeof index === 'number') {
      const field = layout.fields[index];
      return { ...view, type: type.fields[index].type, layout: field.layout, start: view.start + field.offset / WORD };
    }
    const inner = { ...view, type: childType(type, 0), layout: layout.element ?? layout };
    let stride = type.kind === 'array' ? layout.arrayStride / WORD : view.spacing;
    if (type.kind === 'matrix') {
      stride = layout.rowMajor ? 1 : layout.matrixStride / WORD;
      inner.spacing = layout.rowMajor ? layout.matrixStride / WORD : 1;
    }
    if (typeof index === 'number') inner.start += index * stride;
    else {
      const count = b.convert(index, 'uint');
      const distance = stride === 1 ? count : b.op('mul', count, b.uint(stride));
      inner.shift = view.shift ? b.op('add', view.shift, distance) : distance;
    }
    return inner;
  }

  /** Of a scalar. In a uniform buffer the words come in fours, since its arrays have a stride of 16. */
  word({ start, shift }: View): Value {
    const { b, words } = this;
    const isInFours = childType(words.type, 0).kind === 'vector';
    if (!shift) return isInFours ? b.child(b.child(words, start >> 2), start & 3) : b.child(words, start);
    const index = start === 0 ? shift : b.op('add', shift, b.uint(start));
    if (!isInFours) return b.element(words, index);
    return b.element(b.element(words, b.op('shr', index, b.uint(2))), b.op('bitAnd', index, b.uint(3)));
  }

  load(view: View): Value {
    const { b } = this;
    if (view.type.kind === 'scalar') return reinterpret(b, b.load(this.word(view)), view.type.scalar);
    const parts = times(childCount(view.type), (i) => this.load(this.step(view, i)));
    return b.construct(view.type, parts);
  }

  store(view: View, value: Value, components: readonly number[] | null): void {
    const { b } = this;
    if (view.type.kind === 'scalar') {
      const word = this.word(view);
      b.store(word, reinterpret(b, value, numericTypeOf(word).scalar));
      return;
    }
    const parts = components ?? times(childCount(view.type), (i) => i);
    for (const [i, part] of parts.entries())
      this.store(
        this.step(view, part),
        isScalarOrVector(value.type) ? slice(b, value, i, 1) : b.extract(value, i),
        null,
      );
  }

  length(view: View): Value {
    const { b } = this;
    if (childCount(view.type) > 0) return b.int(childCount(view.type));
    const all = b.typed('arrayLength', numericType('int'), [this.words]);
    return b.op('div', b.op('sub', all, b.int(view.start)), b.int(view.layout.arrayStride / WORD));
  }

  atomic(view: View, { op, args, type }: Value): Value {
    const { b } = this;
    const word = this.word(view);
    const operands = args.slice(1).map((arg) => reinterpret(b, arg, numericTypeOf(word).scalar));
    // The caller has seen that it is an atomic function, and those have no `data`.
    const result = b.typed(op as 'atomicAdd', word.type, [word, ...operands]);
    return reinterpret(b, result, numericTypeOf({ type }).scalar);
  }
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
    refuse(module.context, 'aliased-atomic', message, user.pos);
  });
  return kind ?? 'uint';
}

function declareWords(module: Module, views: readonly NirVariable[]): NirVariable {
  const [first] = views;
  const size = highestOf(views, (view) => leastSize(blockLayout(view)));
  const type =
    first.mode === 'uniform' ? arrayOf(UVEC4, Math.ceil(size / 16)) : arrayOf(numericType(wordKind(module, views)), 0);
  const name = views.map((view) => withoutArrays(view.type).name).join('_');
  const words = copyVariable(first);
  words.name = '';
  words.qualifiers = { ...first.qualifiers, packing: 'std430' };
  retypeVariable(words, withBase(first.type, structOf(name, [createField('words', type)], NO_POSITION, true)));
  return words;
}

function lowerToWords(module: Module, views: readonly NirVariable[]): NirVariable {
  const words = declareWords(module, views);
  const layouts = new Map(views.map((view) => [view, blockLayout(view)]));
  rewriteShader(module.shader, (instruction, b) => {
    const [place, value] = instruction.args;
    const layout = place && isPlace(place) && layouts.get(rootVariable(place));
    if (!layout) return undefined;
    // The steps to a place are taken again at each use, as a sum.
    if (isPlace(instruction)) return null;
    const steps = pathOf(place);
    const block = followSteps(b, words.place, steps.splice(0, words.type.kind === 'array' ? 1 : 0));
    const access = new WordAccess(b, b.field(block, 0));
    let view: View = { type: withoutArrays(rootVariable(place).type), layout, start: 0, spacing: 1 };
    for (const step of steps) {
      const index = step.op === 'field' ? step.data : step.args[1];
      view = access.step(view, typeof index !== 'number' && index.op === 'const' ? index.data[0] : index);
    }
    if (instruction.op === 'load') return access.load(view);
    if (instruction.op === 'arrayLength') return access.length(view);
    if (instruction.op !== 'store') return access.atomic(view, instruction);
    access.store(view, value, instruction.data);
    return null;
  });
  return words;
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
    const merged = (views.every((view) => areAlike(views[0], view)) ? useFirst : lowerToWords)(module, views);
    shader.globals = shader.globals.flatMap((item) => (item === views[0] ? merged : views.includes(item) ? [] : item));
    context.resources.set(merged, resource);
  }
}
