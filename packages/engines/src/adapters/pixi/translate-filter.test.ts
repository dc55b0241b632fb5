import { expect, test } from 'vitest';
import { pixi } from './testing/load-pixi';
import { translateFilter } from './translate-filter';

const { defaultFilterVert, GlProgram } = pixi;

function translate(fragment) {
  const program = GlProgram.from({ vertex: defaultFilterVert, fragment, name: 'glow' });
  const { vertex, _cacheKey: cacheKey } = program;
  return translateFilter({ adapter: 'pixi', vertex, fragment: program.fragment, overridden: [], cacheKey });
}

test.each([
  ['no version', 'out vec4 finalColor;\nvoid main() {\n  finalColor = missing;\n}'],
  ["a precision like PixiJS's", 'precision mediump float;\nvoid main() {\n  finalColor = missing;\n}'],
  ['a version', '#version 300 es\nout vec4 finalColor; void main() {\n  finalColor = missing;\n}'],
  ['a sampler', 'uniform sampler2D uTexture;\nvoid main() {\n  finalColor = missing;\n}'],
  ['CRLF', 'precision highp float;\r\nvoid main() {\r\n  finalColor = missing;\r\n}'],
])("an error is at the author's line, in a source with %s", (_, fragment) => {
  const { code, report } = translate(fragment);
  expect(code).toBeUndefined();
  expect(report).toMatch(/^The filter 'glow' cannot.*<glow fragment shader>:3:16\n.*3 │ {3}finalColor = missing;/s);
});

test("PixiJS's uniforms are read from its buffer, and the filter's from a group of their own", () => {
  const { layout } = translate(
    'uniform vec4 uInputClamp; uniform float uGain; void main() { finalColor = uInputClamp * uGain; }',
  ).code;
  const places = layout.buffers.flatMap(({ group, members }) =>
    members.map(({ name, offset }) => [name, group, offset]),
  );
  expect(places).toContainEqual(['uInputClamp', 0, 32]);
  expect(places).toContainEqual(['uGain', 1, expect.any(Number)]);
});

test.each([
  ['out vec4 color; void main() { color = vec4(1); gl_FragDepth = 0.5; }', /gl_FragDepth/],
  [
    'out uvec4 color; uniform highp usampler2D ids; void main() { color = texture(ids, vec2(0)); }',
    /integer texture, 'ids'/,
  ],
])('what cannot work is refused: %s', (body, message) => {
  expect(translate(`#version 300 es\n${body}`)).toEqual({ report: expect.stringMatching(message) });
});
