/** The shaders and the settings live in the fragment of the URL, which a browser never sends to a server. */
import { isRules, type Work } from './sources';

const PREFIX = '#shaders=';
/** A short link can inflate to gigabytes. */
const MOST_BYTES = 8_000_000;

export async function toHash({ sources: { api, vertex, fragment }, settings }: Work): Promise<string> {
  const stream = new Blob([JSON.stringify([api, vertex, fragment, [...settings]])])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function bounded(): TransformStream<Uint8Array, Uint8Array> {
  let total = 0;
  return new TransformStream({
    transform(chunk, stream) {
      total += chunk.length;
      if (total > MOST_BYTES) throw new RangeError('the link holds too much');
      stream.enqueue(chunk);
    },
  });
}

function isSetting(entry: unknown): entry is [string, string | number[]] {
  const [key, value] = Array.isArray(entry) ? entry : [];
  return (
    typeof key === 'string' && (typeof value === 'string' || (Array.isArray(value) && value.every(Number.isFinite)))
  );
}

/** Gives nothing for a link that was cut short or changed, which the checksum of `deflate` shows. */
export async function fromHash(hash: string): Promise<Work | undefined> {
  if (!hash.startsWith(PREFIX)) return undefined;
  try {
    const binary = atob(hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'));
    const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    const stream = packed.stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(bounded());
    const [api, vertex, fragment, settings = []]: unknown[] = await new Response(stream).json();
    const isWhole = isRules(api) && typeof vertex === 'string' && typeof fragment === 'string';
    if (!isWhole || !Array.isArray(settings) || !settings.every(isSetting)) return undefined;
    return { sources: { api, vertex, fragment }, settings: new Map(settings) };
  } catch {
    return undefined;
  }
}
