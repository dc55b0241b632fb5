/** Follows a vertex plan: rewrites what it must before the pass, and in the pass binds the buffers and draws. */
import type { Layout } from '../../layout/layout';
import { optional } from '../named';
import type { Frame, Span } from './arena';
import type { DrawCall, Geometry } from './call';
import { constantWords } from './columns';
import { checkBindable, type ReadableIndices, readableIndices } from './kernels';
import { Memo } from './memo';
import { INDEX_SIZES, listPrimitives, SharedLists } from './primitives';
import { CELL_SIZE, type Order, rewriteColumn, rewriteIndexColumn } from './rewrite-attributes';
import { rewriteIndices } from './rewrite-indices';
import { movesWithQuads, type Quads, type Stream, type VertexPlan } from './vertex-plan';
import type { WatchedPass } from './watched-pass';

export interface Prepared {
  /** For each of the plan's streams. */
  readonly streams: readonly Pick<Span, 'buffer' | 'offset'>[];
  readonly indirect?: Span;
}

const QUAD_CORNERS = 4;

export class VertexFeed {
  private prepared: Memo<Prepared> | undefined;
  private readonly lastFirst: boolean;
  private readonly lists: SharedLists;

  constructor(
    private readonly frame: Frame,
    layout: Layout,
  ) {
    this.lastFirst = layout.flatVaryings !== undefined;
    this.lists = new SharedLists(frame.device, this.lastFirst);
  }

  /** A call is known by what it says, so one that differs only in its uniforms or state shares the result. */
  private static find(all: Memo<Prepared>, plan: VertexPlan, call: Geometry): Memo<Prepared> {
    const { first = 0, count, instances = 1, indices } = call;
    const memo = all.at(plan).at(first).at(count).at(instances);
    return ArrayBuffer.isView(indices) ? memo.at(plan.quads && indices) : memo.at(indices?.offset ?? 0);
  }

  prepare(encoder: GPUCommandEncoder, plan: VertexPlan, call: Geometry): void {
    const { mode, quads, isListed } = plan;
    const { count, instances = 1, indices: given } = call;
    // WebGPU restarts only strips, and nothing but a look at the indices tells whether a list needs it.
    const lists =
      !quads && given && !ArrayBuffer.isView(given) && (isListed || (mode.joins === 'list' && given.restart !== false));
    if (!lists && !plan.rewrites) return;
    const indices = given && (lists || quads) ? readableIndices(this.frame, encoder, given, call) : undefined;
    const streams = plan.streams.map((stream) =>
      stream.buffer
        ? { buffer: stream.buffer, offset: stream.offset }
        : this.rewrite(encoder, stream, call, quads && indices),
    );
    const indirect =
      lists && indices
        ? rewriteIndices(this.frame, encoder, indices, { mode, lastFirst: this.lastFirst, count, instances })
        : undefined;
    this.prepared ??= new Memo();
    VertexFeed.find(this.prepared, plan, call).value = { streams, indirect };
  }

  private rewrite(encoder: GPUCommandEncoder, stream: Stream, call: Geometry, indices?: ReadableIndices): Span {
    const { frame } = this;
    const { columns, stride, perInstance } = stream;
    const { first = 0, count, instances = 1 } = call;
    let order: Order = { begin: first, end: first + count };
    if (perInstance) order = { end: instances };
    else if (indices) order = { end: count, indices };
    else if (call.indices) order = { end: Math.min(...columns.map(({ length }) => length)) };
    checkBindable(frame, order.end * stride, columns[0]?.name ?? 'indices');
    const records = { span: frame.results.allocate(order.end * stride), cells: stride / CELL_SIZE };
    for (const [cell, column] of columns.entries())
      rewriteColumn(frame, encoder, column, { repeats: column.divisor || 1, ...order }, records, cell);
    if (order.indices) rewriteIndexColumn(frame, encoder, order.indices, count, records, columns.length);
    return records.span;
  }

  preparedFor(plan: VertexPlan, call: Geometry): Prepared | undefined {
    const found = this.prepared && VertexFeed.find(this.prepared, plan, call).value;
    if (found || !plan.rewrites) return found;
    throw new TypeError(
      `WebGPU cannot draw from ${plan.rewrites} as given: in each frame, call prepare(encoder, call) before the pass`,
    );
  }

