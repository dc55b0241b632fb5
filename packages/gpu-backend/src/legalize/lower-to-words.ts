/** Turns blocks whose layout a target cannot declare into an array of 32-bit words. Each access works out its own offset. */

import { highestOf, NO_POSITION, times } from '@tepui/base';
import {
  arrayOf,
  blockLayout,
  childCount,
  childType,
  createField,
  leastSize,
  type MemoryLayout,
  type NumericType,
  numericType,
  numericTypeOf,
  structOf,
  type Type,
  UVEC4,
  withBase,
  withoutArrays,
} from '@tepui/glsl-ir';
import { isForWeb } from '@tepui/glsl-parser';
import {
  type Builder,
  copyVariable,
  isPlace,
  type NirShader,
  type NirVariable,
  pathOf,
  retypeVariable,
  rewriteShader,
  rootVariable,
  type Value,
} from '@tepui/nir';
import { followSteps } from './rewrite-places';

export const WORD = 4;

/** A place in a block, as the words that it takes. */
export interface View {
  readonly type: Type;
  readonly layout: MemoryLayout;
  /** In words: `start` plus `shift`, which is the part that only the running shader knows. */
  readonly start: number;
  readonly shift?: Value;
  /** In words, from one component of a vector to the next. More than 1 in a row-major matrix. */
  readonly spacing: number;
}

export function reinterpret(b: Builder, value: Value, to: NumericType['scalar']): Value {
  const from = numericTypeOf(value).scalar;
  if (from === to) return value;
  // Each scalar is one word here, or will be refused. Another width needs more than a change of type.
  if (from === 'float') return b.op(to === 'int' ? 'floatBitsToInt' : 'floatBitsToUint', value);
  return to === 'float' ? b.op(from === 'int' ? 'intBitsToFloat' : 'uintBitsToFloat', value) : b.convert(value, to);
}

export class WordAccess {
  constructor(
    readonly b: Builder,
    readonly words: Value,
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
}

function declareWords(views: readonly NirVariable[], kind: NumericType['scalar']): NirVariable {
  const [first] = views;
  const size = highestOf(views, (view) => leastSize(blockLayout(view)));
  const type = first.mode === 'uniform' ? arrayOf(UVEC4, Math.ceil(size / 16)) : arrayOf(numericType(kind), 0);
  const name = views.map((view) => withoutArrays(view.type).name).join('_');
  const words = copyVariable(first);
  words.name = '';
  words.qualifiers = { ...first.qualifiers, packing: 'std430' };
  retypeVariable(words, withBase(first.type, structOf(name, [createField('words', type)], NO_POSITION, true)));
  return words;
}

/** What a storage buffer needs beside loads. */
export interface StorageWords {
  readonly kind: NumericType['scalar'];
  lower(access: WordAccess, view: View, instruction: Value): Value | null;
}

/** Gives the variable that stands for all of `views`, for the caller to declare in their place. */
export function lowerToWords(shader: NirShader, views: readonly NirVariable[], storage?: StorageWords): NirVariable {
  const words = declareWords(views, storage?.kind ?? 'uint');
  const layouts = new Map(views.map((view) => [view, blockLayout(view)]));
  rewriteShader(shader, (instruction, b) => {
    const [place] = instruction.args;
    const layout = place && isPlace(place) && layouts.get(rootVariable(place));
    if (!layout) return undefined;
    // The steps to a place are taken again at each use, as a sum.
    if (isPlace(instruction)) return null;
    const steps = pathOf(place);
    const block = followSteps(b, words.place, steps.splice(0, words.type.kind === 'array' ? 1 : 0));
    const access = new WordAccess(b, b.field(block, 0));
    let view: View = { type: withoutArrays(rootVariable(place).type), layout, start: 0, spacing: 1 };
    for (const step of steps) {
      let index = step.op === 'field' ? step.data : step.args[1];
      if (typeof index !== 'number' && index.op === 'const') index = Number(index.data[0]);
      // WebGL keeps an index within its array, of which the target now knows nothing.
      if (typeof index !== 'number' && isForWeb(shader.language))
        index = b.op('clamp', b.convert(index, 'int'), b.int(0), b.int(childCount(view.type) - 1));
      view = access.step(view, index);
    }
    return instruction.op === 'load' ? access.load(view) : storage?.lower(access, view, instruction);
  });
  return words;
}
