import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';

const SIGNATURE_SIZE = 8;
/** Four channels of 16 bits. */
const MOST_BYTES_A_PIXEL = 8;

/** The contents of the chunks of one type. Each has its length and type before it, and a checksum after. */
function chunksOf(bytes: Buffer, type: string): Buffer[] {
  const chunks: Buffer[] = [];
  for (let start = SIGNATURE_SIZE + 8; start <= bytes.length; ) {
    const end = start + bytes.readUInt32BE(start - 8);
    if (bytes.toString('latin1', start - 4, start) === type) chunks.push(bytes.subarray(start, end));
    start = end + 12;
  }
  return chunks;
}

/** Unpacks no more than the first header's size needs. `pngjs` believes the last, and has no cap if it is interlaced. */
export function decodePng(bytes: Buffer): PNG {
  const headers = chunksOf(bytes, 'IHDR');
  if (headers.length !== 1) throw new Error('a PNG has one header');
  const [width, height, isInterlaced] = [headers[0].readUInt32BE(0), headers[0].readUInt32BE(4), headers[0][12] !== 0];
  if (isInterlaced) {
    // The seven passes have fewer than this many rows, and each row starts with its filter.
    const maxOutputLength = MOST_BYTES_A_PIXEL * width * height + 2 * height + 7;
    inflateSync(Buffer.concat(chunksOf(bytes, 'IDAT')), { maxOutputLength });
  }
  return PNG.sync.read(bytes);
}
