import { describe, expect, test } from 'vitest';
import { expectError, reflectionOf } from '../testing/link-sources';

const locations = (records) => Object.fromEntries(records.map(({ name, location }) => [name, location]));

describe('attributes', () => {
  const inputs = (vert, options?, dialect = 450) =>
    locations(reflectionOf(dialect, { vert, frag: '' }, options).inputs);
  test('are numbered in order if active', () =>
    expect(inputs('in float a, unused; in mat2 m; in float b; void main() { b; m; a; }')).toEqual({
      a: 0,
      m: 1,
      b: 3,
    }));
  test('follow the shader, then the caller', () =>
    expect(
      inputs('layout(location = 1) in float a; in float b, c; void main() { a; b; c; }', {
        attribLocations: { a: 5, b: 0, other: 2 },
      }),
    ).toEqual({ a: 1, b: 0, c: 2 }));
  test('can have the names of Object members', () =>
    expect(inputs('in float constructor; void main() { constructor; }', { attribLocations: {} })).toEqual({
      constructor: 0,
    }));
  const aliased = 'in float ②a, ①b; void main() { a; b; }';
  const bound = { attribLocations: { a: 2, b: 2 } };
  test('can alias on desktop', () => expect(inputs(aliased, bound)).toEqual({ a: 2, b: 2 }));
  test('cannot alias in WebGL', () =>
    expectError(
      'webgl2',
      { vert: aliased, frag: '' },
      "location-overlap: inputs 'a' and 'b' overlap at location 2",
      bound,
    ));
  test('cannot be bound to nonsense', () =>
    expectError(
      450,
      { vert: 'in float ①a; void main() { a; }' },
      "invalid-location: input 'a' cannot be bound to location -2",
      { attribLocations: { a: -2 } },
    ));
  const four = { resourceLimits: { gl_MaxVertexAttribs: 4 } };
  test('must have room', () =>
    expectError(
      450,
      { vert: 'in mat4 m; in float ①a; void main() { m; a; }' },
      "too-many-resources: there is no room for input 'a' in the 4 locations of gl_MaxVertexAttribs",
      four,
    ));
  test('count twice if wide doubles', () =>
    expectError(
      450,
      { vert: 'in dmat3 ①m; void main() { m; }' },
      'too-many-resources: the vertex stage uses 6 attributes, and gl_MaxVertexAttribs allows 4',
      four,
    ));
});

describe('fragment outputs', () => {
  test('take locations and indices from the caller', () => {
    const { outputs } = reflectionOf(
      450,
      { frag: 'out vec4 a, b, c; void main() { a = b = c; }' },
      { fragDataLocations: { a: 0, b: { location: 0, index: 1 } }, resourceLimits: { gl_MaxDualSourceDrawBuffers: 2 } },
    );
    expect(outputs).toMatchObject([
      { location: 0, index: 0 },
      { location: 0, index: 1 },
      { location: 1, index: 0 },
    ]);
  });
  test('are few under dual-source blending', () =>
    expectError(
      450,
      { frag: 'layout(location = 0, index = 1) out vec4 ②a; layout(location = 1) out vec4 ①b; void main() { a = b; }' },
      "invalid-location: with dual-source blending, output 'b' must be below location 1",
    ));
  test('cannot overlap', () =>
    expectError(
      450,
      { frag: 'layout(location = 0) out vec4 ②a[2]; layout(location = 1) out vec4 ①b;' },
      "location-overlap: outputs 'a' and 'b' overlap at location 1",
    ));
  test('have one format in a location', () =>
    expectError(
      450,
      { frag: 'layout(location = 0) out int ②a; layout(location = 0, component = 1) out uint ①b;' },
      "location-aliasing: outputs 'a' and 'b' share location 0 but differ in type",
    ));
});
