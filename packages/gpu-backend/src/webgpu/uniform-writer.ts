import type { BufferBinding } from '../layout/layout';
import { findUniform, type Members, membersByName, type UniformPlace, writeUniform } from './uniform-places';

/** The contents of one of `layout.buffers`, set by GL's names. It starts with the uniforms' initializers. */
export class UniformWriter {
  /** Ready for `queue.writeBuffer`. */
  readonly data: ArrayBuffer;
  private readonly floats: Float32Array;
  private readonly words: Int32Array;
  private readonly members: Members;
  /** A host sets the same names in every frame. */
  private readonly places = new Map<string, UniformPlace | undefined>();

  /** `size` makes room for more elements of a runtime-sized array. */
  constructor(buffer: Pick<BufferBinding, 'size' | 'members'>, size = buffer.size) {
    if (!(size >= buffer.size)) throw new RangeError(`the buffer needs at least ${buffer.size} bytes, not ${size}`);
    this.data = new ArrayBuffer(size);
    this.floats = new Float32Array(this.data, 0, size >>> 2);
    this.words = new Int32Array(this.data, 0, size >>> 2);
    this.members = membersByName(buffer.members);
    for (const { name, initializer } of buffer.members) if (initializer) this.set(name, initializer);
  }

  /**
   * As `uniform*v` does: a matrix goes by column, and values run on through an array from the element that is named.
   * False if there is no such uniform, which is no error, since an unused one is left out as in GL.
   */
  set(name: string, value: number | boolean | ArrayLike<number | boolean>): boolean {
    if (!this.places.has(name)) this.places.set(name, findUniform(this.members, this.data.byteLength, name));
    const place = this.places.get(name);
    if (place) writeUniform(place, value, this.floats, this.words, 0);
    return place !== undefined;
  }
}
