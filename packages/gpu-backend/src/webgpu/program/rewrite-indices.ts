/** `listPrimitives`, for indices that are on the GPU. */
import type { Frame, Span } from './arena';
import { checkBindable, READ_INDEX, type ReadableIndices, runKernel } from './kernels';
import { longestList, type Mode } from './primitives';

const JOINS: readonly Mode['joins'][] = ['list', 'strip', 'fan', 'loop'];
/** The words of `drawIndexedIndirect`, which come before the list. */
const HEADER = 5;

/**
 * A primitive depends on the last restart, and its place on how many came before it. So one workgroup goes over the
 * indices three times, each invocation over its own share: to find restarts, to count, and to write.
 */
const kernel = (): string => `
struct Job {
  indexStart: u32, indexSize: u32, count: u32, vertices: u32, joins: u32, lastFirst: u32, instances: u32, firstIndex: u32,
}
@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var<storage> indices: array<u32>;
@group(0) @binding(2) var<storage, read_write> list: array<u32>;
${JOINS.map((name, i) => `const ${name.toUpperCase()} = ${i}u;`).join(' ')}
const SHARES = 128u;
var<workgroup> starts: array<u32, SHARES>;
var<workgroup> lengths: array<u32, SHARES>;
var<private> written: u32;
var<private> writes: bool;
${READ_INDEX}
fn add(primitive: vec3u) {
  for (var i = 0u; writes && i < job.vertices; i++) { list[${HEADER} + written + i] = indexAt(primitive[i]); }
  written += job.vertices;
}
fn walk(begin: u32, end: u32, firstStart: u32) {
  var start = firstStart;
  let lastFirst = job.lastFirst != 0;
  for (var i = begin; i < end; i++) {
    let run = i - start + 1;
    if (indexAt(i) == RESTART) { start = i + 1; continue; }
    if (run < job.vertices || (job.joins == LIST && run % job.vertices != 0)) { continue; }
    if (job.vertices == 1) {
      add(vec3(i));
    } else if (job.vertices == 2) {
      add(select(vec3(i - 1, i, 0), vec3(i, i - 1, 0), lastFirst));
      if (job.joins == LOOP && (i + 1 == job.count || indexAt(i + 1) == RESTART)) {
        add(select(vec3(i, start, 0), vec3(start, i, 0), lastFirst));
      }
    } else if (job.joins == FAN || (job.joins == STRIP && run % 2 == 0)) {
      let turned = select(vec3(i, i - 1, i - 2), vec3(i, start, i - 1), job.joins == FAN);
      add(select(turned.zxy, turned, lastFirst));
    } else {
      add(select(vec3(i - 2, i - 1, i), vec3(i, i - 2, i - 1), lastFirst));
    }
  }
}
@compute @workgroup_size(SHARES) fn main(@builtin(local_invocation_index) share: u32) {
  let size = (job.count + SHARES - 1) / SHARES;
  let begin = min(share * size, job.count);
  let end = min(begin + size, job.count);
  for (var i = begin; i < end; i++) { if (indexAt(i) == RESTART) { starts[share] = i + 1; } }
  workgroupBarrier();
  var start = 0u;
  for (var i = 0u; i < share; i++) { start = max(start, starts[i]); }
  walk(begin, end, start);
  lengths[share] = written;
  workgroupBarrier();
  written = 0;
  for (var i = 0u; i < share; i++) { written += lengths[i]; }
  writes = true;
  walk(begin, end, start);
  if (share == SHARES - 1) { list[0] = written; list[1] = job.instances; list[2] = job.firstIndex; list[3] = 0; list[4] = 0; }
}`;

let code: string | undefined;

/** Gives the arguments of an indirect draw, whose 32-bit indices are in the same buffer. */
export function rewriteIndices(
  frame: Frame,
  encoder: GPUCommandEncoder,
  indices: ReadableIndices,
  { mode, lastFirst, count, instances }: { mode: Mode; lastFirst: boolean; count: number; instances: number },
): Span {
  const size = 4 * (HEADER + longestList(mode, count));
  checkBindable(frame, size, 'indices');
  const list = frame.results.allocate(size);
  const shape = [mode.vertices, JOINS.indexOf(mode.joins), Number(lastFirst)];
  const job = [indices.start, indices.size, count, ...shape, instances, list.offset / 4 + HEADER];
  code ??= kernel();
  runKernel(frame, encoder, code, job, [indices.span, list], 1);
  return list;
}
