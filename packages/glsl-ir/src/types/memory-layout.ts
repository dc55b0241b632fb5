/** Where the parts of a block lie in a buffer: OpenGL 4.6 section 7.6.2.2, "Standard Uniform Block Layout", and GL_EXT_scalar_block_layout. */
import { UVEC2 } from './builtin-types';
import { isHandle } from './handles';
import type { Qualifiers } from './qualifiers';
import { UNSET } from './qualifiers';
import { SCALARS } from './scalars';
import { type ArrayType, isNumeric, type NumericType, type StructType, type Type, withoutArrays } from './type';

export type MemoryPacking = 'std140' | 'std430' | 'scalar';

export interface FieldLayout {
  readonly offset: number;
  readonly layout: MemoryLayout;
}

/** All in bytes. A stride that does not apply is 0. */
export interface MemoryLayout {
  /** With the padding at the end of an array or a struct, which `scalar` lacks. An unsized array takes none. */
  readonly size: number;
  readonly alignment: number;
  readonly arrayStride: number;
  /** Of a matrix, or of the matrices in an array of them. So is `rowMajor`. */
  readonly matrixStride: number;
  readonly rowMajor: boolean;
  readonly element: MemoryLayout | null;
  readonly fields: readonly FieldLayout[];
}

export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

/** std140 aligns every array, matrix and struct as it does a `vec4`. */
function aggregateAlignment(alignment: number, packing: MemoryPacking): number {
  return packing === 'std140' ? Math.max(alignment, 16) : alignment;
}

const NO_FIELDS: readonly FieldLayout[] = [];

/** Of what is neither a matrix nor an array. */
function plainLayout(size: number, alignment: number, fields = NO_FIELDS): MemoryLayout {
  return { size, alignment, arrayStride: 0, matrixStride: 0, rowMajor: false, element: null, fields };
}

function layOutNumeric(type: NumericType, packing: MemoryPacking, rowMajor: boolean): MemoryLayout {
  const scalarSize = SCALARS[type.scalar].width / 8;
  const isMatrix = type.kind === 'matrix';
  const width = isMatrix && rowMajor ? type.columns : type.rows;
  const alignment = packing === 'scalar' ? scalarSize : scalarSize * (width === 3 ? 4 : width);
  if (!isMatrix) return plainLayout(scalarSize * width, alignment);
  const matrixAlignment = aggregateAlignment(alignment, packing);
  const stride = roundUp(scalarSize * width, matrixAlignment);
  return {
    size: stride * (rowMajor ? type.rows : type.columns),
    alignment: matrixAlignment,
    arrayStride: 0,
    matrixStride: stride,
    rowMajor,
    element: null,
    fields: NO_FIELDS,
  };
}

function layOutArray(type: ArrayType, packing: MemoryPacking, rowMajor: boolean): MemoryLayout {
  const element = layOut(type.element, packing, rowMajor);
  const alignment = aggregateAlignment(element.alignment, packing);
  const arrayStride = roundUp(element.size, alignment);
  const unpadded = packing === 'scalar' && type.length > 0 ? arrayStride - element.size : 0;
  return {
    size: arrayStride * type.length - unpadded,
    alignment,
    arrayStride,
    matrixStride: element.matrixStride,
    rowMajor: element.rowMajor,
    element,
    fields: NO_FIELDS,
  };
}

function layOutStruct(type: StructType, packing: MemoryPacking, rowMajor: boolean): MemoryLayout {
  const fields: FieldLayout[] = [];
  let alignment = aggregateAlignment(1, packing);
  let next = 0;
  let end = 0;
  for (const { type: fieldType, qualifiers } of type.fields) {
    const layout = layOut(fieldType, packing, qualifiers.rowMajor || (rowMajor && !type.isBlock));
    // GLSL 4.60 section 4.4.5: `offset` moves the start, which `align` then rounds up.
    const start = qualifiers.offset === UNSET ? next : qualifiers.offset;
    const offset = roundUp(start, Math.max(layout.alignment, qualifiers.align));
    fields.push({ offset, layout });
    alignment = Math.max(alignment, layout.alignment);
    next = offset + layout.size;
    // Vulkan lets explicit offsets come in any order.
    end = Math.max(end, next);
  }
  return plainLayout(packing === 'scalar' ? end : roundUp(end, alignment), alignment, fields);
}

/** `rowMajor` covers the matrices in `type`, except in a block, where each member has its own say. */
export function layOut(type: Type, packing: MemoryPacking, rowMajor = false): MemoryLayout {
  if (isNumeric(type)) return layOutNumeric(type, packing, rowMajor);
  if (type.kind === 'array') return layOutArray(type, packing, rowMajor);
  if (isHandle(type)) return layOutNumeric(UVEC2, packing, false);
  if (type.kind === 'struct') return layOutStruct(type, packing, rowMajor);
  if (type.kind === 'reference') return plainLayout(8, 8);
  return plainLayout(0, 4);
}

/** The layout of one instance of a uniform or buffer block. `shared` and `packed` are laid out as std140. */
export function blockLayout({
  type,
  qualifiers,
}: {
  readonly type: Type;
  readonly qualifiers: Pick<Qualifiers, 'packing'>;
}): MemoryLayout {
  const { packing } = qualifiers;
  return layOut(withoutArrays(type), packing === 'shared' || packing === 'packed' ? 'std140' : packing);
}

/** The size of a block, with one element of a runtime-sized array. */
export function leastSize({ size, fields }: MemoryLayout): number {
  const last = fields.at(-1);
  return last?.layout.size === 0 ? Math.max(size, last.offset + last.layout.arrayStride) : size;
}
