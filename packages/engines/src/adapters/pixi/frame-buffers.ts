import { getOrMake } from '@tepui/base';
import { Buffer, BufferUsage, type Renderer } from 'pixi.js';

/**
 * A uniform buffer for each draw of a frame. WebGPU writes buffers before it runs any pass, so a filter that is applied
 * twice with one buffer would draw twice with the later values.
 */
class FrameBuffers {
  /** By their size in bytes. */
  private readonly pools = new Map<number, { buffers: Buffer[]; used: number }>();

  take(bytes: ArrayBuffer): Buffer {
    const pool = getOrMake(this.pools, bytes.byteLength, () => ({ buffers: [], used: 0 }));
    const words = new Uint32Array(bytes);
    if (pool.used === pool.buffers.length)
      pool.buffers.push(new Buffer({ data: words.slice(), usage: BufferUsage.UNIFORM | BufferUsage.COPY_DST }));
    const buffer = pool.buffers[pool.used++];
    buffer.data.set(words);
    buffer.update();
    return buffer;
  }

  /** The renderer calls this when it has submitted a frame. */
  postrender(): void {
    for (const pool of this.pools.values()) pool.used = 0;
  }
}

const byRenderer = /* @__PURE__ */ new WeakMap<Renderer, FrameBuffers>();

/** A buffer with these bytes, which keeps them until the frame is submitted. The renderer owns its memory on the GPU. */
export function bufferForDraw(renderer: Renderer, bytes: ArrayBuffer): Buffer {
  const start = (): FrameBuffers => {
    const buffers = new FrameBuffers();
    renderer.runners.postrender.add(buffers);
    return buffers;
  };
  return getOrMake(byRenderer, renderer, start).take(bytes);
}