  draw(watched: WatchedPass, plan: VertexPlan, call: DrawCall, prepared: Prepared | undefined): void {
    if (plan.constants.length > 0 || plan.quads) this.bindConstants(watched, plan, call);
    if (plan.quads) {
      this.drawQuads(watched, plan, plan.quads, call, prepared);
      return;
    }
    for (let slot = 0; slot < plan.streams.length; slot++) bindStream(watched, plan, prepared, slot, 0);
    const { pass } = watched;
    const { first = 0, count, instances = 1, indices } = call;
    if (prepared?.indirect) {
      watched.setIndexBuffer(prepared.indirect.buffer, 'uint32');
      pass.drawIndexedIndirect(prepared.indirect.buffer, prepared.indirect.offset);
    } else if (indices && !ArrayBuffer.isView(indices)) {
      // Indices of 8 bits are always rewritten.
      watched.setIndexBuffer(indices.buffer, indices.format as GPUIndexFormat);
      pass.drawIndexed(count, instances, (indices.offset ?? 0) / INDEX_SIZES[indices.format] + first);
    } else if (!plan.isListed) {
      pass.draw(count, instances, first);
    } else if (indices || plan.mode.joins === 'loop') {
      const list = listPrimitives(plan.mode, this.lastFirst, count, indices?.subarray(first));
      const { buffer, offset } = this.frame.uploads.add(list);
      watched.setIndexBuffer(buffer, 'uint32');
      pass.drawIndexed(list.length, instances, offset / 4, indices ? 0 : first);
    } else {
      watched.setIndexBuffer(this.lists.bufferFor(plan.mode, count), 'uint32');
      pass.drawIndexed(SharedLists.lengthFor(plan.mode, count), instances, 0, first);
    }
  }

  private bindConstants(watched: WatchedPass, plan: VertexPlan, { attributes, state, target }: DrawCall): void {
    const parts = plan.constants.map((constant) => constantWords(constant, optional(attributes, constant.name)));
    const [, , width, height] = state?.viewport ?? [0, 0, target.width, target.height];
    if (plan.quads) parts.push(new Float32Array([width, height, 0, 0]));
    const { uploads } = this.frame;
    const { buffer, offset } = uploads.reserve(parts.reduce((size, part) => size + part.byteLength, 0));
    let at = offset / 4;
    for (const part of parts) {
      uploads.words.set(new Int32Array(part.buffer), at);
      at += part.byteLength / 4;
    }
    watched.setVertexBuffer(plan.streams.length, buffer, offset);
  }

  private drawQuads(watched: WatchedPass, plan: VertexPlan, quads: Quads, call: Geometry, prepared?: Prepared): void {
    const { first = 0, count, instances = 1 } = call;
    const bindAt = (element: number): void => {
      for (const [slot, stream] of plan.streams.entries())
        bindStream(watched, plan, prepared, slot, movesWithQuads(stream, quads) ? 0 : element * stream.stride);
    };
    if (quads === 'by-instance') {
      const ids = new Uint32Array(2 * instances).map((_, i) => (i % 2 === 0 ? first : i >> 1));
      const { buffer, offset } = this.frame.uploads.add(ids);
      watched.setVertexBuffer(plan.streams.length + 1, buffer, offset);
      bindAt(first);
      watched.pass.draw(QUAD_CORNERS, instances);
      return;
    }
    for (let instance = 0; instance < instances; instance++) {
      bindAt(instance);
      watched.pass.draw(QUAD_CORNERS, count, QUAD_CORNERS * instance, quads === 'by-index' ? 0 : first);
    }
  }

  reset(): void {
    this.prepared = undefined;
    this.lists.reset();
  }

  destroy(): void {
    this.prepared = undefined;
    this.lists.destroy();
  }
}

function bindStream(
  watched: WatchedPass,
  plan: VertexPlan,
  prepared: Prepared | undefined,
  slot: number,
  skip: number,
): void {
  const { buffer, offset } = (prepared ?? plan).streams[slot];
  if (buffer) watched.setVertexBuffer(slot, buffer, offset + skip);
}
