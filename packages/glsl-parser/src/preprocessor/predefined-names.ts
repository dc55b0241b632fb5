import { extensionsOf } from '../language/extensions';
import type { Language } from '../language/language';
import { HIGH_PRECISION_MACRO, VERSION_MACROS } from './device-macros';

/** Whether a driver may replace this word before a shader has defined anything. */
export function isPredefinedMacro(name: string, language: Language): boolean {
  if (name === 'VULKAN') return language.api === 'vulkan';
  if (!name.startsWith('GL_')) return name === '__LINE__' || name === '__FILE__' || name === '__VERSION__';
  return [HIGH_PRECISION_MACRO, ...VERSION_MACROS, ...extensionsOf(language)].includes(name);
}
