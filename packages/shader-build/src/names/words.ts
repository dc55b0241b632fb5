/** Those that say only what kind of thing is named. */
const FILLERS = new Set('a u i v gl in attr attrib vertex vert quad frag matrix mat'.split(' '));

/** `aVertexPosition` gives `position`, `uMVMatrix` gives `mv`, and `u_tex0Resolution` gives `tex` and `resolution`. */
export function wordsOf(name: string): string[] {
  const words = (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
  const telling = words.filter((word) => !FILLERS.has(word));
  // The `V` of `uVMatrix` is all that it says.
  return telling.length > 0 ? telling : words.filter((word) => word === 'v');
}
