import { createReporter } from '@tepui/base';
import { describe, expect, test } from 'vitest';
import { parse } from '../parse';
import { visit } from '../visit';
import { parseTolerantly, type TolerantSetting } from './parse-tolerantly';

function read(source: string, setting?: TolerantSetting) {
  const reporter = createReporter();
  return { ...parseTolerantly(source, { stage: 'fragment' }, reporter, setting), diagnostics: reporter.diagnostics };
}

/** Each function with its body in braces, and each declared name. */
function outline(source: string, setting?: TolerantSetting): string {
  const parts: string[] = [];
  visit(read(source, setting).ast, {
    function: ({ name }) => parts.push(`${name.name}()`),
    declarator: ({ name }) => parts.push(name),
    block: () => parts.push('{'),
    leave: ({ kind }) => void (kind === 'block' && parts.push('}')),
  });
  return parts.join(' ');
}

describe('a half-typed line keeps what it declares, and the lines after it', () => {
  test.each([
    'float a =',
    'float a = ;',
    'float a = 1.0',
    'float a = sin(',
    'float a = mix(1.0, ',
    'float a = v.',
    'float a = v.;',
    'float a = v[',
    'float a = (1.0 + ;',
    'float a = c ? 1.0',
    'float a = 1.0 @ 2.0;',
    'float a = max(1.0 2.0);',
    'float a = class;',
    'float a; if (a > ',
    'for (int a = 0; a < ',
  ])('%s', (line) => {
    const source = `void f() {\n${line}\nfloat b = 2.0;\n}\nvoid g() { int c; }`;
    expect(outline(source)).toBe('f() { a b } g() { c }');
    expect(read(source).diagnostics).toEqual(parse(source, { stage: 'fragment' }).diagnostics);
  });
});

test.each([
  ['void f() {\n  if (c) {\n  int a;\nvoid g() { int b; }', 'f() { { a } } g() { b }'],
  ['void f(int a, ) { int b; }', 'f() a { b }'],
  ['struct S { float a; vec2 };\nint b;', 'a … b'],
  ['int a;\n}\nint b;', 'a b'],
  ['int a; }', 'a'],
  ['void f() { do { int a;', 'f() { { a } }'],
])('mends %j', (source, expected) => expect(outline(source)).toBe(expected));

test('valid code gives the tree that parse gives', () => {
  const source = '#define N 2\n#ifdef A\nint x;\n#endif\nfloat a[N];';
  const { ast, mended, skipped, macroUses } = read(source);
  expect(parse(source, { stage: 'fragment' })).toMatchObject({ ast });
  expect(mended).toEqual([]);
  expect(skipped.map(({ pos, end }) => source.slice(pos, end))).toEqual(['int x;\n']);
  expect(macroUses).toEqual([{ name: 'N', definedAt: 8, pos: source.indexOf('N]'), end: source.indexOf(']') }]);
});

test('reads all branches on request, and ends at a mark', () => {
  const source =
    '#ifdef A\nint a;\n#else\nint b;\n#endif\nvoid e() { { int x; } }\nvoid f() { if (a) { int y; } int c = here; int d; }';
  expect(outline(source, { takesAllBranches: () => true, endMark: 'here' })).toBe('a b e() f() { { y } c }');
});

test('comes to an end on a long run of rubbish', () => {
  expect(outline(`int a;\nvoid f() {${') ] ( else , '.repeat(3000)}`)).toMatch(/^a/);
});
