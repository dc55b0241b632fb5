/** Transform feedback: the attributes are gathered into records, and a compute pass runs the vertex shader on each. */
import type { Binding, FeedbackEntry, Layout } from '../../layout/layout';
import { optional } from '../named';
import { ALIGNMENT, type Frame, type Span, USAGE } from './arena';
import { asRange, Bindings, holdsLooseUniforms, type Signature } from './bindings';
import type { CaptureCall } from './call';
import { checkCount, checkLengths, constantWords, sortAttributes } from './columns';
import { bindInOrder, checkBindable, dispatchFor } from './kernels';
import { rootOf } from './loose-uniforms';
import { modeOf } from './primitives';
import { CELL_SIZE, rewriteColumn } from './rewrite-attributes';
import { FOUR_WORDS } from './vertex-formats';

/** `GPUShaderStage.COMPUTE` */
const COMPUTE = 4;

interface Output {
  readonly span: Span;
  /** The first word to write. */
  readonly start: number;
  /** Where the span is copied afterwards, if the host's buffer cannot be bound. */
  readonly copyTo?: Span;
}

function ofVertexStage<Item extends Binding>(bindings: readonly Item[]): Item[] {
  return bindings.filter(({ stages }) => stages.includes('vertex')).map((item) => ({ ...item, stages: ['compute'] }));
}

export class Feedback {
  private readonly bindings: Bindings;
  private readonly ownLayout: GPUBindGroupLayout;
  private readonly pipelines = new Map<Signature, GPUComputePipeline>();

  constructor(
    private readonly frame: Frame,
    private readonly layout: Layout,
    private readonly entry: FeedbackEntry,
    private readonly compute: GPUProgrammableStage,
  ) {
    const types = ['uniform', 'read-only-storage', ...entry.buffers.map(() => 'storage' as const)] as const;
    this.ownLayout = frame.device.createBindGroupLayout({
      entries: types.map((type, binding) => ({ binding, visibility: COMPUTE, buffer: { type } })),
    });
    const resources = {
      buffers: ofVertexStage(layout.buffers).map((buffer) =>
        // Only what the vertex stage reads must be given.
        holdsLooseUniforms(buffer)
          ? { ...buffer, members: buffer.members.filter(({ name }) => entry.uniforms.includes(rootOf(name))) }
          : buffer,
      ),
      textures: ofVertexStage(layout.textures),
      samplers: ofVertexStage(layout.samplers),
    };
    this.bindings = new Bindings(frame, resources, { group: entry.group, layout: this.ownLayout });
  }

  async precompile(call: CaptureCall): Promise<void> {
    const signature = this.bindings.expectedSignature(call);
    if (this.pipelines.has(signature)) return;
    const descriptor = { layout: signature.pipeline, compute: this.compute };
    this.pipelines.set(signature, await this.frame.device.createComputePipelineAsync(descriptor));
  }

  capture(encoder: GPUCommandEncoder, call: CaptureCall): void {
    const { device, uploads } = this.frame;
    const { vertices, joins } = modeOf(call.mode);
    if (joins !== 'list' || call.indices)
      throw new TypeError("as in WebGL 2, capture takes 'points', 'lines' or 'triangles', and no indices");
    const count = call.count - (call.count % vertices);
    const total = count * (call.instances ?? 1);
    const bound = this.bindings.bind(call, undefined);
    if (total === 0) return;
    const outputs = this.entry.buffers.map((buffer) => this.outputFor(buffer, call, total));
    const records = this.gather(encoder, call, count, total);
    const job = new Uint32Array(8);
    job.set([call.first ?? 0, count, total, 0, ...outputs.map(({ start }) => start)]);
    const { signature } = bound;
    const pipeline =
      this.pipelines.get(signature) ??
      device.createComputePipeline({ layout: signature.pipeline, compute: this.compute });
    this.pipelines.set(signature, pipeline);
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    this.bindings.set(pass, bound);
    const spans = [uploads.add(job), records, ...outputs.map(({ span }) => span)];
    pass.setBindGroup(this.entry.group, bindInOrder(device, this.ownLayout, spans));
    dispatchFor(pass, total);
    pass.end();
    for (const { span, copyTo } of outputs)
      if (copyTo) encoder.copyBufferToBuffer(span.buffer, span.offset, copyTo.buffer, copyTo.offset, span.size);
  }

  private outputFor(
    { index, stride, varyings }: FeedbackEntry['buffers'][number],
    call: CaptureCall,
    total: number,
  ): Output {
    const name = varyings.map((varying) => varying.name).join("', '");
    const given = call.feedback?.[index];
    if (!given) throw new TypeError(`the program needs a buffer for '${name}' at feedback[${index}]`);
    const { buffer, offset = 0, size: room = Infinity } = asRange(given);
    checkCount(offset / 4, `the offset of the buffer for '${name}', divided by 4,`);
    const size = total * stride;
    const free = Math.min(room, buffer.size - offset);
    if (!(size <= free)) throw new RangeError(`capturing '${name}' takes ${size} bytes, and its buffer has ${free}`);
    const skipped = offset % ALIGNMENT;
    checkBindable(this.frame, skipped + size, name);
    if (buffer.usage & USAGE.STORAGE)
      return { span: { buffer, offset: offset - skipped, size: skipped + size }, start: skipped / 4 };
    // A copy would overwrite any gaps between the varyings.
    if (buffer.usage & USAGE.COPY_DST && varyings.reduce((sum, varying) => sum + varying.size, 0) === stride)
      return { span: this.frame.copies.allocate(size), start: 0, copyTo: { buffer, offset, size } };
    throw new TypeError(`the buffer for '${name}' needs the usage STORAGE`);
  }

  private gather(encoder: GPUCommandEncoder, call: CaptureCall, count: number, total: number): Span {
    const { frame } = this;
    const { locations } = this.entry;
    const { columns, constants } = sortAttributes(this.layout.attributes, call);
    checkLengths(columns, { ...call, count });
    const size = CELL_SIZE * Math.max(total * locations.length, 1);
    checkBindable(frame, size, 'attributes');
    const records = { span: frame.results.allocate(size), cells: locations.length };
    for (const column of columns) {
      const order = column.divisor > 0 ? { repeats: count * column.divisor } : { first: call.first, period: count };
      rewriteColumn(frame, encoder, column, { end: total, ...order }, records, locations.indexOf(column.location));
    }
    for (const constant of constants) {
      const { name, location, locationCount } = constant;
      const { buffer, offset } = frame.uploads.add(constantWords(constant, optional(call.attributes, name)));
      for (let i = 0; i < locationCount; i++) {
        const words = {
          name,
          buffer,
          offset: offset + i * CELL_SIZE,
          stride: 0,
          format: FOUR_WORDS,
          scalar: 'uint',
          length: 1,
        } as const;
        rewriteColumn(frame, encoder, words, { end: total }, records, locations.indexOf(location + i));
      }
    }
    return records.span;
  }
}
