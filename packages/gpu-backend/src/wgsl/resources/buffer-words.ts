/** Any access to a buffer that is declared as 32-bit words, with each scalar at the byte where the host has it. */

import { appendTo, times } from '@tepui/base';
import {
  childCount,
  INT,
  isScalarOrVector,
  type NumericType,
  numericType,
  numericTypeOf,
  SCALARS,
  UINT,
  UVEC2,
  VOID,
} from '@tepui/glsl-ir';
import {
  Builder,
  createNirFunction,
  createParam,
  filledConst,
  forEachAccess,
  type NirFunction,
  type NirVariable,
  pathOf,
  rootVariable,
  type Value,
} from '@tepui/nir';
import { lowerToWords, reinterpret, type View, WORD, WordAccess } from '../../legalize/lower-to-words';
import { native, slice } from '../code/build';
import { updateWord } from '../code/update-word';
import { type Module, refuse } from '../module';
import { hasHalves, isHalf } from '../scalars/halves';

const widthOf = (view: View): number => SCALARS[numericTypeOf(view).scalar].width;

/** A scalar to store, and where. */
interface Piece {
  readonly view: View;
  readonly value: Value;
}

class BufferWords extends WordAccess {
  constructor(
    b: Builder,
    words: Value,
    private readonly hasHalves: boolean,
    private readonly storePart: (word: Value, mask: Value, bits: Value) => void,
  ) {
    super(b, words);
  }

  override lower(view: View, instruction: Value): Value | null {
    if (instruction.op === 'load') return this.load(view);
    if (instruction.op === 'arrayLength') return this.length(view);
    if (instruction.op !== 'store') return this.atomic(view, instruction);
    this.store(view, instruction.args[1], instruction.data);
    return null;
  }

  /** The word that has the scalar, and its first bit there. */
  private locate({ start, shift, byteShift }: View): { word: Value; bit: Value } {
    const { b } = this;
    if (!byteShift) return { word: this.word({ start: Math.floor(start), shift }), bit: b.uint((start % 1) * 32) };
    const byte = start === 0 ? byteShift : b.op('add', byteShift, b.uint(start * WORD));
    const index = b.op('shr', byte, b.uint(2));
    return {
      word: this.word({ start: 0, shift: shift ? b.op('add', shift, index) : index }),
      bit: b.op('mul', b.op('bitAnd', byte, b.uint(3)), b.uint(8)),
    };
  }

  private read(word: Value): Value {
    return this.b.convert(this.b.load(word), 'uint');
  }

  private write(word: Value, value: Value): void {
    this.b.store(word, reinterpret(this.b, value, numericTypeOf(word).scalar));
  }

  private wordsOfLong(view: View): Value[] {
    return times(2, (i) => this.word({ ...view, start: view.start + i }));
  }

  override load(view: View): Value {
    const { b } = this;
    const { type } = view;
    if (type.kind !== 'scalar' || widthOf(view) === 32) return super.load(view);
    if (widthOf(view) === 64) {
      const words = this.wordsOfLong(view).map((word) => this.read(word));
      return b.typed('reinterpret', type, [b.construct(UVEC2, words)]);
    }
    const { word, bit } = this.locate(view);
    const bits = b.op('shr', this.read(word), bit);
    return b.convert(isHalf(type) ? b.extract(b.op('unpackHalf2x16', bits), 0) : bits, type.scalar);
  }

  private piecesOf(view: View, value: Value, components: readonly number[] | null): Piece[] {
    const { b } = this;
    if (view.type.kind === 'scalar') return [{ view, value }];
    return (components ?? times(childCount(view.type), (i) => i)).flatMap((part, i) =>
      this.piecesOf(
        this.step(view, part),
        isScalarOrVector(value.type) ? slice(b, value, i, 1) : b.extract(value, i),
        null,
      ),
    );
  }

  /** Packing rounds, so a float that was converted only to be stored need not be rounded before. */
  private asFloats(halves: Value): Value {
    return this.b.convert(halves.op === 'convert' ? halves.args[0] : halves, 'float');
  }

  private store(view: View, given: Value, components: readonly number[] | null): void {
    const { b } = this;
    const value = isHalf(given.type) && !this.hasHalves ? this.asFloats(given) : given;
    const pieces = this.piecesOf(view, value, components);
    if (widthOf(view) < 32) this.storeNarrow(pieces);
    else if (widthOf(view) === 32) for (const piece of pieces) this.write(this.word(piece.view), piece.value);
    else
      for (const piece of pieces) {
        const pair = b.typed('reinterpret', UVEC2, [piece.value]);
        for (const [i, word] of this.wordsOfLong(piece.view).entries()) this.write(word, b.extract(pair, i));
      }
  }

