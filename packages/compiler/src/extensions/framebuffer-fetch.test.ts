import { expect, test } from 'vitest';
import { compile, emitGlsl } from '../index';
import { emitAll, firstError, header } from '../testing/every-target';

const [COHERENT, LOOSE] = ['EXT_shader_framebuffer_fetch', 'EXT_shader_framebuffer_fetch_non_coherent'];
const es = (version, extension) => `${header(version, extension)}precision mediump float;`;

test.each([
  [es('300 es', COHERENT), 'inout vec4 c;', 'c *= 0.5;'],
  [es('300 es', LOOSE), 'layout(noncoherent) inout vec4 c;', 'c *= 0.5;'],
  [es(100, COHERENT), 'highp vec4 gl_LastFragData[gl_MaxDrawBuffers];', 'gl_FragColor = gl_LastFragData[0];'],
  [
    es(100, LOOSE),
    'layout(noncoherent) mediump vec4 gl_LastFragData[gl_MaxDrawBuffers];',
    'gl_FragColor = gl_LastFragData[0];',
  ],
])('only GLSL output keeps %s %s', (head, declaration, code) => {
  const { glsl, verdicts } = emitAll({ fragment: `${head}${declaration} void main() { ${code} }` }, 'gles');
  expect(glsl).toContain(declaration);
  expect(verdicts).toEqual(['unsupported-declaration', 'unsupported-declaration']);
});

test('the optimiser does not take an inout output to start as zero', () => {
  const { minified } = emitAll({ fragment: `${es('300 es', COHERENT)}inout vec4 c; void main() { c = sqrt(c); }` });
  expect(minified).toContain('c=sqrt(c)');
});

test('an inout output is not cleared on its way out of the web, and has no form in ES 1.00', () => {
  const { program } = emitAll({ fragment: `${es('300 es', COHERENT)}inout vec4 c; void main() { c.a = 1.0; }` });
  expect(emitGlsl(program, { version: '310 es' }).stages.fragment.code).not.toContain('vec4(0');
  expect(emitGlsl(program, { version: '100' }).diagnostics[0].code).toBe('unsupported-in-version');
});

test('a shader for the web takes its fallback', () => {
  const source = `#ifdef GL_${COHERENT}\n#error fetches\n#endif\nvoid main() {}`;
  expect(compile(`#version 100\n${source}`, { stage: 'fragment' }).ok).toBe(true);
  expect(compile(source, { stage: 'fragment', api: 'gles' }).ok).toBe(false);
});

test.each([
  [`${es('300 es', LOOSE)}inout vec4 c;`, /must be declared with 'layout\(noncoherent\)'/],
  [`${es('300 es', LOOSE)}layout(noncoherent) out vec4 c;`, /only be used on an 'inout' output/],
  [`${es('300 es', COHERENT)}layout(noncoherent) inout vec4 c;`, /needs GL_EXT_shader_framebuffer_fetch_non_coherent/],
  [`${es('320 es', COHERENT)}inout float gl_FragDepth;`, /must stay an output/],
  [`${es(100, COHERENT)}inout vec4 c;`, /needs GLSL 1.30 or ES 3.00/],
  [`${es(100, COHERENT)}void f() { gl_LastFragData[0].a = 1.0; }`, /cannot assign/],
  [`${es(100, COHERENT)}uniform vec4 gl_LastFragData[gl_MaxDrawBuffers];`, /no storage qualifier/],
])('refuses %s', (fragment, message) => expect(firstError({ fragment }, 'gles')).toMatch(message));
