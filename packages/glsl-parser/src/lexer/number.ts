import type { Literal } from '../ast';

export interface NumberToken extends Pick<Literal, 'type' | 'value'> {
  /** In lower case; empty if there is none. */
  suffix: string;
}

const INTEGER = /^(?:(0[0-7]*)|([1-9]\d*|0[xX][\da-fA-F]+))([uU]?)$/;
const FLOAT = /^((?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+)(f|F|lf|LF|)$/;

export const LARGEST_INTEGER = 0xffffffff;

/** The meaning of a number's spelling (GLSL 4.60 §4.1.3, §4.1.4), or undefined if it has none. */
export function readNumber(text: string): NumberToken | undefined {
  const float = FLOAT.exec(text);
  if (float) {
    const suffix = float[2].toLowerCase();
    return { type: suffix === 'lf' ? 'double' : 'float', value: Number(float[1]), suffix };
  }
  const integer = INTEGER.exec(text);
  if (!integer) return undefined;
  const value = integer[1] ? Number.parseInt(integer[1], 8) : Number(integer[2]);
  return { type: integer[3] ? 'uint' : 'int', value, suffix: integer[3].toLowerCase() };
}
