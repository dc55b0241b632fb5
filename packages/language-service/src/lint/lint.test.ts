import { describe, expect, test } from 'vitest';
import { ES3, open } from '../testing/project';
import { lint } from './lint';
import { LINT_RULES, type LintCode } from './table';

const HEAD = `${ES3}uniform float t; uniform int n; uniform sampler2D s; in vec2 uv; flat in int id; out vec4 o;\n`;
const only = (code: LintCode) =>
  Object.fromEntries(LINT_RULES.map((rule) => [rule.code, rule.code === code ? 'warning' : 'off']));

/** Statements go into `main`, with anything before a `§` above it. */
function shaderOf(text: string) {
  const [body, top = ''] = text.split('§').reverse();
  return `${HEAD}${top}\nvoid main() {\n${body}\n}\n`;
}

function found(code: LintCode, files: Record<string, string>) {
  const { service, textAt } = open(files, { lintLevels: only(code) });
  const all = Object.keys(files).flatMap((path) => service.diagnostics(path));
  return all.map((each) => (each.code === code ? textAt(each.place) : each.message));
}

const chain = (link: (i: number) => string) => Array.from({ length: 100 }, (_, i) => link(i)).join(' else ');

/** What is reported is between « and ». */
const CASES: Partial<Record<LintCode, string[]>> = {
  uninitialized: [
    'vec4 a; «a» += t; o = a;',
    'float a; for (int i = 0; i < n; i++) if (t > 0.0) a = «a» + t;',
    'vec4 a; a.rgb = vec3(t); o = «a»;',
    'struct S { float a, b; }; § S x; x.a = t; S y = x; o.x = y.a + «x.b»;',
    'float g; void add() { «g» += t; } § add();',
    'void f(out float x) { «x» *= 2.0; } § f(o.x);',
    'void f(inout float x) { x *= 2.0; } § float a; f(«a»);',
    'float a; if (t > 0.0) { a = t; return; } o.x = «a»;',
    'float g; void set() { g = t; } float get() { return g; } § set(); o.x = get();',
    'void f(inout float x) { x = 2.0; } § float a; f(a); o.x = a;',
    'float last; for (int i = 0; i < n; i++) { if (i > 0) o.x = last; last = t; }',
    'float a[2], w; a[n] = modf(t, w); o.x = a[0] + w;',
    'vec2 a; a[n] = t; o.xy = a;',
    'float a[2]; o.x = float(a.length());',
    'float a;\n#ifdef A\na = t;\n#endif\no.x = a;',
    `o.x = ${Array(100).fill('t').join(' + ')};`,
  ],
  'maybe-uninitialized': [
    'float a; if (t > 0.0) a = t; o.x = «a»;',
    'void f(out float «x») { if (t > 0.0) x = t; } § f(o.x);',
    'float a; if (t > 0.0) a = t; else discard; o.x = a;',
    'float a; switch (n) { case 0: a = t; break; default: a = 1.0; } o.x = a;',
    `float a; ${chain((i) => `if (n == ${i}) a = t;`)} else a = 0.0; o.x = a;`,
  ],
  'unwritten-out': [
    'void f(out vec3 «c») {} § f(o.rgb);',
    'void f(out vec3 «c») { c.xy = uv; } § f(o.rgb);',
    'void g(out float x) { x = t; } void f(out float x) { g(x); } § f(o.x);',
    'bool f(out float x) { if (t > 0.0) return false; x = t; return true; } § f(o.x);',
  ],
  'incomplete-return': [
    'float «f»() { if (t > 0.0) return t; } §',
    'float «f»() { for (;;) { if (t > 0.0) break; return t; } } §',
    'float «f»() { switch (n) { case 0: return t; } } §',
    'float f() { switch (n) { case 0: case 1: return t; default: discard; } } §',
    'float f() { while (true) if (t > 0.0) return t; } §',
    `float f() { ${chain((i) => `if (n == ${i}) return t;`)} else return 0.0; } §`,
  ],
  'unused-variable': [
    'const float «K» = 1.0; § float «a» = t, «b»; b = t;',
    'const int N = 2; § float a[N], whole; o.x = modf(t, whole) + float(a.length());',
    'float g; § float a = t;\n#ifdef A\no.x = a + g;\n#endif',
    '#define USE o.x = a\n§ float a = t;\n#ifdef A\nUSE;\n#endif',
    'float a = t;\n#ifdef A\n#include "uses.glsl"\n#endif',
    'void f() {\n#ifdef A\nfloat a;\n#endif\n} § float «a»;',
  ],
  'unused-input': ['uniform float «u», v;\n#ifdef A\nv\n#endif\n§ o = texture(s, uv) * t * float(n + id);'],
  'unused-function': [
    'void f(); void «f»() {} void g() {} § g();',
    'void f(); void f() {} § f();',
    'void f() {} §\n#ifdef A\nf();\n#endif',
    'float f(float x) { return x; } vec2 f(vec2 x) { return x; } § o.x = f(t);',
  ],
  'unreachable-code': [
    'return; «o.x = t;» o.y = t;',
    'if (t > 0.0) discard; else return; «o.x = t;»',
    'switch (n) { case 0: return; break; case 1: o.x = t; }',
    '#ifndef A\nreturn;\n#endif\no.x = t;',
    'if (true) return; o.x = t;',
  ],
  'no-effect': [
    '«o.x == t»; «normalize(o)»; for (int i = 0; i < n; «i + 1») {}',
    'float f(float x) { x *= t; return x; } § «f(t)»;',
    'float f() { return o.x = t; } float g() { if (t > 0.0) discard; return t; } § f(); g(); modf(t, o.y); t;',
    '#define LOG(x) (x)\n§ LOG(t + 1.0);',
  ],
  'integer-division': [
    'o = vec4(«1 / 2», float(«16 / 9»), float(«1 / n»), 0);',
    'const int N = 5; § o = vec4(n / 4, N / 2, 4 / 2, 0); int half_ = 1 / 2;',
  ],
  'undefined-argument': [
    'o = vec4(«pow(-2.0, t)», «sqrt(-1.0)», «clamp(t, 1.0, 0.0)», «smoothstep(1.0, 1.0, t)»);',
    'o.xy = «log(vec2(1, 0))»; o.z = float(«n / 0» + («n << 32»));',
    'o = vec4(pow(t, -2.0), atan(0.0), smoothstep(t, 0.0, t), 1.0 / 0.0);',
  ],
  'mediump-range': [
    'mediump float a = t; o.x = «fract(sin(a) * 43758.5453)» + a * «1e6»;',
    'const mediump float FAR = «1e5»; § mediump float a = FAR; o.x = float(n * «100000»);',
    'const highp float FAR = 1e5; § mediump float a = t; o.x = fract(sin(t) * 43758.5453) + a * FAR;',
  ],
  'nonuniform-derivative': [
    'if (uv.x > 0.0) o.xy = «dFdx(uv)»; o.zw = dFdy(uv);',
    'if (gl_FragCoord.x > t) return; o.xy = «fwidth(uv)»;',
    'float a = 0.0; for (int i = 0; i < n; i++) { o.xy = «dFdx(uv)»; if (a > t) break; a += uv.x; }',
    'vec2 f() { return dFdx(uv); } § o.xy = uv.x > t ? «f()» : uv;',
    'void f(float x) { if (x > 0.0) o.xy = «dFdx(uv)»; } § f(uv.x);',
    'float g; void f() { if (g > 0.0) o.xy = «dFdx(uv)»; } § g = uv.x; f();',
    'void f(float x) { if (x > 0.0) o.xy = dFdx(uv); } § f(t);',
    'if (uv.x > t) discard; if (id > 0 && gl_FrontFacing) o.xy = dFdx(uv);',
    'for (int i = 0; i < n; i++) if (uv.x > t) break; o.xy = dFdx(uv);',
  ],
  'nonuniform-lookup': ['o = texture(s, uv); if (o.a > t) o = «texture(s, uv)» + textureLod(s, uv, 0.0);'],
};

