import { describe, expect, test } from 'vitest';
import { expectError, expectWarning, linkSources, programOf, reflectionOf } from '../testing/link-sources';

const expectClean = (dialect, sources) => expect(linkSources(dialect, sources).diagnostics).toEqual([]);
const POSITION = 'void main() { gl_Position = vec4(1); }';
const GEOMETRY = 'layout(points) in; layout(points, max_vertices = 1) out;';
const QUALIFIERS = "qualifier-mismatch: output 'v' has different qualifiers in two stages";
const fact = (stage, key) =>
  Object.fromEntries(
    stage.globals.filter(({ variable }) => !variable.builtin).map((global) => [global.variable.name, global[key]]),
  );

describe('a varying', () => {
  test('has one type', () =>
    expectError(
      '300 es',
      { vert: 'out vec2 ①v;', frag: 'in vec3 ②v;' },
      "type-mismatch: output 'v' has different types in two stages",
    ));
  test('has one type for each vertex', () =>
    expectClean(450, { vert: 'out vec2 v[4];', geom: `${GEOMETRY} in vec2 v[][4];` }));
  test('needs an output if it is read', () => {
    const { notes } = expectError(
      '300 es',
      { vert: 'out float color; void ②main() {}', frag: 'in float ①colour; void main() { colour; }' },
      "missing-output: input 'colour' has no matching output in the vertex stage",
    );
    expect(notes[1].message).toBe("did you mean 'color'?");
  });
  test('needs none if it is not', () => expectClean('300 es', { vert: '', frag: 'in float v;' }));
  test('with a location needs an output there', () =>
    expectError(
      450,
      { vert: 'layout(location = 1) out float ②v;', frag: 'layout(location = 2) in float ①v; void main() { v; }' },
      "missing-output: input 'v' at location 2 has no matching output in the vertex stage",
    ));
  test('with a location can have two names', () =>
    expectClean(450, {
      vert: 'layout(location = 1) out float a; void main() { a = 1.; }',
      frag: 'layout(location = 1) in float b; void main() { b; }',
    }));
  const unwritten = { vert: `varying float ②v; ${POSITION}`, frag: 'varying float ①v; void main() { v; }' };
  const UNWRITTEN = "unwritten-output: input 'v' is read, but the vertex stage never writes it";
  test('must be written in GLSL 1.20', () => expectError(120, unwritten, UNWRITTEN));
  test('should be written in ES', () => expectWarning('100 es', unwritten, UNWRITTEN));
  const flat = { vert: 'flat out float ①v;', frag: 'in float ②v;' };
  test.each(['300 es', '320 es', 430])('has one interpolation in %s', (dialect) =>
    expectError(dialect, flat, QUALIFIERS),
  );
  test('can have two from GLSL 4.40', () => expectClean(440, flat));
  test('is smooth by default in ES', () =>
    expectClean('300 es', { vert: 'smooth out float v;', frag: 'centroid in float v;' }));
  test('is invariant on both sides in ES 1.00', () =>
    expectError('100 es', { vert: 'invariant varying float ①v;', frag: 'varying float ②v;' }, QUALIFIERS));
  test.each(['300 es', 420])('can be invariant on one side in %s', (dialect) =>
    expectClean(dialect, { vert: 'invariant out float v;', frag: 'in float v;' }),
  );
  test('is per patch on both sides', () =>
    expectError(
      450,
      { tesc: 'layout(vertices = 1) out; patch out float ①v[1];', tese: 'layout(quads) in; in float ②v[];' },
      QUALIFIERS,
      { separable: true },
    ));
  test('is in stream 0', () =>
    expectError(
      450,
      {
        geom: `${GEOMETRY} layout(stream = 1) out float ①v; void main() { v = 1.; }`,
        frag: 'in float ②v; void main() { v; }',
      },
      "invalid-stream: output 'v' is not in stream 0, so it never reaches the fragment stage",
      { separable: true },
    ));
  test('in a block has the same members', () =>
    expectError(
      450,
      { vert: 'out B { float ①a; } x;', frag: 'in B { vec2 ②a; } y;' },
      "block-mismatch: output block 'B' is declared differently in two stages: member 'a' of 'B' is 'float' in one and 'vec2' in the other",
    ));
  test('can go from a block to loose inputs in Vulkan', () =>
    expectClean('vulkan', {
      vert: 'layout(location = 0) out B { float a; vec2 b; };',
      frag: 'layout(location = 1) in vec2 c; void main() { c; }',
    }));
});

