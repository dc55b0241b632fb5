/** What can be known of a JavaScript value without running anything. */
import type * as js from '@babel/types';
import { concatText, type MappedText, replaceText, sliceText, standIn } from '@tepui/base';
import { FILTERED, HOLE } from '../hosted-program';
import type { Module } from './module';
import { endOf, type Node, startOf } from './tree';

export type Lazy = () => Value;

/** Where an expression is evaluated: its file, and the arguments of the calls that are being followed. */
export interface Frame {
  module: Module;
  calls: ReadonlyMap<Node, readonly Lazy[]>;
}

export interface ObjectValue {
  kind: 'object';
  properties: Map<string, Lazy>;
  /** Whether it may have other properties too. */
  isOpen: boolean;
}

export type Value =
  | { kind: 'text'; text: MappedText }
  | { kind: 'constant'; value: number | boolean | null | undefined }
  | { kind: 'pattern'; source: string; flags: string }
  | { kind: 'array'; items: readonly Lazy[] }
  | { kind: 'function'; node: js.Function | js.Class; frame: Frame }
  | ObjectValue
  /** `name` is the last part of what it is called, and `owner` the part before: `ShaderChunk.common`. */
  | { kind: 'unknown'; name?: string; owner?: string };

export const UNKNOWN: Value = { kind: 'unknown' };
export const UNDEFINED: Value = { kind: 'constant', value: undefined };

/** Strings that double at each step would fill any memory. */
export const LONGEST_TEXT = 1 << 20;

const ESCAPE = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}|x[\da-f]{2}|\r\n|[\s\S])|\r\n?/gi;
const SHORT_ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  v: '\v',
  0: '\0',
};

function unescaped([written]: RegExpExecArray): string {
  if (written[0] === '\r') return '\n';
  const rest = written.slice(1);
  if (/^[\r\n\u2028\u2029]/.test(rest)) return '';
  if (rest.length === 1) return SHORT_ESCAPES[rest] ?? rest;
  return String.fromCodePoint(Math.min(0x10ffff, Number.parseInt(rest.replace(/[ux{}]/gi, ''), 16)));
}

/** The value of what stands between a string's quotes. Each escape leads back to where it is written. */
export function cookedText(written: MappedText): MappedText {
  return replaceText(written, ESCAPE, unescaped);
}

export function writtenAt({ module }: Frame, node: Node): MappedText {
  return sliceText(module.text, startOf(node), endOf(node));
}

/** A value as it comes out in a string, where `site` is the expression that gave it. */
export function textOf(value: Value, site: MappedText): MappedText {
  if (value.kind === 'text') return value.text;
  // What is undefined here is most likely set somewhere that is not followed.
  if (value.kind === 'constant' && value.value !== undefined && value.value !== null)
    return standIn(String(value.value), site);
  const isChunk = value.kind === 'unknown' && value.owner === 'ShaderChunk';
  return standIn(isChunk ? `\n#include <${value.name}>\n` : HOLE, site);
}

export function joined(parts: readonly MappedText[]): Value {
  let length = 0;
  for (const { text, pieces } of parts) length += text.length + pieces.length;
  return length > LONGEST_TEXT ? UNKNOWN : { kind: 'text', text: concatText(parts) };
}

/** A value that is wholly known, as JavaScript has it. */
export function plainOf(value: Value): string | number | boolean | undefined {
  if (value.kind === 'constant') return value.value ?? undefined;
  return value.kind === 'text' && [HOLE, FILTERED].every((mark) => !value.text.text.includes(mark))
    ? value.text.text
    : undefined;
}

/** Undefined if it cannot be known. */
export function truthOf(value: Value): boolean | undefined {
  if (value.kind === 'constant') return Boolean(value.value);
  if (value.kind === 'text') return value.text.text.replaceAll(HOLE, '') ? true : value.text.text ? undefined : false;
  return value.kind === 'unknown' ? undefined : true;
}

export function memberOf(value: Value, key: string | undefined): Value {
  if (key === undefined) return UNKNOWN;
  if (value.kind === 'array') return value.items[Number(key)]?.() ?? UNKNOWN;
  if (value.kind === 'object') return value.properties.get(key)?.() ?? { kind: 'unknown', name: key };
  return { kind: 'unknown', name: key, owner: value.kind === 'unknown' ? value.name : undefined };
}

export function objectOf(entries: Iterable<[string, Lazy]>, isOpen = false): ObjectValue {
  return { kind: 'object', properties: new Map(entries), isOpen };
}

/** As a spread does. Something unknown is taken to add properties, and to leave those that are there. */
export function spreadInto(target: ObjectValue, source: Value): void {
  if (source.kind === 'object') for (const [key, value] of source.properties) target.properties.set(key, value);
  target.isOpen ||= source.kind === 'object' ? source.isOpen : source.kind !== 'constant';
}

export function trimmedStart(text: MappedText): MappedText {
  return sliceText(text, text.text.length - text.text.trimStart().length);
}