describe.each(Object.entries(CASES))('%s', (code, cases) => {
  test.each(cases)('%.100s', (marked) => {
    const expected = [...marked.matchAll(/«(.*?)»/g)].map((match) => match[1]);
    expect(found(code, { 'a.frag': shaderOf(marked.replace(/[«»]/g, '')) })).toEqual(expected);
  });
});

test.each(['16777216', '70000.1', '1e+30'])('a constant that mediump cannot hold is named as written: %s', (number) => {
  const readFile = () => shaderOf(`mediump float a = t; o.x = a / ${number.replace(/^\d+$/, '$&.0')};`);
  const host = { readFile, lintLevels: only('mediump-range') };
  const [{ message }] = lint({ shaders: [{ path: 'a.frag', stage: 'fragment' }] }, host);
  expect(message).toBe(`${number} does not fit in a mediump float, which may end at 65504`);
});

test('a varying is unwritten if the components that are read are', () => {
  const vertex = `${ES3}out vec4 v, w; void dead() { w = v; } void main() { v.xy = vec2(0); gl_Position = vec4(0); }`;
  const reading = (value: string) => ({
    'a.vert': vertex,
    'a.frag': `${ES3}in vec4 v, w; out vec4 o; void main() { o = vec4(${value}); }`,
  });
  expect(found('unwritten-varying', reading('v.yz, w.xy'))).toEqual(['v.yz', 'w.xy']);
  expect(found('unwritten-varying', reading('v.yxxx'))).toEqual([]);
});