describe('built-in varyings', () => {
  test('are invariant only if their source is', () =>
    expectError(
      '100 es',
      { vert: 'void main() { ②gl_Position = vec4(1); }', frag: 'invariant ①gl_FragCoord;' },
      "qualifier-mismatch: 'gl_FragCoord' can only be invariant if 'gl_Position' is",
    ));
  test('interpolate colours one way', () =>
    expectError(
      130,
      { vert: `flat out vec4 ①gl_FrontColor; ${POSITION}`, frag: 'void main() { ②gl_Color; }' },
      "qualifier-mismatch: 'gl_FrontColor' and 'gl_Color' must be interpolated in the same way",
    ));
  const DISTANCES = '#extension GL_EXT_clip_cull_distance : require\n';
  test('have one number of distances in ES', () =>
    expectError(
      '300 es',
      {
        vert: `${DISTANCES} void main() { ①gl_ClipDistance[2] = 1.; }`,
        frag: `#version 300 es\n${DISTANCES} void main() { ②gl_ClipDistance[0]; }`,
      },
      "array-size-mismatch: output 'gl_ClipDistance' has different sizes in two stages",
    ));
  const geom = `${GEOMETRY} void main() { ②gl_in[0].gl_Position; }`;
  test('are redeclared on both sides or neither', () =>
    expectError(
      450,
      { vert: 'out gl_PerVertex { vec4 ①gl_Position; };', geom },
      "per-vertex-mismatch: 'gl_PerVertex' is declared differently in two stages",
    ));
  test('are redeclared in a separable program', () =>
    expectError(
      450,
      { vert: 'void main() { ①gl_Position = vec4(1); }', geom },
      "per-vertex-mismatch: a separable program must redeclare 'gl_PerVertex' to pass it between stages",
      { separable: true },
    ));
});

describe('assigned locations', () => {
  test('are dense, shared, and fill gaps, with unread outputs last', () => {
    const [vertex, fragment] = programOf(450, {
      vert: 'out float unread, unused; out mat2 m; layout(location = 1) out float fixed_; out float f; void main() { unread; m; f; }',
      frag: 'in float f, fixed_; in mat2 m; void main() { m; f; }',
    }).stages;
    expect(fact(vertex, 'location')).toEqual({ f: 0, fixed_: 1, m: 2, unread: 4, unused: -1 });
    expect(fact(fragment, 'location')).toEqual({ f: 0, fixed_: 1, m: 2 });
  });
  test('are withheld from an input that nothing feeds', () =>
    expect(fact(programOf(450, { vert: '', frag: 'layout(location = 2) in float v;' }).stages[1], 'location')).toEqual({
      v: -1,
    }));
  test('agree between separable programs', () => {
    const [vertex] = programOf(
      450,
      { vert: 'out float b; out mat3 a; void main() { b; }' },
      { separable: true },
    ).stages;
    const [fragment] = programOf(
      450,
      { frag: 'in mat3 a; in float b; void main() { a; }' },
      { separable: true },
    ).stages;
    expect(fact(vertex, 'location')).toEqual(fact(fragment, 'location'));
  });
  test('run on from a member that has its own', () => {
    const vert = 'layout(location = 2) out B { dvec4 a; float b; layout(location = 9) mat2 c; float d; } x;';
    expect(fact(programOf(450, { vert }).stages[0], 'memberLocations').x).toEqual([2, 4, 9, 11]);
  });
});

