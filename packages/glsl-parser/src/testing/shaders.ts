import { expect } from 'vitest';
import type * as ast from '../ast';
import { formatDiagnostics, type ParseOptions, parse, preprocess } from '../index';

export type Options = Partial<ParseOptions>;

export function parseShader(source: string, options: Options = {}) {
  return parse(source, { stage: 'fragment', ...options });
}

export function treeOf(source: string, options?: Options): ast.TranslationUnit {
  const result = parseShader(source, options);
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result.ast;
}

export function codesOf(source: string, options?: Options): string[] {
  return parseShader(source, options).diagnostics.map(({ code, severity }) =>
    severity === 'error' ? code : `${code}?`,
  );
}

/** Each diagnostic as `line:column message`, followed by its notes. */
export function messagesOf(source: string, options?: Options): string[] {
  return parseShader(source, options).diagnostics.map(({ location, message, notes }) =>
    [`${location?.line}:${location?.column} ${message}`, ...notes.map((note) => note.message)].join(' | '),
  );
}

/** The preprocessed text after its `#version`, with no space but one between words. */
export function expanded(source: string, options: Options = {}): string {
  const result = preprocess(source, { stage: 'fragment', ...options });
  expect(formatDiagnostics(result.diagnostics)).toBe('');
  const code = result.ok ? result.code : '';
  return code
    .replace(/^.*\n/, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?(\W) ?/g, '$1')
    .trim();
}

export function filesOf(files: Record<string, string>): Options {
  return { include: (name) => new Map(Object.entries(files)).get(name) };
}