test('what WGSL cannot express is found only when asked for', () => {
  const files = {
    'a.frag': '#version 450\nlayout(location = 0) out vec4 o; uniform double d; void main() { o = vec4(d); }',
  };
  expect(found('not-in-webgpu', files)).toHaveLength(1);
  expect(open(files, { lintLevels: {} }).service.diagnostics('a.frag')).toEqual([]);
});

test('the globals of an include or a library may serve other shaders, but their locals do not', () => {
  const library = 'uniform lowp float u; const int K = 1; void f() { int spare; }';
  const readFile = (path: string) => ({ 'a.frag': '#include "b.glsl"\nvoid main() {}', 'b.glsl': library })[path];
  for (const [path, options] of [
    ['a.frag', {}],
    ['b.glsl', { library: true }],
  ] as const) {
    const all = lint({ shaders: [{ path, stage: 'fragment' }], options }, { readFile });
    expect(all.map(({ place, message }) => `${place.path} ${message}`)).toEqual(["b.glsl 'spare' is never used"]);
  }
});

test("a slip in a dependency's macro is not the user's", () => {
  const files = {
    'a.frag': shaderOf('#include "node_modules/m.glsl"\n#define OWN sqrt(-2.0)\n§ o.xy = vec2(THEIRS, OWN);'),
    'node_modules/m.glsl': '#define THEIRS sqrt(-1.0)',
  };
  expect(found('undefined-argument', files)).toEqual(['OWN']);
});

test('comments silence a line or a stretch, for some rules or all', () => {
  const body = `int a; // tepui-disable-line
    // tepui-disable-next-line no-effect, unused-variable -- kept for the debugger
    int b;
    int c; // tepui-disable-line no-effect
    /* tepui-disable unused-variable */ int d;
    int e; /* tepui-enable */ int f;`;
  expect(found('unused-variable', { 'a.frag': shaderOf(body) })).toEqual(['c', 'f']);
});

test.each([
  ['uninitialized', 'ivec2 a, b; o.xy = vec2(b);', 'ivec2 a, b = ivec2(0); o.xy = vec2(b);', true],
  ['undefined-argument', 'o.x = t * smoothstep(.5, -1., t);', 'o.x = t * (1.0 - smoothstep(-1., .5, t));', true],
  ['undefined-argument', 'o.x = smoothstep((1.), 0., (t));', 'o.x = (1.0 - smoothstep((0.), 1., (t)));', true],
  ['unused-variable', '  float a = (1.0);\no.x = t;', 'o.x = t;', true],
  ['unused-variable', 'float a = t * t; o.x = t;', 'o.x = t;', false],
  ['unreachable-code', 'return;\n(o.x) = t;\no.y = t;', 'return;', false],
  ['integer-division', 'o.x = float(1 / n);', 'o.x = float(1.0 / float(n));', false],
] as const)('the fix for %s in %j', (code, before, after, isSafe) => {
  const { service, edited } = open({ 'a.frag': shaderOf(before) }, { lintLevels: only(code) });
  const [fix] = service.diagnostics('a.frag')[0].fixes;
  expect([edited(fix.edits)['a.frag'], fix.isSafe === true]).toEqual([shaderOf(after), isSafe]);
});

test.each(['float a = o.x++;', 'if (t > 0.0) float a; o.x = t;', 'float a, b; o.x = b = t; o.y = b;'])(
  'nothing is removed from %j',
  (body) => {
    const { service } = open({ 'a.frag': shaderOf(body) }, { lintLevels: only('unused-variable') });
    expect(service.diagnostics('a.frag').map(({ fixes }) => fixes)).toEqual([[]]);
  },
);
