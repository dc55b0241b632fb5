/** p5.js, which adds no declarations, draws with WebGL 2, and has a vertex shader for filters. */
import { concatText, sliceText } from '@tepui/base';
import type { Dialect } from '../dialect';
import { splitAtVersion, takesOnly, VERSION_LINE } from '../source-text';

const MAIN = 'void main';

function filterVertex(fragment: string): string {
  const [version, input, output] =
    VERSION_LINE.test(fragment) && fragment.includes('300 es')
      ? ['#version 300 es\n', 'in', 'out']
      : ['', 'attribute', 'varying'];
  return `${version}uniform mat4 uModelViewMatrix, uProjectionMatrix;
${input} vec3 aPosition;
${input} vec2 aTexCoord;
${output} vec2 vTexCoord;
void main() {
  vTexCoord = aTexCoord;
  gl_Position = uProjectionMatrix * uModelViewMatrix * vec4(aPosition, 1.0);
}
`;
}

export const p5: Dialect = {
  title: 'p5.js',
  expand(source, { options }) {
    const api = options.version === 1 ? 'webgl1' : 'webgl2';
    const [head, rest] = splitAtVersion(source);
    const first = rest.text.indexOf(MAIN);
    if (first < 0) return { api, head, body: rest };
    // To make room for its hooks it parts the text at these words, even in a comment, and keeps the first two parts.
    const second = rest.text.indexOf(MAIN, first + 1);
    const main = sliceText(rest, first, second < 0 ? undefined : second);
    return { api, head, body: concatText([sliceText(rest, 0, first), '\n', main]) };
  },
  // A sketch can ask for WebGL 1, which has extensions that ES 1.00 lacks on WebGL 2.
  guesses: (code) => (/#\s*extension\b/.test(code) ? [{ options: { version: 1 }, isSpelling: true }] : []),
  vertex(fragment, _, holder) {
    const isFilter = holder?.callee?.endsWith('createFilterShader') || takesOnly(['vTexCoord'], fragment);
    return isFilter ? filterVertex(fragment) : undefined;
  },
};
