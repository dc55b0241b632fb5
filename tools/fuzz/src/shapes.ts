/** Valid shaders that are extreme in one respect, for any size. */
import type { ProgramSource } from './pipeline';

export function lines(count: number, line: (i: number) => string): string {
  return Array.from({ length: count }, (_, i) => line(i)).join('\n');
}

/** A fragment shader whose `main` computes `x` from the uniforms `u` and `k`. */
export function fragment(body: string, globals = ''): string {
  const header = '#version 310 es\nprecision highp float;\nuniform float u;\nuniform int k;\nout vec4 color;';
  return `${header}\n${globals}\nvoid main() {\nfloat x = u;\ncolor = vec4(0);\n${body}\ncolor += x;\n}\n`;
}

export function programOf(source: string): ProgramSource {
  const vertex = '#version 310 es\nin vec4 corner;\nvoid main() { gl_Position = corner; }';
  return {
    shaders: [
      { stage: 'vertex', source: vertex },
      { stage: 'fragment', source },
    ],
  };
}

function nest(count: number, open: string, core: string, close: string): string {
  return open.repeat(count) + core + close.repeat(count);
}

function callChain(count: number, body: (callee: string) => string): string {
  const functions = lines(count, (i) => `float f${i + 1}(float x) { ${body(`f${i}`)} }`);
  return fragment(`x = f${count}(x);`, `float f0(float x) { return sin(x); }\n${functions}`);
}

export interface Shape {
  make(size: number): string;
  /** A size that must get through every target. */
  readonly fits: number;
  /** A size past a limit, and the code that it must give. */
  readonly exceeds?: readonly [size: number, code: string];
}

const TOO_TALL = 'limit-tree-depth';
const TOO_DEEP = 'limit-nesting-depth';

