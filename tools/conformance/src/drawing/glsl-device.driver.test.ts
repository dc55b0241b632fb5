import { emitGlsl, minifySource } from '@tepui/compiler';
import { afterAll, expect, test } from 'vitest';
import { buildProgram, closeDrivers, run, toSource } from '../index';

afterAll(closeDrivers);

const VERTEX = 'attribute vec4 position; void main() { gl_Position = position; }';
const JOB = { size: [2, 2] } as const;
const drawn = async (shaders, job = {}) => (await run('source', shaders, { ...JOB, ...job })).targets.flat();

const ASKING = `#ifdef GL_OES_standard_derivatives
  #extension GL_OES_standard_derivatives : enable
  #define SLOPE(x) fwidth(x)
  #else
  #define SLOPE(x) 0.25
  #endif
  #ifdef GL_FRAGMENT_PRECISION_HIGH
  #define BEST highp
  #else
  #define BEST mediump
  #endif
  precision mediump float;
  void main() { BEST vec2 at = gl_FragCoord.xy; gl_FragColor = vec4(SLOPE(at.x), at * 0.25, LIMIT); }`;

test.each([
  ['webgl1', ['GL_OES_standard_derivatives'], 1],
  ['webgl2', [], 0.25],
  ['gles', undefined, 1],
])('one output draws as its source does on %s', { timeout: 60_000 }, async (api, extensions, slope) => {
  for (const limit of ['1.0', 'float(gl_MaxTextureImageUnits) / 256.0']) {
    const sources = { vertex: VERTEX, fragment: ASKING.replace('LIMIT', limit) };
    const expected = await drawn({ ...sources, api, extensions });
    expect(expected[0]).toBeCloseTo(slope, 2);
    for (const minify of [true, false]) {
      const { vertex, fragment } = emitGlsl(buildProgram(toSource(sources)), { minify }).stages;
      expect(await drawn({ vertex: vertex.code, fragment: fragment.code, api, extensions })).toEqual(expected);
    }
  }
});

test("a minified file means the same to Mesa's preprocessor", async () => {
  const fragment = `#define OUT(t) out t
    #define NEG(x) -x
    #define MINUS -
    precision mediump float;
    void set(OUT(float) a) { a = 0.25; }
    void main() { float x; set(x); gl_FragColor = vec4(- NEG(x), x, x MINUS -x, 1.0 - NEG(-x)); }`;
  const expected = await drawn({ vertex: VERTEX, fragment });
  expect(await drawn({ vertex: VERTEX, fragment: minifySource(fragment).code })).toEqual(expected);
});
