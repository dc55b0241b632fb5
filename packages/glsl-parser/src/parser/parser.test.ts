import { describe, expect, test } from 'vitest';
import type { Node } from '../ast';
import { childrenOf, visit } from '../index';
import { codesOf, messagesOf, type Options, treeOf } from '../testing/shaders';

function sketch(node: Node): string {
  if (node.kind === 'identifier') return node.name;
  if (node.kind === 'literal') return `${node.type}:${node.value}`;
  const head = 'operator' in node ? (node.operator ?? '=') : node.kind === 'member' ? `.${node.name}` : node.kind;
  return `(${[head, ...childrenOf(node).map(sketch)].join(' ')})`;
}

function sketchStatement(source: string): string {
  const [main] = treeOf(`#version 450\nvoid main() { ${source} }`).items;
  const [statement] = childrenOf(childrenOf(main)[2]);
  return sketch(statement.kind === 'expression' ? statement.expression : statement);
}

test.each([
  ['a - b - c * d;', '(- (- a b) (* c d))'],
  ['a || b ^^ c && d | e ^ f & g == h < i << j;', '(|| a (^^ b (&& c (| d (^ e (& f (== g (< h (<< i j)))))))))'],
  ['a = b >>= c, d;', '(, (= a (>> b c)) d)'],
  ['a ? b : c ? d : e;', '(conditional a b (conditional c d e))'],
  ['-a.b[c]++;', '(- (++ (index (.b a) c)))'],
  ['a.length();', '(call (.length a))'],
  ['S[](a);', '(call (index S) a)'],
  ['f(017, 0xFFu, 1e2, .5f, 1.lf, true);', '(call f int:15 uint:255 float:100 float:0.5 double:1 bool:1)'],
  ['S[a] s;', '(variables (type a) (declarator))'],
  ['float[a](b);', '(call (type a) b)'],
  ['if (a) if (b) ; else break;', '(if a (if b (empty) (break)))'],
  ['do ; while (a);', '(loop (empty) a)'],
  ['switch (a) { case b: default: return; }', '(switch a (case b) (case) (return))'],
])('parses %s', (source, tree) => expect(sketchStatement(source)).toBe(tree));

describe('keywords', () => {
  test.each<[string, string, string[]]>([
    ['100', 'int uint, layout, sample, texture2D;', []],
    ['300 es', 'int uint;', ['syntax-error']],
    ['300 es', 'int sample;', ['reserved-word']],
    ['300 es', 'int buffer, packed;', []],
    ['110', 'int centroid, highp;', []],
    ['120', 'int highp;', ['reserved-word']],
    ['450', 'int class;', ['reserved-word']],
    ['150', 'int sample;\n#extension GL_ARB_gpu_shader5 : enable\nsample in float a;', ['extension-after-code?']],
    ['150', '#extension GL_ARB_gpu_shader5 : enable\n#extension all : disable\nint sample;', []],
  ])('in %s, %j gives %j', (version, source, codes) =>
    expect(codesOf(`#version ${version}\n${source}`)).toEqual(codes),
  );
});

describe('messages', () => {
  test.each([
    ['float a = 1.0f;', "1:11 the suffix 'f' needs GLSL 1.20 or ES 3.00 | write '1.0'"],
    ['float a = 1f;', "1:11 '1f' is not a valid number | a float needs a point or an exponent: write '1.0'"],
    ['#version 130\nint a = 4294967296;', "2:9 '4294967296' does not fit in 32 bits"],
    ['#version 300 es\nvarying vec2 uv;', "2:1 'varying' is a reserved word in GLSL ES 3.00 | write 'in' instead"],
    ['int a\nint b;', "1:5 expected ';' after 'a'"],
    ['struct S { int a; }\nvoid f() {}', "1:19 expected ';' after '}'"],
    ['void f() {\n if (a) {\n}', "1:10 this '{' has no closing '}'"],
    ['void f() {\nvoid g() {}', "2:6 functions cannot be nested; is a '}' missing above?"],
    ['int float;', "1:5 expected a name, but found the keyword 'float'"],
    ['int a =', '1:8 expected an expression, but found the end of the shader'],
  ])('%j', (source, message) => expect(messagesOf(source)).toEqual([message]));

  test('name the version that has a keyword', () => {
    expect(messagesOf('layout(location = 0) out vec4 color;')).toEqual([
      expect.stringContaining("'layout' needs GLSL 1.40, ES 3.00"),
    ]);
  });

  test('come once for each mistake', () => {
    const source = `struct S { int 1; int b; } s;
      void f() { a = ; for (int i = ; i < 1; i++) { b; } if (+) { c; } else d; e = 1 1; }
      } void g(int 1) { fine; } int ok;`;
    expect(messagesOf(source).map((message) => message.split(' ')[0])).toEqual([
      '1:16',
      '2:22',
      '2:37',
      '2:63',
      '2:86',
      '3:7',
      '3:20',
    ]);
  });
});

test.each<[number, Options, string[]]>([
  [256, { api: 'webgl1' }, []],
  [257, { api: 'webgl1' }, ['token-too-long']],
  [1024, { api: 'webgl2' }, []],
  [1025, { api: 'webgl2' }, ['token-too-long']],
  [1025, { api: 'gl' }, []],
])('a name of %i characters with %j gives %j', (length, options, codes) => {
  expect(codesOf(`int ${'a'.repeat(length)};`, options)).toEqual(codes);
  expect(codesOf(`#define A ${'a'.repeat(length)}`, options)).toEqual(codes);
});

test('the visitor goes in the order written, and can skip children', () => {
  const seen: string[] = [];
  visit(treeOf('int a = b + f(c); void g() { d = e; }'), {
    identifier: ({ name }, parent) => seen.push(`${name} in ${parent?.kind}`),
    call: () => false,
    leave: ({ kind }) => kind === 'function' && seen.push('end'),
  });
  expect(seen).toEqual(['b in binary', 'g in function', 'd in assignment', 'e in assignment', 'end']);
});
