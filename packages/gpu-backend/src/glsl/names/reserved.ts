import { builtinLibrary } from '@tepui/builtins';
import type { Language } from '@tepui/glsl-parser';
import { keywordKind, keywordTable, Token } from '@tepui/glsl-parser/internal';

/** In some version. Names that are free to change avoid them all, since drivers differ on which they reserve. */
export function isAnyKeyword(name: string): boolean {
  return keywordTable().has(name) || name === 'main' || name === 'defined';
}

export function isKeywordIn(name: string, language: Language): boolean {
  const keyword = keywordTable().get(name);
  return keyword !== undefined && keywordKind(keyword, language) !== Token.Identifier;
}

export function isBuiltinFunction(name: string): boolean {
  return builtinLibrary.overloads(name) !== undefined;
}

export function isReserved(name: string): boolean {
  return isAnyKeyword(name) || isBuiltinFunction(name);
}

/** Takes off a prefix that belongs to GL or to WebGL. */
export function withoutReservedPrefix(name: string): string {
  return name.replace(/^(?:gl_|GL_|_?webgl_)+/, '');
}
