import { crc32 } from '../bytes/crc32';

/** Makes the header's length and checksum right again after a change. */
export function reseal(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  view.setUint32(8, bytes.length, true);
  view.setUint32(12, crc32(bytes.subarray(16)), true);
  return bytes;
}
