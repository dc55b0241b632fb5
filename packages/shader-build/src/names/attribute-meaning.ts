import { wordsOf } from './words';

export type AttributeMeaning = 'position' | 'normal' | 'tangent' | 'uv' | 'color';

const PATTERNS: readonly (readonly [AttributeMeaning, RegExp])[] = [
  ['normal', /\b(?:(?:vertex|world)?normal|norm|nrm|n)\b/],
  ['tangent', /\b(?:bi)?tangent\b/],
  ['uv', /\b(?:uv|st|tex|texture|tex(?:ture)?coords?)\b/],
  ['color', /\b(?:(?:vertex)?colou?r|col|rgba?)\b/],
  // An instance's position, say, is added to the vertex's. A name such as `vertex` has no telling word.
  ['position', /^(?:(?:vertex|world ?)?pos(?:ition)?)?$/],
];

/** What an attribute or a varying holds, going by the whole words of its name. */
export function attributeMeaning(name: string): AttributeMeaning | undefined {
  const words = wordsOf(name).join(' ');
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}
