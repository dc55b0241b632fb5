import { expect, test } from 'vitest';
import { essenceOf } from './keys';

test.each([
  ['float a = 1.0; // one\r\n\tfloat b;', 'float a=1.0;float b;'],
  ['#define UNUSED 1\nint a;', 'int a;'],
  ['# define A  1 /* one */\nint a = A;', '#define A 1\nint a=A;'],
])('%j has the essence of %j', (first, second) => {
  expect(essenceOf(first)).toBe(essenceOf(second));
});

test.each([
  ['a + ++b', 'a++ + b'],
  ['int a', 'inta'],
  ['#define F(x) 1\nF(2)', '#define F (x) 1\nF(2)'],
  ['#define A 1\nA', '#define A 2\nA'],
  ['#define A\n#ifdef A\nint a;\n#endif', '#ifdef A\nint a;\n#endif'],
  ['#define A 1\n+ A', '#define A 1 + A'],
  ['__LINE__', '\n__LINE__'],
  ['#define AB 1\n#define J A##B\nJ', '#define AB 2\n#define J A##B\nJ'],
  ['// a \\\nint a;', '// a\nint a;'],
])('%j differs from %j', (first, second) => {
  expect(essenceOf(first)).not.toBe(essenceOf(second));
});
