/** `debugPrintfEXT`, which takes a string and any arguments, and so has a signature of its own at each call. */

import * as conditions from '@tepui/glsl-parser/conditions';
import { VOID } from '../types/builtin-types';
import type { Type } from '../types/type';
import type { BuiltinSignature } from './ir';

export const PRINTF = 'debugPrintfEXT';

const NAMED_ESCAPES: Readonly<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
const PART = /\\x([\da-fA-F]+)|\\([0-7]{1,3})|\\([^x\n\r])|[^"\\\n\r]+/gy;

/** The bytes that the text between a string's quotes stands for, or undefined if no string can have that text. */
export function bytesOfString(text: string): number[] | undefined {
  const bytes: number[] = [];
  let length = 0;
  for (const [part, hexadecimal, octal, escaped] of text.matchAll(PART)) {
    length += part.length;
    if (hexadecimal) bytes.push(Number.parseInt(hexadecimal.slice(-2), 16));
    else if (octal) bytes.push(Number.parseInt(octal, 8) & 0xff);
    else if (escaped && Object.hasOwn(NAMED_ESCAPES, escaped)) bytes.push(NAMED_ESCAPES[escaped]);
    else for (const byte of new TextEncoder().encode(escaped ?? part)) bytes.push(byte);
  }
  return length === text.length ? bytes : undefined;
}

export function printfSignature(format: string, types: readonly Type[]): BuiltinSignature {
  return {
    name: PRINTF,
    operation: PRINTF,
    format,
    returnType: VOID,
    parameters: types.map((type, i) => ({ name: `value${i}`, type, direction: 'in', demand: 'none' })),
    availability: conditions.DEBUG_PRINTF,
    precision: 'none',
    foldable: false,
    texture: null,
    imageAccess: null,
    intrinsic: { effect: 'write' },
    body: null,
  };
}
