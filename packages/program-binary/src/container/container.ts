/** The outside of a binary: a header that no version will change, then named sections. See docs/binary-format.md. */
import { expectInput, type Result } from '@tepui/base';
import { BadBinary, invalid, refuseBadBytes } from '../bytes/bad-binary';
import { ByteReader } from '../bytes/byte-reader';
import { ByteWriter } from '../bytes/byte-writer';
import { crc32 } from '../bytes/crc32';

/** The newest format, which is the one that is written. Every earlier one can be read. */
export const FORMAT_VERSION = 1;

/** "\x89TEPUI\r\n": as in PNG, a transfer that treats the file as text spoils it at once. */
const MAGIC = [0x89, 0x54, 0x45, 0x50, 0x55, 0x49, 0x0d, 0x0a];
const LENGTH_AT = 8;
const CHECKSUM_AT = 12;
const VERSION_AT = 16;
const HEADER_SIZE = 20;

export type Sections = Map<string, Uint8Array>;

export function writeContainer(sections: Sections): Uint8Array<ArrayBuffer> {
  const out = new ByteWriter();
  out.raw(new Uint8Array(HEADER_SIZE));
  for (const [name, contents] of sections) {
    out.text(name);
    out.blob(contents);
  }
  const bytes = out.finish();
  const view = new DataView(bytes.buffer);
  bytes.set(MAGIC);
  view.setUint32(LENGTH_AT, bytes.length, true);
  view.setUint32(VERSION_AT, FORMAT_VERSION, true);
  view.setUint32(CHECKSUM_AT, crc32(bytes.subarray(VERSION_AT)), true);
  return bytes;
}

function readHeader(bytes: Uint8Array): { version: number; checksum: number } {
  if (MAGIC.some((byte, i) => i < bytes.length && bytes[i] !== byte))
    throw new BadBinary('not-a-binary', 'this is not a Tepui program binary');
  if (bytes.length < HEADER_SIZE)
    throw new BadBinary('truncated-binary', `the program binary is cut short: it has only ${bytes.length} bytes`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, HEADER_SIZE);
  const [length, checksum, version] = [LENGTH_AT, CHECKSUM_AT, VERSION_AT].map((at) => view.getUint32(at, true));
  // The checksum leaves out the length, so that a damaged length can be told from a missing end.
  const intact = crc32(bytes.subarray(VERSION_AT)) === checksum;
  if (length > bytes.length && !intact)
    throw new BadBinary(
      'truncated-binary',
      `the program binary is cut short: it has ${bytes.length} of its ${length} bytes`,
    );
  if (length !== bytes.length)
    throw new BadBinary('damaged-binary', `the program binary is damaged: it has ${bytes.length} bytes, not ${length}`);
  if (!intact) throw new BadBinary('damaged-binary', 'the program binary is damaged: its checksum does not match');
  if (version > FORMAT_VERSION) {
    const message = `the program binary has format ${version}, and this release reads up to ${FORMAT_VERSION}: upgrade Tepui`;
    throw new BadBinary('newer-binary', message);
  }
  if (version === 0) invalid('there is no format 0');
  return { version, checksum };
}

export function readContainer(source: Uint8Array | ArrayBuffer): {
  version: number;
  checksum: number;
  sections: Sections;
} {
  expectInput(typeof source?.byteLength === 'number', 'the binary as a Uint8Array or an ArrayBuffer');
  // A plain view, since Node's `Buffer` is slower to slice and would make the decoder polymorphic.
  const bytes = ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
  const header = readHeader(bytes);
  const reader = new ByteReader(bytes.subarray(HEADER_SIZE));
  const sections: Sections = new Map();
  while (reader.remaining > 0) {
    const name = reader.text();
    if (!/^[!-~]+$/.test(name) || sections.has(name)) invalid('a section has a bad name');
    sections.set(name, reader.blob());
  }
  return { ...header, sections };
}

export interface BinarySummary {
  version: number;
  /** In bytes. */
  size: number;
  checksum: number;
  sections: { name: string; size: number }[];
}

/** Checks a binary's header and checksum, and lists its sections without decoding them. */
export function inspectBinary(bytes: Uint8Array | ArrayBuffer): Result<BinarySummary> {
  return refuseBadBytes(() => {
    const { version, checksum, sections } = readContainer(bytes);
    const listed = [...sections].map(([name, contents]) => ({ name, size: contents.length }));
    return { version, size: bytes.byteLength, checksum, sections: listed };
  });
}
