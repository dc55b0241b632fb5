import { expect, test } from 'vitest';
import { codesOf, expanded, messagesOf } from '../testing/shaders';

test.each([
  ['#define A 1 + B\n#define B 2\nA', '1+2'],
  ['#define F(a, b) b a\nF((1, 2), x)', 'x(1,2)'],
  ['#define F() 1\nF F() F\n(\n)', 'F 1 1'],
  ['#define F (a) a\nF', '(a)a'],
  ['#define F(a) [a]\nF()', '[]'],
  ['#define A A B\n#define B A\nA', 'A A'],
  ['#define F(a) a\nF(F(F(1)))', '1'],
  ['#define A A + 1\n#define F(a) a\nF(A)', 'A+1'],
  ['#define F(a) a * G\n#define G(a) F(a)\nF(2)(9)', '2*9*G'],
  ['#define G F\n#define F(a) -a\nG(1)', '-1'],
  ['#define F(a) a\nF(\n#ifdef GL_ES\n1\n#else\n2\n#endif\n)', '1'],
  ['#define A 1\n#undef A\n#undef A\nA', 'A'],
  ['#define A 1 + 2\n#define A 1  /* same */ + 2\nA', '1+2'],
  ['#define varying in\n#define gl_FragColor color\nvarying gl_FragColor', 'in color'],
  ['#define JUNK @ "é" 1.2.3x ## #\nx', 'x'],
  ['#define A 1 \\\n + 2\nA', '1+2'],
  ['#define A 1 /* one\ntwo */ + 2\nA', '1+2'],
  ['#define __proto__ constructor\n__proto__ toString', 'constructor toString'],
  ['#version 130\n#define C(a, b) a ## b\n#define A 1\n#define AB 2\nC(A, B) C(, A) C(A,) C(,) C(<, <)', '2 1 1<<'],
  ['#version 130\n#define C(a, b, c) x a ## b ## c\nC(1, , 2) C(, , y)', 'x 12 x y'],
  ['__VERSION__ GL_ES GL_FRAGMENT_PRECISION_HIGH GL_core_profile', '100 1 1 GL_core_profile'],
  ['#version 330 compatibility\n__VERSION__ GL_ES GL_compatibility_profile', '330 GL_ES 1'],
  ['#define L __LINE__\n\nL __FILE__\n#line 10 3\nL __FILE__', '3 0 10 3'],
  ['#define F(a) __LINE__ a\nF(\n__LINE__\n)', '4 3'],
  ['#version 120\n#line 10\n__LINE__', '11'],
  ['#version 330\n#define N 5\n#line N * 2\n__LINE__ \\\n__LINE__', '10 11'],
])('expands %j', (source, result) => expect(expanded(source)).toBe(result));

test.each([
  ['#define A 1\n#define A 2', 'macro-redefined'],
  ['#define A 1+2\n#define A 1 + 2', 'macro-redefined'],
  ['#define F(a) 1\n#define F(b) 1', 'macro-redefined'],
  ['#define GL_MINE 1', 'reserved-macro'],
  ['#undef __LINE__', 'reserved-macro'],
  ['#define defined', 'reserved-macro'],
  ['#define 1', 'invalid-directive'],
  ['#define F(a, a)', 'invalid-directive'],
  ['#define F(a b)', 'invalid-directive'],
  ['#undef A B', 'invalid-directive'],
  ['#version 110\n#define S(a) #a', 'invalid-directive'],
  ['#define F(a) a\nF(1, 2)', 'invalid-macro-call'],
  ['#define F(a) a\nF(1', 'invalid-macro-call'],
  ['#version 130\n#define C(a, b) a ## b\nC(/, *)', 'invalid-paste'],
  ['#version 300 es\n#define C(a, b) a ## b\nint C(a, b);', 'syntax-error'],
  ['#line 1 "a.glsl"', 'invalid-character'],
])('refuses %j', (source, code) => expect(codesOf(source)).toEqual([code]));

test("takes the caller's macros", () => {
  const defines = { A: true, B: false, C: 2.5, 'F(x)': 'x\n#error', D: '1 // note' };
  expect(expanded('A B C D F(y)', { defines })).toBe('1 B 2.5 1 y#error');
  expect(codesOf('', { defines: { 'A B': 1 } })).toEqual(['invalid-define']);
});

test('places an error in a body at the call, and one in an argument at the argument', () => {
  expect(messagesOf('#define A int 1;\n  A')[0]).toMatch(/^2:3 /);
  expect(messagesOf('#define F(a) int a;\nF(\n 1)')[0]).toMatch(/^3:2 /);
});

test('keeps the real line of an error after #line', () => {
  expect(messagesOf('#line 100\n#error too  late ')).toEqual(['2:1 too  late']);
});
