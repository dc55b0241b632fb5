import { keywordKind, keywordTable, type Language, Token } from '@tepui/glsl-parser';
import type { Context } from '../../check/context';
import { invalid } from '../invalid-ir';

const NO_EXTENSIONS: Language['extensions'] = new Map();

/**
 * The parser's rule for a name. It may have been declared before an extension was enabled, or in an older shader of
 * the stage, so only the words that all of those reserve are ruled out.
 */
export function refuseKeyword({ language }: Context, name: string): void {
  const keyword = keywordTable().get(name);
  if (!keyword) return;
  const isTaken = (version: number): boolean =>
    keywordKind(keyword, { ...language, version, extensions: NO_EXTENSIONS }) !== Token.Identifier;
  if (isTaken(language.version) && (language.es || isTaken(110))) invalid(`the keyword '${name}' is used as a name`);
}
