import { present } from '@tepui/base';
import { expect, test } from 'vitest';
import { ES3, open } from './testing/project';

const inShader = (text: string) => open({ 'a.frag': ES3 + text });

test.each([
  [
    '// How bright.\n// In lux.\nuniform mediump float a[2];\nvoid main() { ‸a; }',
    'uniform mediump float a[2]',
    ['How bright.\nIn lux.'],
  ],
  ['const int ‸N = 1 + 2;', 'const mediump int N = 3', []],
  ['void main() { vec4(1).x; lowp vec4 v; v.‸xy; }', 'lowp vec2 xy', []],
  ['struct S { vec2 p; } s; void main() { s.‸p; }', 'highp vec2 p', ["A member of 'S'."]],
  [
    'void f(int a) {} void f(out vec2 b) {} void main() { vec2 v; ‸f(v); }',
    'void f(out highp vec2 b)\nvoid f(mediump int a)',
    [],
  ],
  [
    '#define K 2.0\n#define M(x) sin(x * K)\nfloat a = ‸M(1.0);',
    '#define M(x) sin(x * K)\n// expands to\nsin(1.0 * 2.0)',
    [],
  ],
  ['#ifdef X\nuniform vec2 ‸a;\n#endif', 'uniform highp vec2 a', []],
])('hover in %j', (text, code, notes) => {
  const { service, at } = inShader(text);
  expect(service.hover(...at)).toMatchObject({ code, notes });
});

test('hover spells a declaration as its version does, and a built-in as the specification does', () => {
  const old = open({ 'a.vert': 'attribute vec2 p;\nvoid main() { ‸p; }' });
  expect(old.service.hover(...old.at)?.code).toBe('attribute highp vec2 p');
  const { service, at } = inShader('float a = ‸step(0.5, 1.0);');
  expect(service.hover(...at)?.code).toMatch(/^float step\(float edge, float x\)/);
});

test('hover gives a built-in’s signatures, the one in use first, and where it exists', () => {
  const { service, at } = inShader('void main() { ‸dFdx(vec3(1)); }');
  const { code, notes } = present(service.hover(...at), 'no hover');
  expect(code).toMatch(/^vec3 dFdx\(vec3 \w+\)\nfloat dFdx/);
  expect(notes[0]).toMatch(/fragment shaders.*ES 3\.00 or with GL_OES_standard_derivatives/);
  const old = inShader('void main() { ‸gl_FragColor; }');
  expect(old.service.hover(...old.at)?.notes[0]).toMatch(/not available in GLSL ES 3.00/);
});

