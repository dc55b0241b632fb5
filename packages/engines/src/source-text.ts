/** What can be told of a shader, and written for one, without parsing it. */
import { blankComments, concatText, type MappedText, sliceText, standIn } from '@tepui/base';
import type { AuthoredShader, Context, Values } from './dialect';

export function textOf({ source }: AuthoredShader): string {
  return typeof source === 'string' ? source : source.text;
}

export function matchedText(whole: MappedText, match: RegExpExecArray): MappedText {
  return sliceText(whole, match.index, match.index + match[0].length);
}

/** Text of the host's that fails only through the author's fault, such as the call of an entry point. */
export function blamedOn(word: string, source: MappedText, text: string): MappedText {
  const match = new RegExp(`\\b${word}\\b`).exec(blankComments(source.text));
  return standIn(text, match ? matchedText(source, match) : sliceText(source, 0, 0));
}

export const MAIN = /\bvoid\s+main\s*\(/;
export const VERSION_LINE = /^[ \t]*#[ \t]*version\b.*/m;

/** Parts a source after its `#version`, if it has one. */
export function splitAtVersion(source: MappedText): [version: MappedText | undefined, rest: MappedText] {
  const match = VERSION_LINE.exec(blankComments(source.text));
  if (!match) return [undefined, source];
  const end = match.index + match[0].trimEnd().length;
  return [concatText([sliceText(source, 0, end), '\n']), sliceText(source, end)];
}

/** The names that follow a qualifier, given as a pattern, at the start of a declaration. */
function declaredAs(qualifier: string, code: string): string[] {
  const declaration = new RegExp(
    `(?:^|[;}])[ \\t]*(?:flat\\s+)?(?:${qualifier})\\s+(?:\\w+p\\s+)?\\w+\\s+([^;(){}]{1,1024})(?=;)`,
    'gm',
  );
  const lists = Array.from(code.matchAll(declaration), (match) => match[1]);
  return lists.flatMap((list) => list.split(',').flatMap((each) => /\w+/.exec(each) ?? []));
}

export function uniformsOf(code: string): string[] {
  return declaredAs('uniform', code);
}

/** Whether a fragment shader asks for no inputs but these. */
export function takesOnly(inputs: readonly string[], code: string): boolean {
  return declaredAs('varying|in', code).every((name) => inputs.includes(name));
}

/** A line for each macro, but for those that the compiler is given itself. `false` defines none. */
export function defineLines(defines: Values, { givenDefines }: Context): string {
  return Object.entries(defines)
    .filter(([name, value]) => value !== false && !Object.hasOwn(givenDefines, name))
    .map(([name, value]) => `#define ${name} ${value}\n`)
    .join('');
}

/** A line for each uniform that the author has not declared, as those who port a shader to a page of their own do. */
export function uniformLines(types: Readonly<Record<string, string>>, code: string): string {
  const own = new Set(uniformsOf(code));
  const wanted = Object.entries(types).filter(([name]) => !own.has(name.split('[')[0]));
  return wanted.map(([name, type]) => `uniform ${type} ${name};\n`).join('');
}
