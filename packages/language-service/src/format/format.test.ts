import { expect, test } from 'vitest';
import { type FormatSourceOptions, formatSource } from './format';

function formatted(source: string, options?: FormatSourceOptions): string {
  const result = formatSource(source, options);
  if (!result.ok) throw new Error(result.diagnostics[0].message);
  return result.code;
}

/** In these tables a bar is a line end. */
const lines = (text: string): string => text.replaceAll(' | ', '\n');
const inBody = (text: string): string => `void f() {\n${lines(text).replace(/^(?=.)/gm, '    ')}\n}\n`;

test.each([
  ['x=-a*- -b+ +c-d++ - --e;', 'x = -a * - -b + +c - d++ - --e;'],
  ['x=!a?b [ 1 ] . x:g ( ) ;', 'x = !a ? b[1].x : g();'],
  ['x=0xe + 1;y=1. .x;', 'x = 0xe + 1; | y = 1. .x;'],
  ['return-1;', 'return -1;'],
  ['for(int i=0;i<3;i++)g(i);for(;;){}', 'for (int i = 0; i < 3; i++) g(i); | for (;;) {}'],
  [
    'if(a) | { | b(); | } | else if(c){d();} | else | e();',
    'if (a) { |     b(); | } else if (c) { |     d(); | } else |     e();',
  ],
  ['do{a();}while(b);', 'do { |     a(); | } while (b);'],
  [
    'switch(a){case 1:case b?2:3:{c();}default:break;}',
    'switch (a) { |     case 1: |     case b ? 2 : 3: { |         c(); |     } |     default: |         break; | }',
  ],
  ['[[unroll]]for(;;)a();', '[[unroll]] for (;;) a();'],
  ['a(); |  |  |  | b();', 'a(); |  | b();'],
  ['g(a,// why | b);', 'g(a, // why |   b);'],
  ['g( | a, | b | );', 'g( |     a, |     b | );'],
  ['x=a+ | b;', 'x = a + |     b;'],
  ['STEP(1) | STEP(2) | a();', 'STEP(1) | STEP(2) | a();'],
  ['if(a)// why | {b();}', 'if (a) // why | { |     b(); | }'],
  ['/** | * Why. | */ | a();', '/** |  * Why. |  */ | a();'],
  ['#  ifdef  A | a(); | #else | b(); | #endif', '#ifdef A |     a(); | #else |     b(); | #endif'],
  [
    '#if A | if(a){ | #else | if(b){ | #endif | c();}',
    '#if A |     if (a) { | #else |     if (b) { | #endif |     c(); | }',
  ],
  ['m=mat2( | c,-s, | -s,c);', 'm = mat2( |      c, -s, |     -s,  c);'],
  ['m=mat2(1.25, 0.5, |        0.5,  1.25);', 'm = mat2(1.25, 0.5, |          0.5,  1.25);'],
  ['m=mat2(cos(a), -sin(a), |        sin(a),  cos(a));', 'm = mat2(cos(a), -sin(a), |          sin(a),  cos(a));'],
])('%s', (source, expected) => {
  expect(formatted(`void f(){\n${lines(source)}\n}`)).toBe(inBody(expected));
  expect(formatted(inBody(expected))).toBe(inBody(expected));
});

test.each([
  ['layout(std140,binding=0)uniform B{mat4 m;}b;', 'layout(std140, binding = 0) uniform B { |     mat4 m; | } b;'],
  ['#version 450 | float k[]={1.,2.};', '#version 450 | float k[] = { 1., 2. };'],
  ['#define F(x)   (x+1) | #define G   (x)', '#define F(x) (x+1) | #define G (x)'],
  ['#define F(x)  a;  \\ |  b;', '#define F(x) a; \\ |     b;'],
  ['#  define A | #if 0 | #  # note | #endif', '#define A | #if 0 |     # # note | #endif'],
  ['#include <a  b> | #include<c>[0..n]', '#include <a  b> | #include<c>[0..n]'],
  ['#ifndef A | #define A | float a; | #endif', '#ifndef A | #define A | float a; | #endif'],
  ["#if 0 |   it's   only @ a note | #endif", "#if 0 |   it's   only @ a note | #endif"],
  [
    '#ifdef __cplusplus | using v = glm::vec2;  f(a->b); | #endif',
    '#ifdef __cplusplus | using v = glm::vec2;  f(a->b); | #endif',
  ],
  ['#define END } | void f(){ END', '#define END } | void f() { |     END'],
  ['flo\\ | at a;', 'flo\\ | at a;'],
  ['// not continued \\  | float a;', '// not continued \\  | float a;'],
])('%s', (source, expected) => {
  expect(formatted(lines(source))).toBe(`${lines(expected)}\n`);
});

test('a long line breaks at its loosest operators', () => {
  const code = formatted('float x = first(alpha, beta) * 2.0 + second(gamma * delta, epsilon + zeta);', {
    maxLineLength: 40,
  });
  expect(code).toBe('float x = first(alpha, beta) * 2.0 +\n    second(gamma * delta,\n           epsilon + zeta);\n');
});

test('tabs indent, spaces line up, and the line ends are those of the file', () => {
  expect(formatted('void f(){\r\ng(a,\r\nb);}', { indentStyle: 'tab' })).toBe(
    'void f() {\r\n\tg(a,\r\n\t  b);\r\n}\r\n',
  );
});

test.each([
  ['void f() { x = ; }', 16],
  ['void f() { a() b(); }', 16],
  ['float a b c;', 9],
  ['const int SIZE = 1; break;', 21],
  ['#include <a>\nvoid f() { g(; }', 13],
  ['#include <a>\nvoid f() {', 10],
  ['#include <a>\nfloat x = 1.0 float y;', 15],
  ['#include <a>\nuniform float light{X};', 22],
  ['#include <a>\nfloat x = $size;', 11],
  ['#if A\nfloat x;', 1],
  ['float x; /* open', 10],
])('%j is refused at column %d', (source, column) => {
  expect(formatSource(source)).toMatchObject({
    ok: false,
    diagnostics: [{ code: 'syntax-error', location: { column } }],
  });
});

test('a file with no version may use a name that only desktop 1.10 leaves free', () => {
  expect(formatted('uniform vec4  invariant;')).toBe('uniform vec4 invariant;\n');
});

test('long chains and deep nests do not overflow the stack', () => {
  expect(formatted(`void f(){${'if(a)b();else '.repeat(10_000)}b();}`).split('\n')).toHaveLength(10_004);
  for (const opener of ['(', '{', 'if(a)', '#if 0\n'])
    expect(formatSource(opener.repeat(5000)).diagnostics[0].code).toBe('syntax-error');
});
