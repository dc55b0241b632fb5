/** Decides how a call's vertices reach a pipeline: which buffers WebGPU reads as they are, and which are rewritten. */
import type { Layout } from '../../layout/layout';
import { optional } from '../named';
import { requireUsage } from './arena';
import type { Geometry } from './call';
import { type Column, type Constant, isArray, sortAttributes } from './columns';
import { Memo } from './memo';
import { type Mode, modeOf } from './primitives';
import { CELL_SIZE } from './rewrite-attributes';

/**
 * A point with a size is a quad, and so an instance. `by-vertex` draws once for each of GL's instances, and so does
 * `by-index`, whose vertices are first put in the order of the indices. `by-instance` is for instances of one point.
 */
export type Quads = 'by-vertex' | 'by-index' | 'by-instance';

/** One vertex buffer of the pipeline. */
export interface Stream {
  /** Absent if it is rewritten. */
  readonly buffer?: GPUBuffer;
  readonly offset: number;
  readonly stride: number;
  readonly perInstance: boolean;
  readonly columns: Column[];
}

export interface VertexPlan {
  readonly mode: Mode;
  readonly quads: Quads | undefined;
  readonly primitive: GPUPrimitiveState;
  /** Whether WebGPU cannot draw the mode or the indices as they are. */
  readonly isListed: boolean;
  readonly columns: readonly Column[];
  /** The pipeline's buffers are these, then the constants if there are any, then the ids of `by-instance`. */
  readonly streams: readonly Stream[];
  readonly constants: readonly Constant[];
  readonly buffers: GPUVertexBufferLayout[];
  /** What must be rewritten on the GPU, if anything, for a message. */
  readonly rewrites: string | undefined;
}

function fitsIn({ offset, stride }: Stream, column: Column): boolean {
  return column.offset - offset + column.format.size <= stride;
}

function streamFor(column: Column): Stream {
  const { buffer, offset, stride, divisor } = column;
  return { buffer, offset: offset - (offset % 4), stride, perInstance: divisor > 0, columns: [] };
}

function isNative(column: Column, device: GPUDevice): boolean {
  const { format, scalar, offset, stride, divisor } = column;
  return (
    format.isNative &&
    scalar === (format.kind === 'uint' || format.kind === 'sint' ? format.kind : 'float') &&
    divisor <= 1 &&
    stride % 4 === 0 &&
    stride <= device.limits.maxVertexBufferArrayStride &&
    offset % Math.min(format.size, 4) === 0 &&
    fitsIn(streamFor(column), column)
  );
}

/** Interleaved attributes share a stream. */
function nativeStreams(columns: Column[]): Stream[] {
  const streams: Stream[] = [];
  for (const column of columns.sort((a, b) => a.offset - b.offset)) {
    const own = streamFor(column);
    const shared = streams.find(
      (other) =>
        other.buffer === own.buffer &&
        other.stride === own.stride &&
        other.perInstance === own.perInstance &&
        fitsIn(other, column),
    );
    (shared ?? own).columns.push(column);
    if (!shared) streams.push(own);
  }
  return streams;
}

function rewrittenStreams(rewritten: readonly Column[], quads: Quads | undefined): Stream[] {
  return [false, true].flatMap((perInstance) => {
    const columns = rewritten.filter(({ divisor }) => divisor > 0 === perInstance);
    const cells = columns.length + Number(quads === 'by-index' && !perInstance);
    return cells > 0 ? [{ offset: 0, stride: CELL_SIZE * cells, perInstance, columns }] : [];
  });
}

/** WebGL has a buffer for each of 16 attributes and WebGPU only 8, so those that do not fit are interleaved. */
function planStreams(device: GPUDevice, columns: Column[], quads: Quads | undefined, others: number): Stream[] {
  const isKept = (column: Column): boolean => isNative(column, device) && (quads !== 'by-index' || column.divisor > 0);
  const native = nativeStreams(columns.filter(isKept));
  const rewritten = columns.filter((column) => !isKept(column));
  while (native.length + rewrittenStreams(rewritten, quads).length + others > device.limits.maxVertexBuffers)
    rewritten.push(...native.splice(-1)[0].columns);
  for (const {
    columns: [column],
  } of native)
    requireUsage(column.buffer, 'VERTEX', column.name);
  return [...native, ...rewrittenStreams(rewritten, quads)];
}

/** Among quads, a stream either moves on with each quad, or stays where the draw binds it. */
export function movesWithQuads({ perInstance }: Stream, quads: Quads): boolean {
  return perInstance === (quads === 'by-instance');
}