export const SHAPES: Readonly<Record<string, Shape>> = {
  'terms in a sum': { make: (n) => fragment(`x = x${' + u'.repeat(n)};`), fits: 10_000 },
  'terms joined by &&': {
    make: (n) => fragment(`if (x > 0.0${' && x++ < u'.repeat(n)}) x = 0.0;`),
    fits: 1500,
  },
  'swizzles in a row': {
    make: (n) => fragment(`color = vec4(x)${'.yzwx'.repeat(n)};`),
    fits: 1000,
    exceeds: [50_000, TOO_TALL],
  },
  'else ifs': {
    make: (n) => fragment(`${lines(n, (i) => `if (k == ${i}) x = sin(x + ${i}.0); else`)} x = 0.0;`),
    fits: 1500,
  },
  'chained conditionals': { make: (n) => fragment(`x = ${lines(n, (i) => `k == ${i} ? x++ :`)} u;`), fits: 1500 },
  'chained calls without a value': {
    make: (n) => fragment(`${lines(n, (i) => `k == ${i} ? f() :`)} f();`, 'void f() { color.x++; }'),
    fits: 200,
    exceeds: [5000, TOO_TALL],
  },
  'nested calls': {
    make: (n) => fragment(`x = ${nest(n, 'sin(', 'x', ')')};`),
    fits: 240,
    exceeds: [50_000, TOO_DEEP],
  },
  'nested negations': { make: (n) => fragment(`x = ${'- '.repeat(n)}x;`), fits: 240, exceeds: [50_000, TOO_DEEP] },
  'nested blocks': { make: (n) => fragment(nest(n, '{', 'x++;', '}')), fits: 240, exceeds: [50_000, TOO_DEEP] },
  'nested ifs': { make: (n) => fragment(nest(n, 'if (x++ < u) {', 'return;', '}')), fits: 55 },
  'nested loops': { make: (n) => fragment(nest(n, 'for (int i = 0; i < 2; i++) {', 'x = sin(x);', '}')), fits: 60 },
  'structs inside structs': {
    make: (n) =>
      fragment(
        `S${n} t = s; x += float(t == s);`,
        `struct S0 { float m; };\n${lines(n, (i) => `struct S${i + 1} { S${i} m; };`)}\nuniform S${n} s;`,
      ),
    fits: 200,
    exceeds: [5000, TOO_DEEP],
  },
  'structs that each hold the last twice': {
    make: (n) =>
      fragment(
        `S${n} t; t${'.a'.repeat(n + 1)} = x; x = float(t == t);`,
        `struct S0 { float a; };\n${lines(n, (i) => `struct S${i + 1} { S${i} a, b; };`)}`,
      ),
    fits: 12,
    exceeds: [40, 'limit-type-members'],
  },
  'elements in an array': {
    make: (n) => fragment(`float a[${n}], b[${n}]; a[k] = x; b = a; x = b[k] + float(a == b);`),
    fits: 10_000,
    exceeds: [2_000_000_000, 'limit-type-size'],
  },
  'elements in a constant': {
    make: (n) => fragment('x = table[k];', `const float table[] = float[](${lines(n, (i) => `${i}.0,`)} 0.0);`),
    // Browsers refuse a WGSL array of more than 64 KiB.
    fits: 16_000,
  },
  'constants that each hold the last twice': {
    make: (n) =>
      fragment(
        `x = c${n}${'[1]'.repeat(n)};`,
        `const float c0 = 1.0;\n${lines(n, (i) => `const float c${i + 1}${'[2]'.repeat(i + 1)} = float${'[2]'.repeat(i + 1)}(c${i}, c${i});`)}`,
      ),
    fits: 12,
    exceeds: [40, 'limit-constant-size'],
  },
  'macros that each use the last twice': {
    make: (n) => fragment(`M${n}`, `#define M0 x++;\n${lines(n, (i) => `#define M${i + 1} M${i} M${i}`)}`),
    fits: 10,
    exceeds: [40, 'limit-macro-tokens'],
  },
  'macros that each use the last': {
    make: (n) => fragment(`M${n}`, `#define M0 x++;\n${lines(n, (i) => `#define M${i + 1} M${i}`)}`),
    fits: 20_000,
  },
  'nested macro calls': {
    make: (n) => fragment(`x = ${nest(n, 'SAME(', 'u', ')')};`, '#define SAME(a) a'),
    fits: 240,
    exceeds: [5000, 'limit-preprocessor-depth'],
  },
  'nested #ifs': {
    make: (n) => fragment(nest(n, '#if 1\n', 'x++;\n', '#endif\n')),
    fits: 240,
    exceeds: [50_000, 'limit-preprocessor-depth'],
  },
  'characters of comment': {
    make: (n) => fragment(`/* ${'x'.repeat(n)} */`),
    fits: 16 * 2 ** 20,
    exceeds: [33 * 2 ** 20, 'limit-source-size'],
  },
  'statements that each use the last': { make: (n) => fragment(lines(n, () => 'x = sin(x) * u;')), fits: 10_000 },
  'early returns': { make: (n) => fragment(lines(n, (i) => `if (k == ${i}) return; color.x += x;`)), fits: 3000 },
  'early returns in a function': {
    make: (n) =>
      fragment(
        'x = f(x);',
        `float f(float x) {\n${lines(n, (i) => `if (k == ${i}) return x; x = sin(x);`)}\nreturn u; }`,
      ),
    fits: 3000,
  },
  'continues and breaks': {
    make: (n) =>
      fragment(`for (int i = 0; i < k; i++) {\n${lines(n, (i) => `if (x++ > u) ${i % 2 ? 'break' : 'continue'};`)}\n}`),
    fits: 3000,
  },
  'cases that fall through': {
    make: (n) => fragment(`switch (k) {\n${lines(n, (i) => `case ${i}: x = sin(x);`)}\n}`),
    fits: 3000,
  },
  'globals set from one another': {
    make: (n) =>
      fragment(
        lines(n, (i) => `g${i + 1} = g${i} + x;`).concat(`x = g${n};`),
        lines(n + 1, (i) => `float g${i} = 1.0;`),
      ),
    fits: 3000,
  },
  'functions that each call the last': { make: (n) => callChain(n, (f) => `return ${f}(x) * u;`), fits: 5000 },
  'functions that each call the last in a branch': {
    make: (n) => callChain(n, (f) => `if (x > u) x = ${f}(x - 1.0); return x;`),
    fits: 5000,
  },
  'functions that each call the last twice': { make: (n) => callChain(n, (f) => `return ${f}(${f}(x));`), fits: 40 },
  'functions that each pass a sampler on twice': {
    make: (n) =>
      fragment(
        `x = f${n}(s, x);`,
        `uniform sampler2D s;\nfloat f0(sampler2D t, float x) { return texture(t, vec2(x)).x; }\n${lines(n, (i) => `float f${i + 1}(sampler2D t, float x) { return f${i}(t, f${i}(t, x)); }`)}`,
      ),
    fits: 40,
  },
  'turns of a loop': { make: (n) => fragment(`for (int i = 0; i < ${n}; i++) x = sin(x);`), fits: 2_000_000_000 },
};
