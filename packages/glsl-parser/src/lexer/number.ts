import type { Literal } from '../ast';

export interface NumberToken extends Pick<Literal, 'type' | 'value'> {
  /** In lower case; empty if there is none. */
  suffix: string;
}

const INTEGER = /^(?:(0[0-7]*)|([1-9]\d*|0[xX][\da-fA-F]+))([uU]?[sSlL]?)$/;
const FLOAT = /^((?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+)([lLhH]?[fF]|)$/;

const SUFFIX_TYPES: Readonly<Partial<Record<string, Literal['type']>>> = {
  u: 'uint',
  s: 'int16_t',
  us: 'uint16_t',
  l: 'int64_t',
  ul: 'uint64_t',
  lf: 'double',
  hf: 'float16_t',
};

export const LARGEST_INTEGER = 0xffffffff;

/** The meaning of a number's spelling (GLSL 4.60 §4.1.3, §4.1.4), or undefined if it has none. */
export function readNumber(text: string): NumberToken | undefined {
  const float = FLOAT.exec(text);
  if (float) {
    const suffix = float[2].toLowerCase();
    return { type: SUFFIX_TYPES[suffix] ?? 'float', value: Number(float[1]), suffix };
  }
  const integer = INTEGER.exec(text);
  if (!integer) return undefined;
  const suffix = integer[3].toLowerCase();
  const type = SUFFIX_TYPES[suffix] ?? 'int';
  const digits = integer[1] ? `0o${integer[1]}` : integer[2];
  const value = Number(digits);
  // What is far too large stays a number, since reading a bigint takes more than linear time.
  const isLong = (type === 'int64_t' || type === 'uint64_t') && value <= 2 ** 64;
  return { type, value: isLong ? BigInt(digits) : value, suffix };
}
