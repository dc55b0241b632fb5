/** Memory that lasts for one frame. */

/** `GPUBufferUsage`, which Node has no global for. */
export const USAGE = { COPY_SRC: 4, COPY_DST: 8, INDEX: 16, VERTEX: 32, UNIFORM: 64, STORAGE: 128, INDIRECT: 256 };

/** No device asks more of a binding's offset. */
export const ALIGNMENT = 256;
const FIRST_CHUNK = 2 ** 14;
const LARGEST_CHUNK = 2 ** 22;

export function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}

export function requireUsage(buffer: GPUBuffer, usage: keyof typeof USAGE, name: string): void {
  if (!(buffer?.usage & USAGE[usage])) throw new TypeError(`'${name}' needs a GPUBuffer with the usage ${usage}`);
}

export interface Span {
  readonly buffer: GPUBuffer;
  readonly offset: number;
  readonly size: number;
}

export class Arena {
  private readonly chunks: GPUBuffer[] = [];
  private index = -1;
  /** The chunk in use. Its size is kept here, since reading a GPUBuffer's is a call into the browser. */
  private chunk: GPUBuffer | undefined;
  private size = 0;
  private used = 0;

  constructor(
    private readonly device: GPUDevice,
    private readonly usage: number,
  ) {}

  allocate(bytes: number): Span {
    const size = roundUp(Math.max(bytes, 1), 4);
    const buffer = this.chunk && this.used + size <= this.size ? this.chunk : this.nextChunk(size);
    const offset = this.used;
    this.used += roundUp(size, ALIGNMENT);
    return { buffer, offset, size };
  }

  private nextChunk(least: number): GPUBuffer {
    const index = ++this.index;
    if (!(this.chunks[index]?.size >= least)) {
      this.chunks[index]?.destroy();
      const size = Math.max(least, Math.min(FIRST_CHUNK * 4 ** index, LARGEST_CHUNK));
      this.chunks[index] = this.device.createBuffer({ size, usage: this.usage });
    }
    this.chunk = this.chunks[index];
    this.size = this.chunk.size;
    this.used = 0;
    return this.chunk;
  }

  /** The queue keeps its order, so what was submitted reads its data before the next frame's arrives. */
  reset(): void {
    this.index = -1;
    this.chunk = undefined;
  }

  destroy(): void {
    for (const chunk of this.chunks.splice(0)) chunk.destroy();
    this.reset();
  }
}

/** Gathers small writes into one `writeBuffer`, which would cost more than a draw if each draw made its own. */
export class Uploads {
  /** Where the caller of `reserve` writes, from `span.offset / 4`. */
  floats = new Float32Array(0);
  words = new Int32Array(0);
  private readonly arena: Arena;
  private buffer: GPUBuffer | undefined;
  private start = 0;
  private end = 0;

  constructor(private readonly device: GPUDevice) {
    this.arena = new Arena(device, USAGE.COPY_DST | USAGE.UNIFORM | USAGE.STORAGE | USAGE.VERTEX | USAGE.INDEX);
  }

  reserve(size: number): Span {
    const span = this.arena.allocate(size);
    if (span.buffer !== this.buffer) {
      this.flush();
      this.buffer = span.buffer;
      this.start = span.offset;
      if (this.words.byteLength < span.buffer.size) {
        this.words = new Int32Array(span.buffer.size / 4);
        this.floats = new Float32Array(this.words.buffer);
      }
    }
    this.end = span.offset + span.size;
    return span;
  }

  add(data: ArrayBufferView): Span {
    const span = this.reserve(data.byteLength);
    new Uint8Array(this.words.buffer).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), span.offset);
    return span;
  }

  flush(): void {
    const { buffer, start, end } = this;
    if (buffer) this.device.queue.writeBuffer(buffer, start, this.words.buffer, start, end - start);
    this.buffer = undefined;
  }

  reset(): void {
    this.flush();
    this.arena.reset();
  }

  destroy(): void {
    this.buffer = undefined;
    this.arena.destroy();
  }
}

/** A dispatch cannot both read and write one buffer, so each role has an arena. */
export interface Frame {
  readonly device: GPUDevice;
  readonly uploads: Uploads;
  /** Stand-ins for the host's buffers that a compute pass may not bind. */
  readonly copies: Arena;
  /** Rewritten attributes and indices. */
  readonly results: Arena;
}

export function createFrame(device: GPUDevice): Frame {
  return {
    device,
    uploads: new Uploads(device),
    copies: new Arena(device, USAGE.STORAGE | USAGE.COPY_SRC | USAGE.COPY_DST),
    results: new Arena(device, USAGE.STORAGE | USAGE.VERTEX | USAGE.INDEX | USAGE.INDIRECT),
  };
}
