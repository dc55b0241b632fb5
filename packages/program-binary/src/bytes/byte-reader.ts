import { lazy } from '@tepui/base';
import { invalid } from './bad-binary';

const utf8 = /* @__PURE__ */ lazy(() => new TextDecoder('utf-8', { ignoreBOM: true }));

/** Reads what `ByteWriter` wrote, and refuses to go past the end. */
export class ByteReader {
  private offset = 0;
  private readonly view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  byte(): number {
    if (this.offset >= this.bytes.length) invalid('a section ends too soon');
    return this.bytes[this.offset++];
  }

  uint(): number {
    const first = this.byte();
    return first < 0x80 ? first : this.longUint(first);
  }

  int(): number {
    return unzigzag(this.uint());
  }

  /** The length of a list. Each item takes a byte at least, so no allocation can outgrow the input. */
  count(): number {
    const count = this.uint();
    if (count > this.remaining) invalid(`a list of ${count} items is longer than its section`);
    return count;
  }

  uint32(): number {
    return this.view.getUint32(this.advance(4), true);
  }

  uint64(): bigint {
    return this.view.getBigUint64(this.advance(8), true);
  }

  float32(): number {
    return this.view.getFloat32(this.advance(4), true);
  }

  float64(): number {
    return this.view.getFloat64(this.advance(8), true);
  }

  /** A view, not a copy. */
  blob(): Uint8Array {
    const start = this.advance(this.uint());
    return this.bytes.subarray(start, this.offset);
  }

  text(): string {
    return utf8().decode(this.blob());
  }

  json(): unknown {
    const text = this.text();
    try {
      return JSON.parse(text);
    } catch {
      return invalid('a section holds malformed JSON');
    }
  }

  expectEnd(): void {
    if (this.remaining > 0) invalid('a section has bytes left over');
  }

  private longUint(first: number): number {
    let value = first & 0x7f;
    for (let shift = 7; shift < 28; shift += 7) {
      const next = this.byte();
      value |= (next & 0x7f) << shift;
      if (next < 0x80) return value;
    }
    const last = this.byte();
    if (last >= 0x80) invalid('a number is too long');
    return value + last * 2 ** 28;
  }

  private advance(count: number): number {
    if (count > this.remaining) invalid('a section ends too soon');
    this.offset += count;
    return this.offset - count;
  }
}

export function unzigzag(value: number): number {
  return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
}
