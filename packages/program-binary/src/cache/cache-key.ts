/** Longer strings are sources, which are hashed as they are: escaping them as JSON would cost more than the hash. */
const LONG_STRING = 256;

/** Spells out plain data so that no two values have one spelling. Throws for anything else. */
function spell(value: unknown, parts: string[]): void {
  if (typeof value === 'string') {
    if (value.length < LONG_STRING) parts.push(JSON.stringify(value));
    else parts.push(`#${value.length}:`, value);
  } else if (value === null || value === undefined || typeof value === 'number' || typeof value === 'boolean') {
    parts.push(Object.is(value, -0) ? '-0;' : `${value};`);
  } else if (Array.isArray(value)) {
    parts.push('[');
    for (const item of value) spell(item, parts);
    parts.push(']');
  } else if (Object.prototype.toString.call(value) === '[object Object]') {
    parts.push('{');
    for (const [name, member] of Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) {
      if (member === undefined) continue;
      parts.push(JSON.stringify(name));
      spell(member, parts);
    }
    parts.push('}');
  } else throw new Error(`the request holds ${Object.prototype.toString.call(value)}, which is not plain data`);
}

/** The SHA-256 of plain data, in hexadecimal. The order of an object's keys makes no difference. */
export type Digester = (value: unknown) => Promise<string>;

function webSha256(): (text: string) => Promise<string> {
  // `digest` copies its input before it returns, so one buffer serves every call. A new one costs as much as the hash.
  let buffer = new Uint8Array(0);
  return async (text) => {
    if (buffer.length < 3 * text.length) buffer = new Uint8Array(3 * text.length);
    const { written } = new TextEncoder().encodeInto(text, buffer);
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', buffer.subarray(0, written)));
    let hex = '';
    for (const byte of digest) hex += byte.toString(16).padStart(2, '0');
    return hex;
  };
}

export function createDigester(sha256: (text: string) => string | Promise<string> = webSha256()): Digester {
  return async (value) => {
    const parts: string[] = [];
    spell(value, parts);
    return sha256(parts.join(''));
  };
}