  /** The scalars side by side, from the lowest bit on. */
  private pack(run: readonly Piece[]): Value {
    const { b } = this;
    const [{ view, value: first }] = run;
    if (isHalf(view.type)) {
      const second = run.at(1)?.value ?? filledConst(first.type, 0);
      const pair = b.construct(numericType(numericTypeOf(first).scalar, 2), [first, second]);
      return this.hasHalves ? native(b, 'bitcast<u32>', UINT, pair) : b.op('packHalf2x16', pair);
    }
    const unsigned = widthOf(view) === 8 ? 'uint8_t' : 'uint16_t';
    return run
      .map(({ value }, i) => b.op('shl', b.convert(b.convert(value, unsigned), 'uint'), b.uint(i * widthOf(view))))
      .reduce((all, next) => b.op('bitOr', all, next));
  }

  private storeNarrow(pieces: readonly Piece[]): void {
    const { b } = this;
    const width = widthOf(pieces[0].view);
    const runs = new Map<number, Piece[]>();
    let [run, end] = [0, Number.NaN];
    for (const piece of pieces.toSorted((x, y) => x.view.start - y.view.start)) {
      const { start, byteShift } = piece.view;
      if (byteShift || start !== end || start % 1 === 0) run++;
      appendTo(runs, run, piece);
      end = start + width / 32;
    }
    for (const neighbours of runs.values()) {
      const { word, bit } = this.locate(neighbours[0].view);
      const [bits, count] = [this.pack(neighbours), neighbours.length * width];
      if (count === 32) this.write(word, bits);
      else this.storePart(word, b.op('shl', b.uint(2 ** count - 1), bit), b.op('shl', bits, bit));
    }
  }

  private length({ type, start, layout: { arrayStride } }: View): Value {
    const { b } = this;
    if (childCount(type) > 0) return b.int(childCount(type));
    const words = b.typed('arrayLength', INT, [this.words]);
    if (start % 1 === 0 && arrayStride % WORD === 0)
      return b.op('div', b.op('sub', words, b.int(start)), b.int(arrayStride / WORD));
    const bytes = b.op('sub', b.op('mul', b.convert(words, 'uint'), b.uint(WORD)), b.uint(start * WORD));
    return b.convert(b.op('div', bytes, b.uint(arrayStride)), 'int');
  }

  private atomic(view: View, instruction: Value): Value | null {
    const { b } = this;
    const { args, type } = instruction;
    const word = this.word(view);
    const operands = args.slice(1).map((arg) => reinterpret(b, arg, numericTypeOf(word).scalar));
    const result = b.copy(instruction, [word, ...operands]);
    if (type.kind === 'void') return null;
    result.type = word.type;
    return reinterpret(b, result, numericTypeOf({ type }).scalar);
  }
}

/**
 * Another invocation may be storing to the rest of a word, so a part of one is replaced atomically. The function takes
 * the indices that lead to a word like this one, a mask, and the bits to put under it.
 */
function addPartialStore({ shader }: Module, word: Value): NirFunction {
  const [mask, bits] = [createParam('mask', UINT), createParam('bits', UINT)];
  const fn = createNirFunction('storeInWord', VOID, []);
  const b = new Builder(fn);
  const place = pathOf(word).reduce((parent: Value, step) => {
    if (step.op === 'field') return b.follow(parent, step);
    const index = createParam('index', UINT);
    fn.params.push(index);
    return b.element(parent, index);
  }, rootVariable(word).place);
  fn.params.push(mask, bits);
  updateWord(b, place, word.type, (old) => {
    const kept = b.op('bitAnd', b.convert(old, 'uint'), b.op('bitNot', mask));
    return b.convert(b.op('bitOr', kept, bits), numericTypeOf(word).scalar);
  });
  b.jump('return');
  shader.functions.unshift(fn);
  return fn;
}

/** Of the atomic functions, only these two tell signed from unsigned. */
function wordKind(module: Module, views: readonly NirVariable[]): NumericType['scalar'] {
  let kind: NumericType['scalar'] | undefined;
  forEachAccess(module.shader, (variable, user) => {
    if ((user.op !== 'atomicMin' && user.op !== 'atomicMax') || !views.includes(variable)) return;
    const { scalar } = numericTypeOf(user);
    kind ??= scalar;
    if (kind === scalar) return;
    const blocks = views.length > 1 ? 'blocks on one binding' : 'a block with scalars of other widths';
    const message = `${blocks} cannot use 'atomicMin' or 'atomicMax' on both 'int' and 'uint' in WGSL`;
    refuse(module.context, 'unsupported-aliased-atomic', message, user.pos);
  });
  return kind ?? 'uint';
}

/** Gives the variable that stands for all of `views`, for the caller to declare in their place. */
export function useWords(module: Module, views: readonly NirVariable[]): NirVariable {
  let partialStore: NirFunction | undefined;
  const open = (b: Builder, words: Value): WordAccess =>
    new BufferWords(b, words, hasHalves(module), (word, mask, bits) => {
      partialStore ??= addPartialStore(module, word);
      const indices = pathOf(word).flatMap(({ op, args }) => (op === 'element' ? b.convert(args[1], 'uint') : []));
      b.call(partialStore, [...indices, mask, bits]);
    });
  return lowerToWords(module.shader, views, wordKind(module, views), open);
}
