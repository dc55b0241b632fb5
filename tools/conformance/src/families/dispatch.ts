/** A run of a compute shader on plain bytes, for kernels whose types a `Job` cannot describe. */
import type { BufferBinding, Layout } from '@tepui/gpu-backend';

/** A function is given the device address of each buffer by name, and is called twice: first to find its size. */
export type Bytes = ArrayBufferView | ((addressOf: (buffer: string) => bigint) => ArrayBufferView);

export interface Dispatch {
  /** One by default. */
  readonly workgroups?: readonly [number, number?, number?];
  /**
   * By the name of the block, with an index if it is in an array. A block that is left out is zeros. A name that no
   * block has is memory that is reached only by its address.
   */
  readonly buffers?: Readonly<Record<string, Bytes>>;
  readonly pushConstants?: Bytes;
  /** Specialisation constants by name. A typed array gives the bytes themselves, for a type that is not 32 bits wide. */
  readonly constants?: Readonly<Record<string, number | ArrayBufferView>>;
}

/** Every buffer after the run. */
export type Buffers = Record<string, ArrayBuffer>;

export interface Kernel<Code> {
  readonly code: Code;
  readonly layout: Layout;
}

export function bytesOf(bytes: Bytes, addressOf: (buffer: string) => bigint = () => 0n): Uint8Array {
  const { buffer, byteOffset, byteLength } = typeof bytes === 'function' ? bytes(addressOf) : bytes;
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** The key in `buffers` of each descriptor of a binding. Blocks that share a binding may go by any of their names. */
export function bufferNames({ name, aliases = [], count }: BufferBinding, { buffers = {} }: Dispatch): string[] {
  if (count === undefined) return [aliases.find((alias) => alias in buffers) ?? name];
  const length = count || Math.max(1, Object.keys(buffers).filter((key) => key.startsWith(`${name}[`)).length);
  return Array.from({ length }, (_, i) => `${name}[${i}]`);
}

/** The dispatch's buffers, with zeros for the blocks that it leaves out. */
export function allBuffers(layout: Layout, dispatch: Dispatch): Map<string, Bytes> {
  const zeros = layout.buffers.flatMap((block) =>
    bufferNames(block, dispatch).map((name): [string, Bytes] => [name, new Uint8Array(block.size)]),
  );
  return new Map([...zeros, ...Object.entries(dispatch.buffers ?? {})]);
}

export function workgroupsOf({ workgroups: [x, y = 1, z = 1] = [1] }: Dispatch): [number, number, number] {
  return [x, y, z];
}
