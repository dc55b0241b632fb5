import { describe, expect, test } from 'vitest';
import { link } from '../link';
import { compileSources, expectError, programOf } from '../testing/link-sources';

const MAIN = 'void main() {}';
const pair = (first, second, stage = 'vert') => ({ [stage]: [`${first} ${MAIN}`, second] });
const typeOf = (program, name, stage = 0) =>
  program.stages[stage].globals.find(({ variable }) => variable.name === name).variable.type;
const SEPARABLE = { separable: true };

describe('globals of several shaders', () => {
  test('must agree in type', () =>
    expectError(
      450,
      pair('int ①x;', 'float ②x;'),
      "type-mismatch: global 'x' has different types in two vertex shaders",
    ));
  test('must agree in storage', () =>
    expectError(
      450,
      pair('uniform int ①x;', 'int ②x;'),
      "storage-mismatch: uniform 'x' has different storage qualifiers in two vertex shaders",
    ));
  test('must agree in qualifiers', () =>
    expectError(
      450,
      pair('centroid out float ①x;', 'out float ②x;'),
      "qualifier-mismatch: output 'x' has different qualifiers in two vertex shaders",
    ));
  test('must agree in constant initializers', () =>
    expectError(
      450,
      pair('int ①x = 1;', 'int ②x = 2;'),
      "initializer-mismatch: global 'x' has different initializers in two vertex shaders",
    ));
  test('can have only one that is not constant', () =>
    expectError(
      450,
      pair('uniform int u; int ①x = u;', 'uniform int u; int ②x = u;'),
      "initializer-mismatch: global 'x' has different initializers in two vertex shaders",
    ));
  test('must agree in the instance names of output blocks', () =>
    expectError(
      450,
      pair('out B { int i; } ①a;', 'out B { int i; } ②b;'),
      "block-mismatch: output block 'B' has different instance names in two vertex shaders",
    ));
  test('take a location from either', () =>
    expect(
      programOf(450, pair('out float x;', 'layout(location = 3) out float x;')).stages[0].globals[0].location,
    ).toBe(3));
  test('are initialised after what they depend on', () => {
    const { stages } = programOf(450, pair('int x;', 'uniform int u; int y = u; int x = y;'));
    expect(stages[0].globals.map(({ variable }) => variable.name)).toEqual(['u', 'y', 'x']);
  });
});

describe('an unsized array', () => {
  test('is as long as any shader needs', () =>
    expect(
      typeOf(programOf(450, pair('int a[]; void f() { a[1] = 1; }', 'int a[]; void g() { a[6] = 1; }')), 'a').name,
    ).toBe('int[7]'));
  test('takes the size that another gives', () =>
    expect(typeOf(programOf(450, pair('int a[]; void f() { a[1] = 1; }', 'int a[5];')), 'a').name).toBe('int[5]'));
  test('must be used within that size', () =>
    expectError(
      450,
      pair('int ①a[]; void f() { a[5] = 1; }', 'int ②a[5];'),
      "array-size-mismatch: 'a' is indexed past the size that another shader gives it",
    ));
  test('grows inside a block', () => {
    const block = 'out B { float a[]; } b;';
    expect(
      typeOf(programOf(450, pair(`${block} void f() { b.a[1] = 1.; }`, `${block} void g() { b.a[3] = 1.; }`)), 'b')
        .fields[0].type.name,
    ).toBe('float[4]');
  });
  test('has one size in all stages if it is a uniform', () => {
    const program = programOf(450, {
      vert: 'uniform int a[]; void main() { a[1]; }',
      frag: 'uniform int a[]; void main() { a[3]; }',
    });
    expect([typeOf(program, 'a', 0).name, typeOf(program, 'a', 1).name]).toEqual(['int[4]', 'int[4]']);
  });
  const OUT = 'layout(points, max_vertices = 1) out;';
  test('of vertices is sized by a layout elsewhere', () =>
    expect(
      typeOf(programOf(450, pair('in float v[];', `${OUT} layout(triangles) in;`, 'geom'), SEPARABLE), 'v').name,
    ).toBe('float[3]'));
  test('of vertices must fit that layout', () =>
    expectError(
      450,
      pair('in float ①v[2];', `${OUT} layout(②triangles) in;`, 'geom'),
      "array-size-mismatch: input 'v' must have an element for each of 3 vertices",
      SEPARABLE,
    ));
});

