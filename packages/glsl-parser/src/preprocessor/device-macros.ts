/** The predefined macros that `#version` does not settle, so that only the device can. */

import { earlyExtensions } from '../language/early-extensions';
import { namesForApi } from '../language/extension-row';
import { isWebGl } from '../language/language';
import type { Word } from '../lexer/words';
import type { Preprocessor } from './context';

export const HIGH_PRECISION_MACRO = 'GL_FRAGMENT_PRECISION_HIGH';
export const VERSION_MACROS = ['GL_ES', 'GL_core_profile', 'GL_compatibility_profile'];

/** No shader can define a name that starts with `GL_`, so each is a driver's, even if no extension here has it. */
export function isLeftToDevice(
  { language, options, answers, availableExtensions }: Preprocessor,
  name: string,
): boolean {
  if (!name.startsWith('GL_') || VERSION_MACROS.includes(name) || answers?.has(name)) return false;
  if (name === HIGH_PRECISION_MACRO) return language.version === 100;
  if (availableExtensions().includes(name)) return !options.extensions;
  // No browser offers ES 3.00 the extensions that it took in.
  if (isWebGl(language) && language.version > 100 && namesForApi(earlyExtensions(), 'webgl1').includes(name))
    return false;
  return options.extensions?.includes(name) ?? true;
}

export function noteQuestion(pp: Preprocessor, { text }: Word): void {
  if (pp.firstQuestion === undefined && isLeftToDevice(pp, text)) pp.firstQuestion = pp.input.lexer.pos;
}
