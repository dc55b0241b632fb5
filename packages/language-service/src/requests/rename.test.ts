import { expect, test } from 'vitest';
import { ES3, open } from '../testing/project';

/** In each text, `§` stands for the name that must change, and `‸` is before the one at the cursor. */
function expectRenamed(marked: Record<string, string>, name = 'a') {
  const spelt = (text: string) =>
    Object.fromEntries(Object.entries(marked).map(([path, each]) => [path, each.replaceAll('§', text)]));
  const { service, at, edited } = open(spelt(name));
  const result = service.rename(...at, 'fresh');
  expect(result.ok ? edited(result.edits) : result.reason).toEqual(open(spelt('fresh')).files);
}

function refusal(files: Record<string, string>, name = 'fresh') {
  const { service, at } = open(files);
  const result = service.rename(...at, name);
  return result.ok ? 'renamed' : result.reason;
}

test.each([
  ['a global, not what hides it', 'int ‸§; void f() { int b = §; int a = § + 1; a++; } // a\nvoid main() { §++; }'],
  [
    'a member, not its namesakes',
    'struct S { int §; }; struct T { int a; }; void main() { S s; T a; s.‸§ = a.a; vec4(1).a; }',
  ],
  ['a struct', 'struct § { int i; }; void main() { ‸§ s[1] = §[1](§(1)); }'],
  ['every overload and prototype', 'int §(int a); int §(int a) { return a; } void §() {} void main() { ‸§(1); §(); }'],
  ['a name in the body of a macro', '#define M(x) (x + § + s.a)\nstruct S { int a; } s; int ‸§; void main() { M(§); }'],
  ['both locals that one macro uses', '#define M §\nvoid f() { int §; M; } void main() { int ‸§; M; }'],
  [
    'a macro',
    '#define ‸§ 1\n#define B §\n#if defined(§) && §\nint i = § + B;\n#else\nint i = §;\n#endif\n#undef §\nvoid main() {}',
  ],
  ['a macro’s parameter', 'int a;\n#define M(‸§) § + §\nvoid main() { M(a); }'],
  ['a global in a macro that is never called', 'int ‸§;\n#define M § + s.a\nvoid main() {}'],
  ['from a macro that is never called', '#define M ‸§()\nvoid §() {} void main() {}'],
  ['inactive code', 'int ‸§;\nvoid main() {\n#ifdef X\n§++; { int a; a++; }\n#endif\n}'],
  ['from inactive code', '#ifdef X\nint §;\n#endif\nvoid main() {\n#ifdef X\n‸§++;\n#endif\n}'],
  ['the declaration of each branch', 'int a; void main() {\n#if 1\nint ‸§;\n#else\nfloat §;\n#endif\n§++; }'],
  ['what a local leaves its uses to', 'int §; void main() {\n#if 1\nint ‸§;\n#endif\n§++; }'],
  [
    'the macro that stands in for a uniform',
    '#ifdef X\n#define § 1\n#else\nuniform int ‸§;\n#endif\nvoid main() { §; }',
  ],
  ['around a syntax error', 'int ‸§; void main() {\n§ = § +\nint b = §; }'],
])('renames %s', (_, text) => expectRenamed({ 'a.frag': ES3 + text }));

test('renames a variable that is spelt like a layout qualifier', () => {
  expectRenamed({ 'a.frag': `${ES3}layout(location = 0) out vec4 ‸§; void main() {}` }, 'location');
});

test.each([
  ['out vec2 ‸§; void main() { § = vec2(0); }', 'in vec2 §; void main() { int a; }'],
  ['uniform float ‸§; void main() {}', '#ifdef X\nuniform float §;\n#endif\nvoid main() {}'],
  ['uniform B { float ‸§; } a; void main() { a.§; }', 'uniform B { float §; } b; void main() {}'],
  ['struct S { float ‸§; }; uniform S s; void main() {}', 'struct S { float §; }; uniform S s; void main() { s.§; }'],
  ['float ‸§; void main() {}', 'float a; void main() {}'],
  ['in vec2 ‸§; void main() {}', 'out vec4 a; void main() {}'],
])('renames in the other stage only what it shares: %s', (vertex, fragment) =>
  expectRenamed({ 'a.vert': ES3 + vertex, 'a.frag': ES3 + fragment }),
);

test('renames in every shader that includes the file', () => {
  const user = (cursor: string) => `#include "c.glsl"\nvoid main() { ${cursor}§(); }`;
  expectRenamed({ 'a.frag': user('‸'), 'b.frag': user(''), 'c.glsl': '\ufeff// é\r\nvoid §() {}' });
});

test.each([
  ['int ‸a, b; void main() {}', 'b', /clash/],
  ['int ‸a; void main() { int b; a++; }', 'b', /clash/],
  ['int b; void main() { int ‸a;\n#ifdef X\nb++;\n#endif\n}', 'b', /clash/],
  ['void f() { int b; } void main() { int ‸a; }', 'b', /^renamed/],
  ['int ‸a;', 'vec3', /keyword/],
  ['int ‸a;', 'sin', /built in/],
  ['int ‸a;', 'gl_a', /reserved/],
  ['int ‸a;', '1a', /not a name/],
  ['int ‸a;\n#ifdef B\n#endif', 'B', /macro/],
  ['void ‸main() {}', 'b', /entry point/],
  ['void main() { ‸sin(1.0); }', 'b', /built in/],
  ['#ifdef ‸A\n#endif', 'B', /not declared/],
  ['#define DROP(x)\nint ‸a; void main() { int a; DROP(a); }', 'b', /cannot be told .* a.frag:4/],
])('%j to %s', (text, name, reason) => expect(refusal({ 'a.frag': ES3 + text }, name)).toMatch(reason));

test('refuses what would reach a dependency, an engine, a pasted name or the other stage’s uniform', () => {
  const dependency = { 'node_modules/b.glsl': 'void f() {}' };
  expect(refusal({ 'a.frag': '#include "node_modules/b.glsl"\nvoid main() { ‸f(); }', ...dependency })).toMatch(
    /dependency/,
  );
  expect(refusal({ 'a.glsl': 'void mainImage(out vec4 c, in vec2 p) { c.x = ‸iTime; }' })).toMatch(/engine/);
  expect(refusal({ 'a.frag': '#version 330\n#define J(x) x##b\nint ‸ab; void main() { J(a); }' })).toMatch(
    /made by a macro/,
  );
  const stages = {
    'a.vert': `${ES3}uniform float ‸a; void main() {}`,
    'a.frag': `${ES3}uniform float b; void main() {}`,
  };
  expect(refusal(stages, 'b')).toMatch(/clash/);
});