describe('functions of several shaders', () => {
  const calls = (program) =>
    program.stages[0].functions.map(({ name, callees }) => `${name}(${callees.map((callee) => callee.name)})`);
  test('are resolved across them', () =>
    expect(
      calls(programOf(450, { vert: ['void f(); void g() {} void main() { f(); }', 'void g(); void f() { g(); }'] })),
    ).toEqual(['g()', 'f(g)', 'main(f)']));
  test('are resolved through conversions', () =>
    expect(calls(programOf(450, { vert: ['void f(int); void main() { f(1); }', 'void f(float x) {}'] }))).toEqual([
      'f()',
      'f(f)',
      'main(f)',
    ]));
  test.each([
    [
      'the best of several',
      450,
      'void f(int); void main() { f(1); }',
      'void f(double x) {} void f(float x) {}',
      'float',
    ],
    ['an output', 450, 'void f(out float); void main() { float x; f(x); }', 'void f(out int x) { x = 1; }', 'int'],
    ['the result', 450, 'float f(int); void main() { f(1); }', 'int f(float x) { return 1; }', 'float'],
    [
      "the other shader's version",
      110,
      'void f(int); void main() { f(1); gl_Position = vec4(0); }',
      '#version 120\nvoid f(float x) {}',
      'float',
    ],
  ])('are resolved through conversions of %s', (_, version, caller, callee, type) =>
    expect(programOf(version, { vert: [caller, callee] }).stages[0].functions[0].parameters[0].type.name).toBe(type),
  );
  test('share structs that are declared alike', () => {
    const S = 'struct S { int i; };';
    const [f, main] = programOf(450, {
      vert: [`${S} S f(); void main() { S s = f(); }`, `${S} S f() { return S(1); }`],
    }).stages[0].functions;
    expect(main.body[0].variable.type).toBe(f.returnType);
  });
  test('are defined once', () =>
    expectError(
      450,
      pair('void ②f(int i) {}', 'void ①f(int j) {}'),
      "duplicate-function: 'f(int)' is defined in two vertex shaders",
    ));
  test('match their prototypes', () =>
    expectError(
      450,
      pair('int ①f();', 'void ②f() {}'),
      "function-mismatch: the declaration of 'f()' does not match its definition",
    ));
  test('keep their positions', () => {
    const [{ functions, locator }] = programOf(450, {
      vert: ['void f(); void main() { f(); }', '\n\nvoid f() {}'],
    }).stages;
    expect(functions.map(({ pos }) => locator.locate(pos))).toMatchObject([
      { path: 'b.vert', line: 4 },
      { path: 'a.vert', line: 2 },
    ]);
  });
});

describe('layouts of several shaders', () => {
  test('must agree', () =>
    expectError(
      450,
      pair('layout(①vertices = 3) out;', 'layout(②vertices = 4) out;', 'tesc'),
      'layout-mismatch: two tess-control shaders disagree on the number of output vertices',
      SEPARABLE,
    ));
  test('must agree in feedback strides', () =>
    expectError(
      450,
      pair('layout(①xfb_stride = 4) out;', 'layout(②xfb_stride = 8) out;'),
      'layout-mismatch: two vertex shaders disagree on the stride of buffer 0',
    ));
  test('must all redeclare gl_FragCoord', () =>
    expectError(
      450,
      pair('layout(origin_upper_left) in vec4 ②gl_FragCoord;', 'void f() { ①gl_FragCoord; }', 'frag'),
      "layout-mismatch: 'gl_FragCoord' must be redeclared in every fragment shader that uses it, or in none",
    ));
  test('must all redeclare gl_PerVertex', () =>
    expectError(
      450,
      pair('out gl_PerVertex { vec4 ①gl_Position; };', 'void f() { ②gl_Position = vec4(1); }'),
      "per-vertex-mismatch: 'gl_PerVertex' is declared differently in two vertex shaders",
    ));
});

test('linking changes no shader, and shares the IR of a lone one', () => {
  const { shaders } = compileSources(450, {
    ...pair('uniform int a[]; int x; void f() { x = a[1]; }', 'int x = 1;'),
    frag: 'uniform int a[4];',
  });
  const snapshot = () =>
    shaders.map(({ globals, functions, layout }) => JSON.stringify({ globals, functions, layout }));
  const before = snapshot();
  const { program } = link(shaders);
  expect(snapshot()).toEqual(before);
  expect(program.stages[1].functions[0]).toBe(shaders[2].functions[0]);
});
