/** Copies attributes of any format, stride and order into records that have four 32-bit words for each location. */
import type { Frame, Span } from './arena';
import type { Column } from './columns';
import { READ_INDEX, type ReadableIndices, readable, runKernel, WORKGROUP_SIZE } from './kernels';
import { KINDS } from './vertex-formats';

export const CELL_SIZE = 16;

/** Record `i`, from `begin` up to `end`, gets element `first + i / repeats % period`, or the one at index `i`. */
export interface Order {
  readonly end: number;
  readonly begin?: number;
  readonly first?: number;
  readonly repeats?: number;
  readonly period?: number;
  readonly indices?: ReadableIndices;
}

export interface Records {
  readonly span: Span;
  /** In each record. */
  readonly cells: number;
}

/** Conversions are those of OpenGL ES 3.0 section 2.1.6. With no components, a cell gets its element's number. */
const kernel = (): string => `
struct Job {
  begin: u32, end: u32, first: u32, repeats: u32, period: u32, indexStart: u32, indexSize: u32, cells: u32, cell: u32,
  start: u32, stride: u32, kind: u32, bits: u32, components: u32, isBgra: u32, toFloat: u32,
}
@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var<storage> indices: array<u32>;
@group(0) @binding(2) var<storage> source: array<u32>;
@group(0) @binding(3) var<storage, read_write> records: array<vec4u>;
${KINDS.map((name, i) => `const ${name.toUpperCase()} = ${i}u;`).join(' ')}
${READ_INDEX}
fn wordAt(at: u32) -> u32 {
  let shift = at % 4 * 8;
  return (source[at / 4] >> shift) | select(source[at / 4 + 1] << (32 - shift), 0, shift == 0);
}
fn component(at: u32, c: u32) -> u32 {
  let isPacked = job.bits == 10;
  let bits = select(job.bits, 2, isPacked && c == 3);
  let word = select(wordAt(at + c * bits / 8), wordAt(at) >> (10 * c), isPacked);
  let plain = extractBits(word, 0, bits);
  let signed = extractBits(bitcast<i32>(word), 0, bits);
  let most = 0xffffffffu >> (32 - bits);
  switch (job.kind) {
    case UINT: { return select(plain, bitcast<u32>(f32(plain)), job.toFloat != 0); }
    case SINT: { return select(bitcast<u32>(signed), bitcast<u32>(f32(signed)), job.toFloat != 0); }
    case UNORM: { return bitcast<u32>(f32(plain) / f32(most)); }
    case SNORM: { return bitcast<u32>(max(f32(signed) / f32(most / 2), -1)); }
    default: { return select(plain, bitcast<u32>(unpack2x16float(plain).x), bits == 16); }
  }
}
@compute @workgroup_size(${WORKGROUP_SIZE})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) size: vec3u) {
  let i = job.begin + id.y * size.x * ${WORKGROUP_SIZE} + id.x;
  if (i >= job.end) { return; }
  var element = job.first + i / job.repeats % job.period;
  if (job.indexSize != 0) { element = indexAt(i); }
  var cell = vec4(select(0, element, job.components == 0), 0, 0, select(1, bitcast<u32>(1f), job.toFloat != 0));
  for (var c = 0u; c < job.components; c++) { cell[c] = component(job.start + element * job.stride, c); }
  records[i * job.cells + job.cell] = select(cell, cell.zyxw, job.isBgra != 0);
}`;

let code: string | undefined;

function fill(
  frame: Frame,
  encoder: GPUCommandEncoder,
  to: Records,
  cell: number,
  order: Order,
  from: Span,
  read: number[],
): void {
  const { begin = 0, end, first = 0, repeats = 1, period = end, indices } = order;
  const steps = [begin, end, first, Math.min(repeats, end), period, indices?.start ?? 0, indices?.size ?? 0];
  code ??= kernel();
  runKernel(
    frame,
    encoder,
    code,
    [...steps, to.cells, cell, ...read],
    [indices?.span ?? from, from, to.span],
    end - begin,
  );
}

export function rewriteColumn(
  frame: Frame,
  encoder: GPUCommandEncoder,
  { name, buffer, offset, stride, format, scalar, length }: Omit<Column, 'location' | 'divisor'>,
  order: Order,
  to: Records,
  cell: number,
): void {
  const { end, first = 0, repeats = 1, period = end, indices } = order;
  const used = indices ? length : Math.min(first + Math.min(Math.ceil(end / repeats), period), length);
  const { span, start } = readable(frame, encoder, name, { buffer, offset, size: (used - 1) * stride + format.size });
  const { kind, bits, components, isBgra } = format;
  const conversion = [KINDS.indexOf(kind), bits, components, Number(isBgra), Number(scalar === 'float')];
  fill(frame, encoder, to, cell, order, span, [start, stride, ...conversion]);
}

/** Puts the indices themselves in a cell. */
export function rewriteIndexColumn(
  frame: Frame,
  encoder: GPUCommandEncoder,
  indices: ReadableIndices,
  count: number,
  to: Records,
  cell: number,
): void {
  fill(frame, encoder, to, cell, { end: count, indices }, indices.span, [0, 0, 0, 0, 0, 0, 0]);
}
