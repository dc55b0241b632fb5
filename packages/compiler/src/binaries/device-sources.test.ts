import { loadProgram, saveProgram } from '@tepui/program-binary';
import { expect, test } from 'vitest';
import { compile, emitGlsl, link } from '../index';

const VERTEX = 'attribute vec4 p; varying vec2 uv; void main() { uv = p.xy; gl_Position = p; }';
const PRECISION =
  '#ifdef GL_FRAGMENT_PRECISION_HIGH\nprecision highp float;\n#else\nprecision mediump float;\n#endif\n';
const programOf = (fragment) =>
  link(
    Object.entries({ vertex: VERTEX, fragment }).map(
      ([stage, source]) => compile(source, { stage, api: 'webgl1' }).shader,
    ),
  ).program;

test.each([
  `${PRECISION} varying vec2 uv; void main() { gl_FragColor = uv.xyxy; }`,
  'void main() { gl_FragColor = vec4(gl_MaxVaryingVectors); }',
])('a loaded program still leaves the device its choice in %j', (fragment) => {
  const program = programOf(fragment);
  const loaded = loadProgram(saveProgram(program)).program;
  expect(emitGlsl(loaded).layout.deviceChoices).toHaveLength(1);
  for (const options of [{}, { minify: true }, { version: 300 }])
    expect(emitGlsl(loaded, options)).toEqual(emitGlsl(program, options));
  expect(saveProgram(loaded)).toEqual(saveProgram(program));
});

test('a device section that makes no sense is refused', () => {
  const { program } = loadProgram(saveProgram(programOf(`${PRECISION} void main() {}`)));
  const changed = (change) => {
    const shaders = [{ ...program.deviceSources.shaders[0], ...change }];
    return loadProgram(saveProgram({ ...program, deviceSources: { ...program.deviceSources, shaders } }));
  };
  for (const change of [{ stage: 'compute' }, { text: 1 }, { macros: ['a\nb'] }])
    expect(changed(change).diagnostics).toMatchObject([{ code: 'invalid-binary' }]);
  expect(emitGlsl(changed({ text: 'not GLSL' }).program).diagnostics).toMatchObject([{ code: 'invalid-binary' }]);
});

test('a loaded stage that is written as text does not make its program separable', () => {
  const sources = {
    vertex: '#version 150\nvoid main() { gl_Position = vec4(gl_MaxVertexAttribs); }',
    geometry: `#version 150
      layout(points) in; layout(points, max_vertices = 1) out; void main() { gl_Position = gl_in[0].gl_Position; EmitVertex(); }`,
  };
  const { program } = link(Object.entries(sources).map(([stage, source]) => compile(source, { stage }).shader));
  expect(emitGlsl(loadProgram(saveProgram(program)).program)).toEqual({ ...emitGlsl(program), ok: true });
});
