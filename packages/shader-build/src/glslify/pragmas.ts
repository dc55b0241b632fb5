/** Reads glslify's `#pragma` lines. */

import { blankComments, type DiagnosticCode, locateText, type MappedText, sliceText } from '@tepui/base';
import type { Diagnostic } from '@tepui/compiler';

/** Ends the bundling of a shader. */
export class BundleError extends Error {
  constructor(readonly diagnostics: Diagnostic[]) {
    super(diagnostics[0].message);
  }
}

export function fail(code: DiagnosticCode, message: string, at: MappedText, help?: string): never {
  const notes = help ? [{ message: help }] : [];
  throw new BundleError([{ severity: 'error', code, message, location: locateText(at), notes }]);
}

/** `map = scene` in `require(glsl-raytrace, map = scene)`. */
export interface Argument {
  name: string;
  value: MappedText;
}

export type Pragma = { start: number; end: number } & (
  | { kind: 'export'; name: MappedText }
  | { kind: 'require'; alias: string; module: MappedText; args: Argument[] }
  /** That of glslify-import, which copies a file as it is. */
  | { kind: 'import'; module: MappedText }
);

const PRAGMA = /^[ \t]*#[ \t]*pragma[ \t]+glslify[ \t]*:[^\r\n]*/gm;
const FORM = /^[^:]*:\s*(?:(export|import)|([a-z_]\w*)\s*=\s*require)\s*\(/i;
const NAME = /^[a-z_]\w*$/i;
const FORMS = "write 'name = require(module)', 'name = require(module, parameter = value)' or 'export(name)'";

export function usesGlslify(source: string): boolean {
  return source.includes('glslify') && blankComments(source).search(PRAGMA) >= 0;
}

function trimmed(text: MappedText, start: number, end: number): MappedText {
  const part = text.text.slice(start, end);
  const first = start + part.length - part.trimStart().length;
  return sliceText(text, first, first + part.trim().length);
}

function unquoted(text: MappedText): MappedText {
  return /^(["']).*\1$/.test(text.text) ? sliceText(text, 1, text.text.length - 1) : text;
}

/** What lies between the commas of a list that opens just before `start`. */
function itemsOf(line: MappedText, start: number): MappedText[] {
  const items: MappedText[] = [];
  let [depth, from] = [0, start];
  for (const { 0: mark, index } of line.text.slice(start).matchAll(/"[^"]*"|'[^']*'|[(),]/g)) {
    if (depth === 0 && (mark === ',' || mark === ')')) {
      items.push(trimmed(line, from, start + index));
      from = start + index + 1;
    }
    if (mark === '(') depth++;
    else if (mark === ')' && depth-- === 0) return items;
  }
  return fail('invalid-directive', "this '#pragma glslify' lacks a ')'", line);
}

/** `a = b = value` gives both names the value. */
function argumentsOf(item: MappedText): Argument[] {
  const [names] = /^(?:[a-z_]\w*\s*=(?!=)\s*)+(?=[^\s=])/i.exec(item.text) ?? [];
  if (!names) return fail('invalid-directive', "expected an argument such as 'steps = 90'", item);
  return (names.match(/\w+/g) ?? []).map((name) => ({ name, value: sliceText(item, names.length) }));
}

function readPragma(line: MappedText, start: number, end: number): Pragma {
  const [opening, word, alias] = FORM.exec(line.text) ?? [];
  const [first, ...others] = opening ? itemsOf(line, opening.length) : [];
  if (first?.text && alias)
    return { kind: 'require', start, end, alias, module: unquoted(first), args: others.flatMap(argumentsOf) };
  if (first?.text && others.length === 0) {
    if (word === 'import') return { kind: 'import', start, end, module: unquoted(first) };
    if (NAME.test(first.text)) return { kind: 'export', start, end, name: first };
  }
  return fail('invalid-directive', "this '#pragma glslify' cannot be read", line, FORMS);
}

/** `code` is the text with its comments blanked. A pragma ends before any comment that follows it. */
export function readPragmas(text: MappedText, code: string): Pragma[] {
  const blanked = { ...text, text: code };
  return Array.from(code.matchAll(PRAGMA), ({ 0: line, index }) => {
    const [start, end] = [index + line.indexOf('#'), index + line.trimEnd().length];
    return readPragma(sliceText(blanked, start, end), start, end);
  });
}