test.each([
  ['void main() { mix(vec3(0), max(1.0, 2.0) * vec3(1), ‸', /^vec3 mix\(/, 2],
  ['void f(int a) {} void f(int a, int b) {} void main() { f(1, (2 + ‸3)); }', /int a, .*int b/, 1],
  ['#define M(p, q) p\nvoid main() { M(1, ‸', /^M\(p, q\)/, 1],
  ['#define T texture\nuniform sampler2D s; void main() { T(s, ‸', /texture\(sampler2D/, 1],
  ['struct S { int i; }; void main() { S(‸', /^S\(mediump int i\)/, 0],
])('signature help in %j', (text, label, parameter) => {
  const { service, at } = inShader(text);
  const help = present(service.signatureHelp(...at), 'no help');
  expect(help.signatures[help.activeSignature].label).toMatch(label);
  expect(help.activeParameter).toBe(parameter);
});

test.each(['void main() { if (‸', 'void f(int a); void f(‸', 'void main() { sin(1.0)‸'])(
  'no signature help in %j',
  (text) => {
    const { service, at } = inShader(text);
    expect(service.signatureHelp(...at)).toBeUndefined();
  },
);

test.each([
  ['#include "b.glsl"\nvoid main() { ‸f(1); }', 'b.glsl:2 f'],
  ['#include "b.glsl"\n#define CALL ‸f(1.0)\nvoid main() { CALL; }', 'b.glsl:1 f'],
  ['#include "b.‸glsl"', 'b.glsl:1 '],
  ['#if 0\n#define N 1\n#else\n#define N 2\n#endif\nint a = ‸N;', 'a.frag:6 N'],
])('the definition in %j', (text, expected) => {
  const { service, at, show } = open({ 'a.frag': ES3 + text, 'b.glsl': 'void f(float x) {}\nvoid f(int x) {}' });
  expect(service.definitions(...at).map(show)).toEqual([expected]);
});

test('references go through both stages', () => {
  const { service, at, show } = open({
    'a.vert': 'varying vec2 v;\nvoid main() { ‸v = vec2(0); }',
    'a.frag': 'varying lowp vec2 v;\nvoid f(int v) {}\nvoid main() { v; }',
  });
  const references = service.references(...at).map((each) => `${show(each)}${each.isDeclaration ? '!' : ''}`);
  expect(references).toEqual(['a.frag:1 v!', 'a.frag:3 v', 'a.vert:1 v!', 'a.vert:2 v']);
  expect(service.definitions('a.frag', 'varying lowp vec2 '.length).map(show)).toEqual(['a.vert:1 v']);
});

test('symbols cover every branch, with members inside their structs', () => {
  const { service, textAt } = inShader(
    '#define N 1\nstruct S { int i; };\n#ifdef X\nuniform B { S s; } b;\n#endif\nvoid main() { int local; }',
  );
  const symbols = service.documentSymbols('a.frag');
  expect(
    symbols.map(({ kind, name, children }) => `${kind} ${name}${children.map((each) => `.${each.name}`)}`),
  ).toEqual(['macro N', 'struct S.i', 'block B.s', 'variable b', 'function main']);
  expect(textAt(symbols[4].range)).toBe('void main() { int local; }');
});

test('semantic tokens say what each name is', () => {
  const { service, textAt } = inShader('#define N 1.0\nuniform vec2 u;\nvoid f(float p) { sin(p * N + u.x); }');
  const tokens = service.semanticTokens('a.frag');
  expect(tokens.map((each) => `${textAt(each)}:${each.kind}`).join(' ')).toBe(
    'N:macro u:variable f:function p:parameter sin:function p:parameter N:macro u:variable x:swizzle',
  );
  expect([tokens[1], tokens[4]]).toMatchObject([{ isDeclaration: true, isReadonly: true }, { isBuiltin: true }]);
});

test('folds braces, branches and runs of comments', () => {
  const { service, textAt } = inShader('// a\n// b {\nvoid main() {\n#if 0\n{ }\n#endif\n}');
  expect(service.foldingRanges('a.frag').map((each) => [each.kind, textAt(each)])).toEqual([
    ['comment', '// a\n// b {'],
    ['code', '{\n#if 0\n{ }\n#endif\n'],
    ['branch', '#if 0\n{ }\n'],
  ]);
});

test('code is inactive only if no shader reads it', () => {
  const { service, textAt } = open({
    'c.glsl': '#ifndef C\n#define C\n#ifdef V\nint v;\n#elif 0\nint never;\n#endif\n#endif\n',
    'a.vert': '#define V\n#include "c.glsl"\n#include "c.glsl"\nvoid main() {}',
    'a.frag': '#include "c.glsl"\n#include "c.glsl"\nvoid main() {}',
  });
  expect(service.inactiveRanges('c.glsl').map(textAt)).toEqual(['int never;\n']);
});

test('an engine’s chunk is read, led to and never renamed', () => {
  const chunks = () => ({ path: 'chunk.glsl', source: 'vec3 moved = position;\n#ifdef X\nint own;\n#endif' });
  const text = 'void main() {\n#include <begin>\nint own; gl_Position = ‸moved.xyzz; }';
  const { service, at, files } = open(
    { 'a.vert': text },
    { programsOf: () => [{ shaders: [{ path: 'a.vert', stage: 'vertex' }], options: { dialect: 'three', chunks } }] },
  );
  const offsetOf = (word: string) => files['a.vert'].indexOf(word);
  expect(service.diagnostics('a.vert')).toEqual([]);
  expect(service.definitions(...at)).toEqual([{ path: 'chunk.glsl', start: 5, end: 10 }]);
  expect(service.definitions('a.vert', offsetOf('begin'))).toEqual([{ path: 'chunk.glsl', start: 0, end: 0 }]);
  expect([service.prepareRename(...at).ok, service.prepareRename('a.vert', offsetOf('own')).ok]).toEqual([false, true]);
});

test('the members of a buffer reference are known', () => {
  const { service, at } = open({
    'a.comp': `#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node { Node next; int value; };
void f(Node node) { node.next.‸value; }`,
  });
  expect(service.completions(...at).items.map(({ label }) => label)).toEqual(['next', 'value']);
  expect(service.references(...at)).toHaveLength(2);
});

test('a rename reads each of many shaders once, and once more to try its edits', () => {
  const text = 'lowp vec4 tint() { return vec4(1); }';
  let readings = 0;
  const include = () => ++readings && { path: 'tint.glsl', source: text };
  const programs = Array.from({ length: 200 }, (_, i) => ({
    shaders: [{ path: `${i}.frag`, stage: 'fragment' }],
    dialect: { name: 'none' },
    options: { include },
  }));
  const { service } = open(
    { 'tint.glsl': text },
    {
      readFile: () => '#include "tint.glsl"\nvoid main() { gl_FragColor = tint(); }',
      programsOf: (path) => programs.filter(({ shaders }) => path === 'tint.glsl' || path === shaders[0].path),
    },
  );
  expect(service.rename('tint.glsl', text.indexOf('tint'), 'shade').edits).toHaveLength(201);
  expect(readings).toBe(400);
});
