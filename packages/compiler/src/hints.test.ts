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
  ['450', 'void main() { f(); } void f() {}', 'move the function above its first call'],
  ['450', 'void g() {} void main() { f(); } void f(); void f() {}', 'it is declared here, after the call'],
  ['100', 'uniform sampler2D s; void main() { texture(s, vec2(0)); }', "use 'texture2D'"],
  ['100', 'uniform samplerCube s; void main() { texture(s, vec3(0)); }', "use 'textureCube'"],
  ['300 es', 'uniform sampler2D s; void main() { texture2D(s, vec2(0)); }', "use 'texture'"],
  ['450', 'float3 v;', "write 'vec3'"],
  ['450', 'void main() { int2(1); }', "write 'ivec2'"],
  ['450', 'float4x4 m;', "write 'mat4'"],
  ['450', 'half3x4 m;', "write 'mat4x3'"],
  ['100', 'half x;', "write 'mediump float'"],
  ['450', 'void main() { lerp(0.0, 1.0, 0.5); }', "write 'mix'"],
  ['450', 'void main() { frac(0.5); }', "write 'fract'"],
  ['450', 'void main() { saturate(0.5); }', "write 'clamp(x, 0.0, 1.0)'"],
  ['100', 'void main() { fmod(1.0, 2.0); }', 'mod(abs(x), abs(y))'],
  ['100', 'void main() { tex2D(); }', "write 'texture2D'"],
  ['450', 'void main() { iTime; }', "add 'uniform float iTime;'"],
  ['450', 'void main() { iChannelTime; }', "add 'uniform float iChannelTime[4];'"],
  ['450', 'float uTime; void main() { iTime; }', "did you mean 'uTime'"],
  ['450', 'void main() { fragCoord; }', "write 'gl_FragCoord.xy'"],
])('in %s, the diagnostic of %j explains: %s', (version, source, words) => {
  const [diagnostic] = compile(`#version ${version}\n${source}`, { stage: 'fragment' }).diagnostics;
  expect([diagnostic, ...diagnostic.notes].map(({ message }) => message).join('\n')).toContain(words);
});
