/** The transitions of the gl-transitions collection: a function from a place to a colour, between two pictures. */
import { mappedFile } from '@tepui/base';
import type { Dialect } from '../dialect';
import { blamedOn } from '../source-text';

const DECLARATIONS = `precision highp float;
varying vec2 _uv;
uniform sampler2D from, to;
uniform float progress, ratio;
vec4 getFromColor(vec2 uv) { return texture2D(from, uv); }
vec4 getToColor(vec2 uv) { return texture2D(to, uv); }
`;

const VERTEX = `attribute vec2 position;
varying vec2 _uv;
void main() {
  gl_Position = vec4(position, 0.0, 1.0);
  _uv = position * 0.5 + 0.5;
}
`;

export const glTransitions: Dialect = {
  title: 'gl-transitions',
  expand(body, { stage }) {
    if (stage === 'vertex') return { api: 'webgl1', body };
    const tail = blamedOn('transition', body, 'void main() { gl_FragColor = transition(_uv); }\n');
    return { api: 'webgl1', head: mappedFile('<gl-transitions>', DECLARATIONS), body, tail };
  },
  vertex: () => VERTEX,
};
