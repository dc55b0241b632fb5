import { expect, test } from 'vitest';
import { compile } from './compile';

test.each([
  ['450', 'int\u00a0i;', 'text pasted from a web page'],
  ['450', 'int \u200bi;', 'or type the line again'],
  ['450', 'int i = 09;', 'has no digits 8 and 9'],
  ['450', '#version 450', 'before all code and other directives'],
  ['300 es', '#if A\n#endif', 'unlike C, GLSL ES does not take it as 0'],
  ['100', 'float x;', 'or give the declaration a precision of its own'],
  ['450', 'vec3 v = vec3(1, 2);', 'these arguments have 2'],
  ['450', 'vec2 v; void main() { v.xg; }', 'mixes the component names'],
  ['450', 'void main() { if (bvec2(true)) {} }', "reduce it with 'any(x)' or 'all(x)'"],
])('in %s, the diagnostic of %j explains: %s', (version, source, words) => {
  const [diagnostic] = compile(`#version ${version}\n${source}`, { stage: 'fragment' }).diagnostics;
  expect([diagnostic, ...diagnostic.notes].map(({ message }) => message).join('\n')).toContain(words);
});
