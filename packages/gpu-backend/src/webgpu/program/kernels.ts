/** What the compute passes that rewrite a host's data have in common. */
import { ALIGNMENT, type Frame, roundUp, type Span, USAGE } from './arena';
import type { Geometry } from './call';
import { INDEX_SIZES } from './primitives';

/** That of the compiler's entry point for feedback too. */
export const WORKGROUP_SIZE = 64;
const MOST_WORKGROUPS = 65535;

/** Bytes that a kernel can read: a binding, and where in it they start. */
export interface Readable {
  readonly span: Span;
  readonly start: number;
}

export function checkBindable({ device }: Frame, size: number, name: string): void {
  const most = device.limits.maxStorageBufferBindingSize;
  if (size > most) throw new RangeError(`'${name}' takes ${size} bytes, and maxStorageBufferBindingSize is ${most}`);
}

export function readable(frame: Frame, encoder: GPUCommandEncoder, name: string, bytes: Span): Readable {
  const { buffer } = bytes;
  const start = bytes.offset % ALIGNMENT;
  const offset = bytes.offset - start;
  const size = roundUp(start + bytes.size, 4);
  checkBindable(frame, size, name);
  if (offset + size > buffer.size) throw new RangeError(`the buffer of '${name}' needs a size that 4 divides`);
  if (buffer.usage & USAGE.STORAGE) return { span: { buffer, offset, size }, start };
  if (!(buffer.usage & USAGE.COPY_SRC))
    throw new TypeError(`a compute pass must read '${name}', so its buffer needs the usage STORAGE or COPY_SRC`);
  const span = frame.copies.allocate(size);
  encoder.copyBufferToBuffer(buffer, offset, span.buffer, span.offset, size);
  return { span, start };
}

export interface ReadableIndices extends Readable {
  /** Of one, in bytes. */
  readonly size: number;
}

export function readableIndices(
  frame: Frame,
  encoder: GPUCommandEncoder,
  indices: NonNullable<Geometry['indices']>,
  { first = 0, count }: Geometry,
): ReadableIndices {
  if (ArrayBuffer.isView(indices))
    return {
      span: frame.uploads.add(indices.subarray(first, first + count)),
      start: 0,
      size: indices.BYTES_PER_ELEMENT,
    };
  const { buffer, format, offset = 0 } = indices;
  const size = INDEX_SIZES[format];
  return {
    size,
    ...readable(frame, encoder, 'indices', { buffer, offset: offset + first * size, size: count * size }),
  };
}

/** For a kernel with `indices`, and with `job.indexStart` and `job.indexSize`. A restart of any size gives RESTART. */
export const READ_INDEX = `
const RESTART = 0xffffffffu;
fn indexAt(i: u32) -> u32 {
  let at = job.indexStart + i * job.indexSize;
  let index = extractBits(indices[at / 4], at % 4 * 8, job.indexSize * 8);
  return select(index, RESTART, countOneBits(index) == job.indexSize * 8);
}`;

/** Rows of workgroups, as one row holds too few. A kernel numbers its invocations row by row. */
export function dispatchFor(pass: GPUComputePassEncoder, invocations: number): void {
  const workgroups = Math.ceil(invocations / WORKGROUP_SIZE);
  const rows = Math.ceil(workgroups / MOST_WORKGROUPS);
  pass.dispatchWorkgroups(Math.ceil(workgroups / rows), rows);
}

export function bindInOrder(device: GPUDevice, layout: GPUBindGroupLayout, spans: readonly Span[]): GPUBindGroup {
  return device.createBindGroup({ layout, entries: spans.map((resource, binding) => ({ binding, resource })) });
}

const pipelines = new WeakMap<GPUDevice, Map<string, GPUComputePipeline>>();

/** Binds `job` as a uniform buffer, and `spans` after it. All programs of a device share each kernel's pipeline. */
export function runKernel(
  { device, uploads }: Frame,
  encoder: GPUCommandEncoder,
  code: string,
  job: readonly number[],
  spans: readonly Span[],
  invocations: number,
): void {
  const known = pipelines.get(device) ?? new Map<string, GPUComputePipeline>();
  const pipeline =
    known.get(code) ??
    device.createComputePipeline({ layout: 'auto', compute: { module: device.createShaderModule({ code }) } });
  pipelines.set(device, known.set(code, pipeline));
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(
    0,
    bindInOrder(device, pipeline.getBindGroupLayout(0), [uploads.add(new Uint32Array(job)), ...spans]),
  );
  dispatchFor(pass, invocations);
  pass.end();
}
