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
  SCALARS,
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
  /** With scalars of under 32 bits, `start` can have a fraction, and the running shader can add bytes too. */
  readonly byteShift?: Value;
  /** In bytes, from one component to the next in a column of a row-major matrix. */
  readonly spacing?: number;
}

/** Between the scalars of 32 bits. */
export function reinterpret(b: Builder, value: Value, to: NumericType['scalar']): Value {
  const from = numericTypeOf(value).scalar;
  if (from === to) return value;
  if (from === 'float') return b.op(to === 'int' ? 'floatBitsToInt' : 'floatBitsToUint', value);
  return to === 'float' ? b.op(from === 'int' ? 'intBitsToFloat' : 'uintBitsToFloat', value) : b.convert(value, to);
}

/** Loads scalars of 32 bits, which is all that a block of loose uniforms needs. */
export class WordAccess {
  constructor(
    readonly b: Builder,
    readonly words: Value,
  ) {}

  step(view: View, index: number | Value): View {
    const { type, layout } = view;
    if (type.kind === 'struct' && typeof index === 'number') {
      const field = layout.fields[index];
      return { ...view, type: type.fields[index].type, layout: field.layout, start: view.start + field.offset / WORD };
    }
    const inner = { ...view, type: childType(type, 0), layout: layout.element ?? layout };
    let stride = layout.arrayStride;
    if (type.kind === 'matrix' && !layout.rowMajor) stride = layout.matrixStride;
    else if (type.kind !== 'array') {
      stride = view.spacing ?? SCALARS[numericTypeOf(view).scalar].width / 8;
      if (type.kind === 'matrix') inner.spacing = layout.matrixStride;
    }
    if (typeof index === 'number') inner.start += (index * stride) / WORD;
    else if (stride % WORD === 0) inner.shift = this.advance(view.shift, index, stride / WORD);
    else inner.byteShift = this.advance(view.byteShift, index, stride);
    return inner;
  }

  private advance(from: Value | undefined, index: Value, stride: number): Value {
    const { b } = this;
    const count = b.convert(index, 'uint');
    const distance = stride === 1 ? count : b.op('mul', count, b.uint(stride));
    return from ? b.op('add', from, distance) : distance;
  }

  /** Of a scalar. In a uniform buffer the words come in fours, since its arrays have a stride of 16. */
  word({ start, shift }: Pick<View, 'start' | 'shift'>): Value {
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

  /** What stands for an instruction whose first operand is the place of `view`. */
  lower(view: View, _instruction: Value): Value | null {
    return this.load(view);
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

/** Gives the variable that stands for all of `views`, for the caller to declare in their place. */
export function lowerToWords(
  shader: NirShader,
  views: readonly NirVariable[],
  kind: NumericType['scalar'] = 'uint',
  open = (b: Builder, words: Value): WordAccess => new WordAccess(b, words),
): NirVariable {
  const words = declareWords(views, kind);
  const layouts = new Map(views.map((view) => [view, blockLayout(view)]));
  rewriteShader(shader, (instruction, b) => {
    const [place] = instruction.args;
    const layout = place && isPlace(place) && layouts.get(rootVariable(place));
    if (!layout) return undefined;
    // The steps to a place are taken again at each use, as a sum.
    if (isPlace(instruction)) return null;
    const steps = pathOf(place);
    const block = followSteps(b, words.place, steps.splice(0, words.type.kind === 'array' ? 1 : 0));
    const access = open(b, b.field(block, 0));
    let view: View = { type: withoutArrays(rootVariable(place).type), layout, start: 0 };
    for (const step of steps) {
      let index = step.op === 'field' ? step.data : step.args[1];
      if (typeof index !== 'number' && index.op === 'const') index = Number(index.data[0]);
      // WebGL keeps an index within its array, of which the target now knows nothing.
      if (typeof index !== 'number' && isForWeb(shader.language))
        index = b.op('clamp', b.convert(index, 'int'), b.int(0), b.int(childCount(view.type) - 1));
      view = access.step(view, index);
    }
    return access.lower(view, instruction);
  });
  return words;
}