function cellAt(cell: number, shaderLocation: number, scalar: string): GPUVertexAttribute {
  // No attribute is a bool.
  return { shaderLocation, offset: CELL_SIZE * cell, format: `${scalar}32x4` as GPUVertexFormat };
}

function describeStream(stream: Stream, quads: Quads | undefined, idsLocation: number): GPUVertexBufferLayout {
  const attributes = stream.columns.map(({ location, offset, format, scalar }, cell) =>
    stream.buffer
      ? // It is native.
        { shaderLocation: location, offset: offset - stream.offset, format: format.name as GPUVertexFormat }
      : cellAt(cell, location, scalar),
  );
  if (quads === 'by-index' && !stream.perInstance) attributes.push(cellAt(attributes.length, idsLocation, 'uint'));
  const arrayStride = !quads || movesWithQuads(stream, quads) ? stream.stride : 0;
  return { arrayStride, stepMode: quads || stream.perInstance ? 'instance' : 'vertex', attributes };
}

function describeBuffers(
  { points }: Layout,
  streams: readonly Stream[],
  constants: readonly Constant[],
  quads: Quads | undefined,
): GPUVertexBufferLayout[] {
  const buffers = streams.map((stream) => describeStream(stream, quads, points?.idsLocation ?? 0));
  const fixed = constants.flatMap(({ location, locationCount, scalar }) =>
    Array.from({ length: locationCount }, (_, i) => ({ location: location + i, scalar })),
  );
  if (points && quads) fixed.push({ location: points.viewportLocation, scalar: 'float' });
  if (fixed.length > 0)
    buffers.push({ arrayStride: 0, attributes: fixed.map(({ location, scalar }, i) => cellAt(i, location, scalar)) });
  if (points && quads === 'by-instance') {
    const attributes = [{ shaderLocation: points.idsLocation, offset: 0, format: 'uint32x2' } as const];
    buffers.push({ arrayStride: 8, stepMode: 'instance', attributes });
  }
  return buffers;
}

function quadsOf(layout: Layout, { mode, indices, count, instances = 1 }: Geometry): Quads | undefined {
  if (mode !== 'points' || !layout.points) return undefined;
  return indices ? 'by-index' : count === 1 && instances > 1 ? 'by-instance' : 'by-vertex';
}

function makePlan(device: GPUDevice, layout: Layout, call: Geometry): VertexPlan {
  const mode = modeOf(call.mode);
  const quads = quadsOf(layout, call);
  const { columns, constants } = sortAttributes(layout.attributes, call);
  const others = Number(constants.length > 0 || quads !== undefined) + Number(quads === 'by-instance');
  const streams = planStreams(device, columns, quads, others);
  const onGpu = ArrayBuffer.isView(call.indices) ? undefined : call.indices;
  const isListed =
    !mode.topology ||
    (layout.flatVaryings !== undefined && mode.vertices > 1) ||
    ArrayBuffer.isView(call.indices) ||
    onGpu?.format === 'uint8' ||
    (mode.joins === 'list' && onGpu?.restart === true);
  const primitive: GPUPrimitiveState = {
    topology: quads ? 'triangle-strip' : isListed ? mode.listTopology : mode.topology,
  };
  if (onGpu && onGpu.format !== 'uint8' && !isListed && !quads) {
    requireUsage(onGpu.buffer, 'INDEX', 'indices');
    if (mode.joins === 'strip') primitive.stripIndexFormat = onGpu.format;
  }
  const names = streams.flatMap((stream) => (stream.buffer ? [] : stream.columns.map(({ name }) => `'${name}'`)));
  if (quads === 'by-index' || (onGpu && isListed)) names.push("'indices'");
  const buffers = describeBuffers(layout, streams, constants, quads);
  const rewrites = [...new Set(names)].join(', ') || undefined;
  return { mode, quads, primitive, isListed, columns, streams, constants, buffers, rewrites };
}

export class VertexPlanner {
  private readonly plans = new Memo<VertexPlan>();

  constructor(
    private readonly device: GPUDevice,
    private readonly layout: Layout,
  ) {}

  planFor(call: Geometry): VertexPlan {
    const { indices, attributes } = call;
    let memo = this.plans;
    for (const { name } of this.layout.attributes) {
      const given = optional(attributes, name);
      if (isArray(given))
        memo = memo.at(given.buffer).at(given.format).at(given.stride).at(given.divisor).at(given.offset);
      else memo = memo.at(given === undefined);
    }
    if (!indices || ArrayBuffer.isView(indices)) memo = memo.at(!indices);
    else memo = memo.at(indices.buffer).at(indices.format).at(indices.restart);
    memo = memo.at(call.mode).at(quadsOf(this.layout, call));
    memo.value ??= makePlan(this.device, this.layout, call);
    return memo.value;
  }
}
