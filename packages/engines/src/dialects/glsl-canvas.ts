/** glslCanvas, which draws The Book of Shaders, and its sibling for the desktop. Their shaders declare their own uniforms. */
import { concatText } from '@tepui/base';
import type { Dialect } from '../dialect';
import { defineLines, splitAtVersion, takesOnly, VERSION_LINE } from '../source-text';

/** In the version of the fragment shader. Each input is an attribute, and the value that it gives a varying. */
function quadVertex(fragment: string, varyings: readonly [declaration: string, value: string][]): string {
  const version = VERSION_LINE.exec(fragment)?.[0];
  const [input, output] = Number(/\d+/.exec(version ?? '')) >= 130 ? ['in', 'out'] : ['attribute', 'varying'];
  return `${version ?? ''}
${input} vec2 a_position;
${input} vec2 a_texcoord;
${varyings.map(([declaration]) => `${output} ${declaration};\n`).join('')}void main() {
  gl_Position = vec4(a_position, 0.0, 1.0);
${varyings.map(([declaration, value]) => `  ${declaration.split(' ')[1]} = ${value};\n`).join('')}}
`;
}

export const glslCanvas: Dialect = {
  title: 'glslCanvas',
  expand(source, context) {
    const [version, body] = splitAtVersion(source);
    const head = concatText([version ?? '', defineLines({ PLATFORM_WEBGL: '' }, context)]);
    return { api: version?.text.includes('300') ? 'webgl2' : 'webgl1', head, body };
  },
  vertex(fragment) {
    if (takesOnly([], fragment)) return quadVertex(fragment, []);
    return takesOnly(['v_texcoord'], fragment) ? quadVertex(fragment, [['vec2 v_texcoord', 'a_texcoord']]) : undefined;
  },
};

export const glslViewer: Dialect = {
  title: 'glslViewer',
  expand(source, context) {
    const [version = '#version 120\n', body] = splitAtVersion(source);
    return { api: 'gl', head: concatText([version, defineLines({ GLSLVIEWER: 300 }, context)]), body };
  },
  vertex(fragment) {
    if (!takesOnly(['v_position', 'v_texcoord'], fragment)) return undefined;
    return quadVertex(fragment, [
      ['vec4 v_position', 'gl_Position'],
      ['vec2 v_texcoord', 'a_texcoord'],
    ]);
  },
};
