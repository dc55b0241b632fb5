import type { BufferMember } from '@tepui/gpu-backend';
import { drawState, type Job, named, type Output } from './job';
import { numericShape, readScalar, scalarSize, writeScalar } from './numeric-type';

export interface Block {
  readonly name: string;
  readonly size: number;
  readonly members: readonly BufferMember[];
}

/** Values for a member, from one of its elements on. */
export interface Assignment<Member> {
  readonly member: Member;
  readonly element: number;
  readonly values: readonly number[];
}

/** A job's uniforms, with those that the back ends add and a host must set. */
export function uniformsOf(job: Job): [string, readonly number[]][] {
  const given = Object.entries({ gl_TargetHeight: drawState(job).size[1], ...job.uniforms });
  return given.map(([name, values]) => [name, typeof values === 'number' ? [values] : values]);
}

/** The elements of an array of blocks have the same member names, so `Block.x` is told apart as `Block[1].x`. */
function qualifiedName(block: string, member: string): string {
  const base = block.replace(/(\[\d+\])+$/, '');
  return member.startsWith(`${base}.`) ? block + member.slice(base.length) : member;
}

/** Those of a job's uniforms that name one of these members. */
export function assignments<Member extends { readonly name: string }>(
  job: Job,
  members: readonly Member[],
  block = '',
): Assignment<Member>[] {
  const byName = new Map<string, Member>();
  for (const member of members) byName.set(member.name, member).set(qualifiedName(block, member.name), member);
  return uniformsOf(job).flatMap(([name, values]) => {
    const [, array = name, index = '0'] = (!byName.has(name) && /^(.*)\[(\d+)\]$/.exec(name)) || [];
    const member = byName.get(array);
    return member ? [{ member, element: Number(index), values }] : [];
  });
}

/** Gives the byte offset of each of a member's scalars, counted on through its elements. */
function addressing(member: BufferMember): { components: number; offsetOf: (index: number) => number } {
  const { scalar, rows, columns } = numericShape(member.type);
  const { offset, arrayStride = 0, matrixStride = 0, rowMajor } = member;
  const size = scalarSize(scalar);
  const [rowStride, columnStride] = rowMajor && columns > 1 ? [matrixStride, size] : [size, matrixStride];
  const components = rows * columns;
  const offsetOf = (index: number): number =>
    offset +
    Math.floor(index / components) * arrayStride +
    (Math.floor(index / rows) % columns) * columnStride +
    (index % rows) * rowStride;
  return { components, offsetOf };
}

function endOf({ member, element, values }: Assignment<BufferMember>): number {
  if (member.arrayLength !== 0) return 0;
  return (
    member.offset + (element + Math.ceil(values.length / addressing(member).components)) * (member.arrayStride ?? 0)
  );
}

/** The bytes that a block holds at the start of a job. */
export function blockData(block: Block, job: Job): Uint8Array<ArrayBuffer> {
  const raw = named(job.buffers, block.name);
  const initializers = block.members.flatMap((member) =>
    member.initializer && !raw ? [{ member, element: 0, values: member.initializer }] : [],
  );
  const writes = [...initializers, ...assignments(job, block.members, block.name)];
  const bytes = new Uint8Array(
    writes.reduce((size, write) => Math.max(size, endOf(write)), Math.max(4, block.size, raw?.byteLength ?? 0)),
  );
  if (raw) bytes.set(new Uint8Array(raw.buffer, raw.byteOffset, raw.byteLength));
  const view = new DataView(bytes.buffer);
  for (const { member, element, values } of writes) {
    const { components, offsetOf } = addressing(member);
    const { scalar } = numericShape(member.type);
    const room = member.arrayLength === 0 ? values.length : ((member.arrayLength ?? 1) - element) * components;
    for (let i = 0; i < Math.min(values.length, room); i++)
      writeScalar(view, offsetOf(element * components + i), scalar, values[i]);
  }
  return bytes;
}

/** Records what a block holds at the end of a job. */
export function recordBlock(output: Output, block: Block, bytes: Uint8Array): void {
  output.buffers[block.name] = bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  for (const member of block.members) {
    const { components, offsetOf } = addressing(member);
    const { scalar } = numericShape(member.type);
    const elements =
      member.arrayLength === 0
        ? Math.floor((bytes.length - member.offset) / (member.arrayStride ?? 1))
        : (member.arrayLength ?? 1);
    const values = Array.from({ length: elements * components }, (_, i) => readScalar(view, offsetOf(i), scalar));
    output.values[qualifiedName(block.name, member.name)] = values;
  }
}