describe('components', () => {
  const at = (location, component, declaration) =>
    `layout(location = ${location}${component ? `, component = ${component}` : ''}) ${declaration};`;
  const counts = (stage, ...declarations) =>
    fact(programOf(450, { [stage]: declarations.join(' ') }, { separable: true }).stages[0], 'numPackedComponents');
  test('count to the last that is used', () =>
    expect(counts('vert', at(0, 0, 'out vec2 a'), at(0, 2, 'out float b'))).toEqual({ a: 3, b: 3 }));
  test('count over all of an array', () =>
    expect(
      counts(
        'vert',
        at(5, 0, 'out float a[2]'),
        at(6, 2, 'out vec2 b'),
        at(7, 0, 'out float c'),
        at(5, 1, 'out float d'),
      ),
    ).toEqual({ a: 4, b: 4, c: 1, d: 2 }));
  test('count a double twice', () =>
    expect(counts('vert', at(0, 0, 'out double a'), at(1, 0, 'out dvec3 b'))).toEqual({ a: 2, b: 4 }));
  test('do not count the vertex dimension', () =>
    expect(
      counts(
        'geom',
        'layout(lines) in; layout(points, max_vertices = 1) out;',
        at(0, 0, 'in float a[]'),
        at(1, 0, 'in vec4 b[]'),
      ),
    ).toEqual({ a: 1, b: 4 }));
  test('count attributes apart from outputs', () =>
    expect(counts('vert', at(0, 0, 'in float a'), at(0, 1, 'in float b'), at(0, 0, 'out vec3 c'))).toEqual({
      a: 2,
      b: 2,
      c: 3,
    }));
  test('count fragment outputs', () =>
    expect(counts('frag', at(0, 0, 'out float a'), at(0, 3, 'out float b'))).toEqual({ a: 4, b: 4 }));
  test('are not counted for matrices, structs or assigned locations', () =>
    expect(counts('vert', at(0, 0, 'out mat2 m'), at(2, 0, 'out struct S { float f; } s'), 'out float f;')).toEqual({
      m: -1,
      s: -1,
      f: -1,
    }));
  test('are reflected as the larger of the two sides', () => {
    const { varyings } = reflectionOf(450, {
      vert: `${at(0, 0, 'out float a')} void main() { a = 1.; }`,
      frag: `${at(0, 0, 'in float a')} ${at(0, 2, 'in float b')} void main() { a; }`,
    });
    expect(varyings).toMatchObject([{ name: 'a', location: 0, component: 0, numPackedComponents: 3 }]);
  });
  const clash = (first, second, message) => expectError(450, { vert: first + second }, message);
  test('cannot overlap', () =>
    clash(
      at(0, 0, 'out vec2 ②a'),
      at(0, 1, 'out float ①b'),
      "location-overlap: outputs 'a' and 'b' overlap at location 0",
    ));
  test('cannot overlap the rest of a dvec3', () =>
    clash(
      at(0, 0, 'out dvec3 ②a'),
      at(1, 0, 'out double ①b'),
      "location-overlap: outputs 'a' and 'b' overlap at location 1",
    ));
  test('have one base type', () =>
    clash(
      at(0, 0, 'out int ②a'),
      at(0, 1, 'out float ①b'),
      "location-aliasing: outputs 'a' and 'b' share location 0 but differ in type",
    ));
  test('have one interpolation', () =>
    clash(
      at(0, 0, 'flat out float ②a'),
      at(0, 1, 'out float ①b'),
      "location-aliasing: outputs 'a' and 'b' share location 0 but differ in qualifiers",
    ));
  test('lie in a location that exists', () =>
    clash(at(31, 0, 'out mat2 ①a'), '', "invalid-location: output 'a' does not fit at location 31: the last is 31"));
});
