import { expect, test } from 'vitest';
import { compile } from '../../builtins/src/testing/compile';
import { link } from './index';

const verdict = ([vertex, fragment, options], api) =>
  link(
    [compile(vertex, { stage: 'vertex', api }).shader, compile(fragment, { stage: 'fragment', api }).shader],
    options,
  ).diagnostics.map(({ severity, code }) => `${severity} ${code}`);

const ALL_INVARIANT = '#pragma STDGL invariant(all)\nvarying vec4 v; void main() { gl_Position = v = vec4(1); }';
const READS = 'varying lowp vec4 v; void main() { gl_FragColor = v; }';

test.each([
  ['qualifier-mismatch', [ALL_INVARIANT, READS]],
  ['qualifier-mismatch', [ALL_INVARIANT, `#pragma STDGL invariant(all)\n${READS}`]],
  [
    'location-overlap',
    [
      'attribute vec4 a, b; void main() { gl_Position = a + b; }',
      'void main() {}',
      { attribLocations: { a: 0, b: 0 } },
    ],
  ],
  [
    'too-many-resources',
    [
      'uniform vec3 a[4]; void main() { gl_Position.xyz = a[3]; }',
      'void main() {}',
      { resourceLimits: { gl_MaxVertexUniformVectors: 3 } },
    ],
  ],
])('only browsers refuse %s (%#)', (code, program) => {
  expect(verdict(program, 'webgl1')).toEqual([`error ${code}`]);
  expect(verdict(program, 'webgl2')).toEqual([`error ${code}`]);
  expect(verdict(program)).toEqual([`warning ${code}`]);
  expect(verdict(program, 'gles')).toEqual([]);
});

test.each([`invariant ${READS}`, 'varying lowp vec4 v; void main() {}'])('invariant(all) suits %s', (fragment) =>
  expect(verdict([ALL_INVARIANT, fragment], 'webgl1')).toEqual([]),
);

test("a block is 'std140' in a browser without saying so", () => {
  const program = ['', 'layout(std140)'].map(
    (layout) => `#version 300 es\n${layout} uniform B { highp int i; }; void main() {}`,
  );
  expect(verdict(program)).toEqual([]);
  expect(verdict(program, 'gles')).toEqual(['error qualifier-mismatch']);
});
