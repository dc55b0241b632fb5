/** Joins the outputs for several devices into one text, from which each device's preprocessor takes its own again. */

import { getOrMake } from '@tepui/base';

/** A statement, a line, or a whole conditional. A directive starts with a line break, and ends with one. */
type Piece = string;

interface Difference {
  readonly defined: Piece[];
  readonly otherwise: Piece[];
}

const PRECISION = /\b((?:low|medium|high)p )/;

function cut(code: string, minify: boolean): Piece[] {
  const pieces = code.match(minify ? /#.*\n|[^;{}]*[;{}]|[^;{}]+/g : /.*\n|.+/g) ?? [];
  return pieces.map((piece) => (piece.startsWith('#') ? `\n${piece}` : piece));
}

/** What the two have in common, and between those pieces what they do not. Runs shorter than `least` are not shared. */
function compare(a: readonly Piece[], b: readonly Piece[], least: number): (Piece | Difference)[] {
  const places = new Map<Piece, number[]>();
  for (let j = b.length - 1; j >= 0; j--) getOrMake(places, b[j], () => []).push(j);
  const isWorthSharing = (i: number, j: number): boolean => {
    for (let length = 0; length < least; length += a[i++].length, j++) {
      if (i === a.length || a[i] !== b[j]) return i === a.length && j === b.length;
    }
    return true;
  };
  const parts: (Piece | Difference)[] = [];
  let [i, j] = [0, 0];
  while (i < a.length || j < b.length) {
    if (a[i] === b[j]) {
      parts.push(a[i++]);
      j++;
      continue;
    }
    let [nextI, nextJ] = [a.length, b.length];
    for (let at = i; at < a.length && at - i < nextI - i + nextJ - j; at++) {
      const ahead = places.get(a[at]) ?? [];
      while ((ahead.at(-1) ?? j) < j) ahead.pop();
      const place = ahead.at(-1);
      if (place !== undefined && at + place < nextI + nextJ && isWorthSharing(at, place)) [nextI, nextJ] = [at, place];
    }
    parts.push({ defined: a.slice(i, nextI), otherwise: b.slice(j, nextJ) });
    [i, j] = [nextI, nextJ];
  }
  return parts;
}

function conditional(macro: string, { defined, otherwise }: Difference): Piece {
  const group = (pieces: Piece[]): string => pieces.join('').replace(/\n$/, '');
  if (defined.length === 0) return `\n#ifndef ${macro}\n${group(otherwise)}\n#endif\n`;
  return `\n#ifdef ${macro}\n${group(defined)}${otherwise.length > 0 ? `\n#else\n${group(otherwise)}` : ''}\n#endif\n`;
}

/** The text between precision qualifiers, and before each stretch of it the qualifier, if any. */
function findQualifiers(text: string): { bare: string; qualifiers: Map<number, string> } {
  const qualifiers = new Map<number, string>();
  let bare = '';
  for (const [i, part] of text.split(PRECISION).entries()) {
    if (i % 2 === 0) bare += part;
    else qualifiers.set(bare.length, part);
  }
  return { bare, qualifiers };
}

/** Where the two differ only in qualifiers, one text with a macro for each pair of those. */
function withMacros({ defined, otherwise }: Difference, macroFor: (a: string, b: string) => string): Piece | undefined {
  const [a, b] = [findQualifiers(defined.join('')), findQualifiers(otherwise.join(''))];
  if (a.bare !== b.bare || a.bare.includes('#')) return undefined;
  let text = '';
  let done = 0;
  for (const at of [...new Set([...a.qualifiers.keys(), ...b.qualifiers.keys()])].sort((x, y) => x - y)) {
    const [first = '', second = ''] = [a.qualifiers.get(at), b.qualifiers.get(at)];
    text += a.bare.slice(done, at) + (first === second ? first : `${macroFor(first.trim(), second.trim())} `);
    done = at;
  }
  return text + a.bare.slice(done);
}

function mergeTwo(macro: string, a: Piece[], b: Piece[], minify: boolean): Piece[] {
  const overhead = conditional(macro, { defined: [''], otherwise: [''] }).length;
  const parts = compare(a, b, overhead);
  const plain = parts.map((part) => (typeof part === 'string' ? part : conditional(macro, part)));

  const taken = new Set([...a, ...b].join(' ').match(/\w+/g));
  const definitions: Difference = { defined: [], otherwise: [] };
  const names = new Map<string, string>();
  const macroFor = (first: string, second: string): string =>
    getOrMake(names, `${first} ${second}`, () => {
      let name = minify ? '_' : 'PRECISION';
      for (let n = 1; taken.has(name); n++) name = `${minify ? '_' : 'PRECISION_'}${n}`;
      taken.add(name);
      definitions.defined.push(`${`#define ${name} ${first}`.trimEnd()}\n`);
      definitions.otherwise.push(`${`#define ${name} ${second}`.trimEnd()}\n`);
      return name;
    });
  const named = parts.map((part, i) => (typeof part === 'string' ? part : (withMacros(part, macroFor) ?? plain[i])));
  const firstUse = named.findIndex((piece, i) => piece !== plain[i]);
  if (firstUse < 0) return plain;
  // A piece can start inside a statement, where a reader would not look for them.
  named.splice(minify ? firstUse : Number(named[0].startsWith('\n#version')), 0, conditional(macro, definitions));
  return named.join('').length < plain.join('').length ? named : plain;
}

/** `codes` has one for each set of answers to `macros`, in the order of a decision tree that takes "defined" first. */
export function mergeCode(macros: readonly string[], codes: readonly string[], minify: boolean): string {
  if (codes.every((code) => code === codes[0])) return codes[0];
  const merge = (depth: number, own: readonly string[]): Piece[] => {
    if (own.length === 1) return cut(own[0], minify);
    const half = own.length / 2;
    return mergeTwo(macros[depth], merge(depth + 1, own.slice(0, half)), merge(depth + 1, own.slice(half)), minify);
  };
  // Each directive brought a line break of its own, which it needs only after code on the same line.
  const text = merge(0, codes)
    .join('')
    .replace(/(^|\n)\n#/g, '$1#');
  return minify ? text.trimEnd() + (text.endsWith('#endif\n') ? '\n' : '') : text;
}
