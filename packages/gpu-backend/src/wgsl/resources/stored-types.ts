/** Makes WGSL types whose own layout is the one that GLSL gives to a block, so that a host's offsets stay right. */

import { getOrMake, highestOf, NO_POSITION } from '@tepui/base';
import {
  arrayOf,
  createField,
  type MemoryLayout,
  type NumericType,
  numericType,
  numericTypeOf,
  roundUp,
  SCALARS,
  type StructType,
  structOf,
  type Type,
  UINT,
} from '@tepui/glsl-ir';

/** A type with its size and alignment under WGSL section 14.4, "Memory Layout". */
interface Stored {
  readonly type: Type;
  readonly size: number;
  readonly alignment: number;
}

/** The parts of a variable that are stored scalar by scalar. Array elements are all alike. */
export interface ScalarParts {
  /** The members that lead to such a part, by index. */
  readonly members: Map<number, ScalarParts>;
  isAtomic: boolean;
}

function natural(type: NumericType): Stored {
  const bytes = SCALARS[type.scalar].width / 8;
  const alignment = (type.rows === 3 ? 4 : type.rows) * bytes;
  return { type, alignment, size: type.kind === 'matrix' ? alignment * type.columns : type.rows * bytes };
}

function asScalars({ scalar, rows }: NumericType, isAtomic = false): Stored {
  const name = scalar === 'int' ? 'atomic<i32>' : 'atomic<u32>';
  const type: Type = isAtomic ? { kind: 'atomic-counter', name, components: 1, hasOpaque: false } : numericType(scalar);
  const { size } = natural(numericType(scalar));
  return { type: rows > 1 ? arrayOf(type, rows) : type, size: rows * size, alignment: size };
}

export class StoredTypes {
  /** The structs that only give an array's element its stride. */
  readonly wrappers = new Set<Type>();
  /** For each struct whose members have moved, where each of GLSL's is now. */
  readonly positions = new Map<Type, readonly number[]>();
  private readonly made = new Map<string, StructType>();
  private readonly ids = new Map<Type, number>();

  constructor(private readonly memberSizes: Map<StructType, readonly number[]>) {}

  of(type: Type, layout: MemoryLayout, scalars: ScalarParts | undefined): Stored {
    if (type.kind === 'struct') return this.struct(type, layout, scalars);
    if (type.kind === 'array' && layout.element) {
      const element = this.of(type.element, layout.element, scalars);
      const stored = this.array(element, type.length, layout.arrayStride);
      return stored.type.kind === 'array' && stored.type.element === type.element ? { ...stored, type } : stored;
    }
    // In a `scalar` block, a vector lies where WGSL could not put one.
    const isTight = (of: NumericType): boolean => layout.alignment < natural(of).alignment;
    const vector = (of: NumericType): Stored =>
      scalars || isTight(of) ? asScalars(of, scalars?.isAtomic) : natural(of);
    if (type.kind !== 'matrix') return vector(numericTypeOf({ type }));
    const matrix = layout.rowMajor ? numericType(type.scalar, type.columns, type.rows) : type;
    if (!scalars && !isTight(matrix) && natural(matrix).alignment === layout.matrixStride) return natural(matrix);
    return this.array(vector(numericType(type.scalar, matrix.rows)), matrix.columns, layout.matrixStride);
  }

  private array(element: Stored, length: number, stride: number): Stored {
    let { type } = element;
    if (roundUp(element.size, element.alignment) !== stride) {
      const fields = [createField('value', type)];
      type = this.intern(structOf(`Padded_${type.name}`, fields, NO_POSITION), `${type.name} ${stride}`, [stride]);
      this.wrappers.add(type);
    }
    return { type: arrayOf(type, length), size: stride * length, alignment: element.alignment };
  }

  private struct(type: StructType, layout: MemoryLayout, scalars: ScalarParts | undefined): Stored {
    const members = type.fields.map((field, index) => {
      const { offset, layout: inner } = layout.fields[index];
      return { field, index, offset, stored: this.of(field.type, inner, scalars?.members.get(index)) };
    });
    // Explicit offsets can come in any order, and need not start at zero.
    members.sort((a, b) => a.offset - b.offset);
    if (members[0].offset > 0) {
      // Only a half can start within the first word.
      const filler = members[0].offset < 4 ? numericType('float16_t') : UINT;
      members.unshift({ field: createField('unused', filler), index: -1, offset: 0, stored: natural(filler) });
    }
    const alignment = highestOf(members, ({ stored }) => stored.alignment);
    const sizes = members.map(({ offset, stored }, i) => {
      const next = members.at(i + 1);
      if (!next && type.isBlock) return 0;
      const end = next?.offset ?? layout.size;
      return roundUp(offset + stored.size, next?.stored.alignment ?? alignment) === end ? 0 : end - offset;
    });
    const isSame = members.every(({ field, index, stored }, i) => index === i && stored.type === field.type);
    // Sizes do no harm outside buffers, so the first layout that needs nothing else keeps the author's struct.
    if (isSame && (this.memberSizes.get(type) ?? sizes).every((size, i) => size === sizes[i])) {
      this.memberSizes.set(type, sizes);
      return { type, size: layout.size, alignment };
    }
    const fields = members.map(({ field, stored }) => ({ ...field, type: stored.type }));
    const key = [this.idOf(type), ...sizes, ...fields.map((field) => this.keyOf(field.type))].join();
    const copy = this.intern(structOf(type.name, fields, type.pos, type.isBlock), key, sizes);
    const positions: number[] = [];
    for (const [i, { index }] of members.entries()) if (index >= 0) positions[index] = i;
    this.positions.set(copy, positions);
    return { type: copy, size: layout.size, alignment };
  }

  private idOf(type: Type): number {
    return getOrMake(this.ids, type, () => this.ids.size);
  }

  private keyOf(type: Type): string {
    if (type.kind === 'array') return `${this.keyOf(type.element)}[]`;
    return type.kind === 'struct' ? `${this.idOf(type)}` : type.name;
  }

  private intern(type: StructType, key: string, sizes: readonly number[]): StructType {
    const known = getOrMake(this.made, key, () => type);
    this.memberSizes.set(known, sizes);
    return known;
  }
}
