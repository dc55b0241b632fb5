/** GL's seven modes, and how each becomes a plain list of primitives: OpenGL ES 3.0 section 2.7.1. */
import { USAGE } from './arena';
import type { DrawMode, Geometry, IndexArray } from './call';
import { checkCount } from './columns';

export interface Mode {
  /** Of a primitive. */
  readonly vertices: 1 | 2 | 3;
  readonly joins: 'list' | 'strip' | 'fan' | 'loop';
  /** WebGPU's own, if it has one. */
  readonly topology?: GPUPrimitiveTopology;
  readonly listTopology: GPUPrimitiveTopology;
}

const MODES: Readonly<Record<DrawMode, Mode>> = {
  points: { vertices: 1, joins: 'list', topology: 'point-list', listTopology: 'point-list' },
  lines: { vertices: 2, joins: 'list', topology: 'line-list', listTopology: 'line-list' },
  'line-strip': { vertices: 2, joins: 'strip', topology: 'line-strip', listTopology: 'line-list' },
  'line-loop': { vertices: 2, joins: 'loop', listTopology: 'line-list' },
  triangles: { vertices: 3, joins: 'list', topology: 'triangle-list', listTopology: 'triangle-list' },
  'triangle-strip': { vertices: 3, joins: 'strip', topology: 'triangle-strip', listTopology: 'triangle-list' },
  'triangle-fan': { vertices: 3, joins: 'fan', listTopology: 'triangle-list' },
};

export const INDEX_SIZES: Readonly<Record<IndexArray['format'], number>> = { uint8: 1, uint16: 2, uint32: 4 };

export function modeOf(name: DrawMode): Mode {
  if (Object.hasOwn(MODES, name)) return MODES[name];
  throw new TypeError(`the mode must be one of ${Object.keys(MODES).join(', ')}, not ${name}`);
}

function indexCount(indices: NonNullable<Geometry['indices']>): number {
  if (ArrayBuffer.isView(indices)) {
    if (/^\[object Uint(8|16|32)Array]$/.test(Object.prototype.toString.call(indices))) return indices.length;
  } else if (INDEX_SIZES[indices.format] && indices.buffer) {
    const { buffer, format, offset = 0 } = indices;
    checkCount(offset / INDEX_SIZES[format], 'the offset of the indices, divided by the size of one,');
    return Math.floor((buffer.size - offset) / INDEX_SIZES[format]);
  }
  throw new TypeError("'indices' takes an unsigned typed array, or { buffer, format } with uint8, uint16 or uint32");
}

export function checkGeometry({ first = 0, count, instances = 1, indices }: Geometry): void {
  checkCount(count, "'count'");
  checkCount(first, "'first'");
  checkCount(instances, "'instances'");
  if (indices && first + count > indexCount(indices))
    throw new RangeError(`the call reads ${first + count} of 'indices', and there are ${indexCount(indices)}`);
}

/** No list is longer than this. */
export function longestList({ vertices, joins }: Mode, count: number): number {
  return joins === 'list' ? count : vertices * count;
}

/**
 * Lists the primitives of `indices`, or of the vertices from 0. With `lastFirst`, each starts with GL's provoking
 * vertex and keeps its winding. `rewrite-indices.ts` does the same on the GPU.
 */
export function listPrimitives(
  mode: Mode,
  lastFirst: boolean,
  count: number,
  indices?: Uint8Array | Uint16Array | Uint32Array,
): Uint32Array<ArrayBuffer> {
  const { vertices, joins } = mode;
  const list = new Uint32Array(longestList(mode, count));
  const restart = indices ? 256 ** indices.BYTES_PER_ELEMENT - 1 : -1;
  let length = 0;
  const add = (a: number, b?: number, c?: number): void => {
    list[length++] = indices ? indices[a] : a;
    if (b !== undefined) add(b, c);
  };
  const line = (a: number, b: number): void => (lastFirst ? add(b, a) : add(a, b));
  for (let i = 0, start = 0; i < count; i++) {
    const run = i - start + 1;
    if (indices?.[i] === restart) start = i + 1;
    else if (run < vertices || (joins === 'list' && run % vertices !== 0)) continue;
    else if (vertices === 1) add(i);
    else if (vertices === 2) {
      line(i - 1, i);
      if (joins === 'loop' && (i + 1 === count || indices?.[i + 1] === restart)) line(i, start);
    } else if (joins === 'fan' || (joins === 'strip' && run % 2 === 0)) {
      const [a, b] = joins === 'fan' ? [start, i - 1] : [i - 1, i - 2];
      if (lastFirst) add(i, a, b);
      else add(b, i, a);
    } else if (lastFirst) add(i, i - 2, i - 1);
    else add(i - 2, i - 1, i);
  }
  return list.subarray(0, length);
}

/** For draws without indices. Bar a loop's, each mode's list starts every longer one, so one buffer serves all counts. */
export class SharedLists {
  private readonly lists = new Map<Mode, { buffer: GPUBuffer; count: number }>();
  private readonly outgrown: GPUBuffer[] = [];

  constructor(
    private readonly device: GPUDevice,
    private readonly lastFirst: boolean,
  ) {}

  bufferFor(mode: Mode, least: number): GPUBuffer {
    const known = this.lists.get(mode);
    if (known && known.count >= least) return known.buffer;
    if (known) this.outgrown.push(known.buffer);
    const count = Math.max(least, 2 * (known?.count ?? 32));
    const list = listPrimitives(mode, this.lastFirst, count);
    const buffer = this.device.createBuffer({ size: list.byteLength, usage: USAGE.INDEX | USAGE.COPY_DST });
    this.device.queue.writeBuffer(buffer, 0, list);
    this.lists.set(mode, { buffer, count });
    return buffer;
  }

  static lengthFor({ vertices, joins }: Mode, count: number): number {
    return vertices * (joins === 'list' ? Math.floor(count / vertices) : Math.max(count - vertices + 1, 0));
  }

  reset(): void {
    for (const buffer of this.outgrown.splice(0)) buffer.destroy();
  }

  destroy(): void {
    for (const { buffer } of this.lists.values()) buffer.destroy();
    this.lists.clear();
    this.reset();
  }
}
