import { coreBuiltins } from '@tepui/builtins';
import type { Language } from '@tepui/glsl-parser';
import { isPredefinedMacro, isWebGl, keywordKind, keywordTable, Token } from '@tepui/glsl-parser';

/** In some version. Names that are free to change avoid them all, since drivers differ on which they reserve. */
export function isAnyKeyword(name: string): boolean {
  return keywordTable().has(name) || name === 'main' || name === 'defined' || name === 'VULKAN';
}

/** "Maximum GLSL Token Size" in WebGL 1.0, and "Identifiers" in ES 3.00. */
function longestName({ api, version }: Language): number {
  return api === 'webgl1' ? 256 : version >= 300 ? 1024 : Infinity;
}

export function isForbiddenIn(name: string, language: Language): boolean {
  if (language.es && name.length > longestName(language)) return true;
  if (isWebGl(language) && /^_?webgl_|__/.test(name)) return true;
  if (isPredefinedMacro(name, language)) return true;
  const keyword = keywordTable().get(name);
  return keyword !== undefined && keywordKind(keyword, language) !== Token.Identifier;
}

export function isBuiltinFunction(name: string): boolean {
  return coreBuiltins.overloads(name) !== undefined;
}

export function isReserved(name: string): boolean {
  return isAnyKeyword(name) || isBuiltinFunction(name);
}

/** Takes off a prefix that belongs to GL or to WebGL: `gl_FragColor` gives `fragColor`. */
export function withoutReservedPrefix(name: string): string {
  return name.replace(/^(?:gl_|GL_|_?webgl_)+(.?)/, (_, initial: string) => initial.toLowerCase());
}
