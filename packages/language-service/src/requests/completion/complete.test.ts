import { expect, test } from 'vitest';
import { ES3, open } from '../../testing/project';

function offers(text: string, others: Record<string, string> = {}, path = 'a.frag') {
  const { service, at } = open({ [path]: text, ...others });
  return service.completions(...at).items.map(({ label }) => label);
}

const LIGHT = `${ES3}struct Light { vec3 at; float power[2]; };\nuniform Light lights[2];\n`;

test.each([
  [
    `${ES3}float g; void f(int p) { int gone; } void main() { int a; { int b; } int c = ‸; int d; } int late;`,
    'g f a sin vec3',
    'p gone b c d late if',
  ],
  [`${ES3}void main() { for (int i = 0; i < ‸`, 'i', 'for'],
  [`${ES3}void main() { for (int i = 0;;) {} ‸ }`, 'for discard const', 'i uniform'],
  [`${ES3}void main() {\n int a = mix(1,\n int b = ‸`, 'a', 'b'],
  [`${LIGHT}‸`, 'Light uniform vec4 layout', 'lights sin if attribute'],
  [`${LIGHT}void f(in ‸`, 'Light vec4', 'lights'],
  [`${LIGHT}void main() { lights[0].‸ }`, 'at power', 'x length lights'],
  [`${LIGHT}void main() { lights[0].power.‸`, 'length', 'x'],
  [`${LIGHT}void main() { float a = normalize(lights[0].at).xy.y‸\n a = 1.0; }`, 'x yx rg xyxy', 'z xr length'],
  [`${ES3}uniform B { int m; }; uniform C { int n; } c; void main() { ‸`, 'm c', 'n B C'],
  ['void main() { ‸', 'texture2D gl_FragColor', 'texture dFdx uint gl_Position switch'],
  [`${ES3}void main() { ‸`, 'texture dFdx uint switch', 'texture2D gl_FragColor'],
  ['#extension GL_OES_standard_derivatives : enable\nvoid main() { ‸', 'dFdx', 'texture'],
  ['void mainImage(out vec4 c, in vec2 p) { c = ‸ }', 'iTime iResolution p', 'gl_Position'],
  [
    `${ES3}#define A 1\n#define B 2\n#undef B\n#define M(a, b, c) a\nvoid main() { int x; M(1, ‸ }\n#define C`,
    'A M x',
    'B C',
  ],
  [`${ES3}#ifdef A\nint a;\n#endif\nvoid main() { ‸`, 'main', 'a'],
  [`${ES3}#ifdef A\nint a;\n#endif\nvoid main() {\n#if 1\nint b;\n#elif A\nint c; ‸\n#endif\n}`, 'a c', 'b'],
  [`${ES3}layout(‸`, 'location std140', 'local_size_x binding vec3'],
  [`${ES3}precision ‸`, 'highp', 'float'],
  ['#‸', 'define version', 'float'],
  ['#version 300 ‸', 'es', 'core'],
  [`${ES3}#extension ‸`, 'GL_OVR_multiview2', 'GL_OES_standard_derivatives'],
  [`${ES3}#extension all : ‸`, 'warn', 'all'],
  [`${ES3}#define A\n#ifdef B\n#endif\n#if defined(‸`, 'A B GL_ES', 'float'],
  [`${ES3}int g;\n#define F(p) ‸`, 'p g sin', 'F'],
])('%j', (text, present, absent) => {
  const labels = offers(text);
  expect(present.split(' ').filter((name) => !labels.includes(name))).toEqual([]);
  expect(absent.split(' ').filter((name) => labels.includes(name))).toEqual([]);
});

test.each(['// ‸', '/* a\n‸', 'void main() { int ‸', 'void main() { int a = int(1.‸', '#define ‸'])(
  'nothing is offered in %j',
  (text) => expect(offers(text)).toEqual([]),
);

test('an include file is offered what its shader has declared by then', () => {
  const main = `${ES3}int early;\n#include "b.glsl"\nint late;\n#define LATE`;
  const labels = offers('void f() { ‸ }', { 'a.frag': main }, 'b.glsl');
  expect(['early', 'late', 'LATE'].map((name) => labels.includes(name))).toEqual([true, false, false]);
});

test('the nearest name comes first, with its type, and replaces the whole word', () => {
  const { service, at, textAt } = open({ 'a.frag': `${ES3}int a; void main() { vec2 a; ab‸cd }` });
  const { items, place } = service.completions(...at);
  expect(items.filter(({ label }) => label === 'a')).toEqual([items[0]]);
  expect([items[0].detail, textAt(place)]).toEqual(['highp vec2 a', 'abcd']);
});

test('no request throws on any prefix of a shader', () => {
  const text = `${LIGHT}#define M(a) a.at\n#if A\nint b[2];\n#endif\nvoid main() { do { M(lights[1]).x; } while (true); /**/ }`;
  const { service } = open({ 'a.frag': '' });
  for (let end = 0; end <= text.length; end++) {
    service.setDocument('a.frag', text.slice(0, end));
    expect(service.diagnostics('a.frag').map(({ code }) => code)).not.toContain('internal-error');
    for (const ask of [service.completions, service.signatureHelp, service.hover, service.prepareRename])
      ask('a.frag', end);
    for (const ask of [service.documentSymbols, service.foldingRanges, service.inactiveRanges]) ask('a.frag');
  }
});
