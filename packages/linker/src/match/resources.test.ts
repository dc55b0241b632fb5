import { describe, expect, test } from 'vitest';
import { expectError, expectWarning, linkSources, programOf, reflectionOf } from '../testing/link-sources';

const expectClean = (dialect, sources) => expect(linkSources(dialect, sources).diagnostics).toEqual([]);

describe('a uniform in two stages', () => {
  test('has one type', () =>
    expectError(
      '300 es',
      { vert: 'uniform vec2 ①u;', frag: 'uniform vec3 ②u;' },
      "type-mismatch: uniform 'u' has different types in two stages",
    ));
  test('has one struct name', () =>
    expectError(
      450,
      { vert: 'struct A { int i; }; uniform A ①u;', frag: 'struct B { int i; }; uniform B ②u;' },
      "type-mismatch: uniform 'u' has different types in two stages",
    ));
  const nested = (inner) => `struct In { ${inner} }; struct S { In part; }; uniform S u;`;
  test.each([
    ['int ①a;', 'float ②a;', "field 'a' of 'In' is 'int' in one and 'float' in the other"],
    ['int ①a;', 'int ②b;', "field 1 of 'In' is 'a' in one and 'b' in the other"],
  ])('names the field in which a struct differs: %s', (ours, theirs, detail) =>
    expectError(
      450,
      { vert: nested(ours), frag: nested(theirs) },
      `struct-mismatch: uniform 'u' is declared differently in two stages: ${detail}`,
    ),
  );
  test('names a missing field', () =>
    expectError(
      450,
      { vert: 'struct S { int a, ①b; }; uniform S u;', frag: '②struct S { int a; }; uniform S u;' },
      "struct-mismatch: uniform 'u' is declared differently in two stages: only one has the field 'b' of 'S'",
    ));
  test('has one initializer', () =>
    expectError(
      450,
      { vert: 'uniform int ①u = 1;', frag: 'uniform int ②u = 2;' },
      "initializer-mismatch: uniform 'u' has different initializers in two stages",
    ));
  test.each([
    ['layout(location = 1) uniform int', 'layout(location = 2) uniform int'],
    ['layout(binding = 1) uniform sampler2D', 'layout(binding = 2) uniform sampler2D'],
    ['layout(binding = 0, offset = 0) uniform atomic_uint', 'layout(binding = 0, offset = 4) uniform atomic_uint'],
    ['layout(r32f) uniform image2D', 'layout(rgba8) uniform image2D'],
  ])('has one layout: %s', (ours, theirs) =>
    expectError(
      450,
      { vert: `${ours} ①u;`, frag: `${theirs} ②u;` },
      "qualifier-mismatch: uniform 'u' has different qualifiers in two stages",
    ),
  );
  test('takes its binding from either', () => {
    const { stages } = programOf(450, {
      vert: 'uniform sampler2D s;',
      frag: 'layout(binding = 5) uniform sampler2D s;',
    });
    expect(stages.map(({ globals }) => globals[0].binding)).toEqual([5, 5]);
  });
  test('is unrelated to its namesake in Vulkan', () => {
    const sources = {
      vert: 'layout(binding = 0) uniform U { int a; };',
      frag: 'layout(binding = 1) uniform U { vec4 b; };',
    };
    expect(reflectionOf('vulkan', sources).uniformBlocks).toMatchObject([{ binding: 0 }, { binding: 1 }]);
  });
});

describe('a block in two stages', () => {
  test('has the same members', () =>
    expectError(
      450,
      { vert: 'buffer B { int ①a[]; };', frag: 'buffer B { int ②a[2]; };' },
      "block-mismatch: buffer block 'B' is declared differently in two stages: member 'a' of 'B' is 'int[]' in one and 'int[2]' in the other",
    ));
  test('has one matrix order', () =>
    expectError(
      450,
      { vert: 'layout(row_major) uniform B { mat2 ①m; };', frag: 'uniform B { mat2 ②m; };' },
      "block-mismatch: uniform block 'B' is declared differently in two stages: member 'm' of 'B' is 'row_major' in one and 'column_major' in the other",
    ));
  test('has one packing', () =>
    expectError(
      450,
      { vert: 'layout(std140) uniform B { int i; } ①a;', frag: 'uniform B { int i; } ②a;' },
      "qualifier-mismatch: uniform block 'B' has different qualifiers in two stages",
    ));
  test('has an instance name in both or neither', () =>
    expectError(
      450,
      { vert: 'uniform B { int i; } ①a;', frag: 'uniform ②B { int i; };' },
      "block-mismatch: uniform block 'B' has different instance names in two stages",
    ));
  test('is std140 in WebGL whether or not it says so', () =>
    expectClean('webgl2', { vert: 'layout(std140) uniform B { bool b; };', frag: 'uniform B { bool b; };' }));
  test('can have two instance names', () =>
    expectClean(450, { vert: 'uniform B { int i; } a;', frag: 'uniform B { int i; } b;' }));
  test('cannot give a member the name of a uniform', () =>
    expectError(
      450,
      { vert: 'uniform B { int ①i; };', frag: 'uniform int ②i;' },
      "ambiguous-name: 'i' names two different globals",
    ));
});

describe('precision', () => {
  const MESSAGE = "precision-mismatch: uniform 'time' has different precisions in two stages";
  const used = {
    vert: 'uniform float ①time; void main() { time; }',
    frag: 'uniform float ②time; void main() { time; }',
  };
  const unused = { ...used, vert: 'uniform float ①time;' };
  test('says where each came from, and what to write', () => {
    const { label, notes } = expectError('100 es', used, MESSAGE);
    expect([label, ...notes.map(({ message }) => message)]).toEqual([
      'highp here, the default in vertex shaders',
      "mediump here, from 'precision mediump float' at a.frag:2",
      "write 'uniform highp float time;' in both",
    ]);
  });
  test('may differ for an unused uniform in ES 1.00', () => expectWarning('100 es', unused, MESSAGE));
  test('must match for an unused uniform in ES 3.00', () => expectError('300 es', unused, MESSAGE));
  const nested = (mark) => `struct In { float ${mark}x; }; struct S { In part[2]; }; uniform S u;`;
  test('must match in nested fields', () =>
    expectError(
      '300 es',
      { vert: nested('①'), frag: nested('②') },
      "precision-mismatch: uniform 'u' has different precisions in two stages, at 'u.part.x'",
    ));
  const block = { vert: 'uniform B { float ①x; };', frag: 'uniform B { float ②x; };' };
  const IN_BLOCK = "precision-mismatch: uniform block 'B' has different precisions in two stages, at 'B.x'";
  test('may differ in an ES block', () => expectWarning('300 es', block, IN_BLOCK));
  test('must match in a WebGL block', () => expectError('webgl2', block, IN_BLOCK));
  test('may differ for varyings', () =>
    expectClean('300 es', { vert: 'out highp float v;', frag: 'in lowp float v;' }));
  test('means nothing on desktop', () =>
    expectClean(450, { vert: 'uniform highp float u;', frag: 'uniform lowp float u;' }));
});

describe('explicit places', () => {
  test('of uniforms cannot overlap, even unused', () =>
    expectError(
      450,
      { vert: 'layout(location = 1) uniform int ②a[3];', frag: 'layout(location = 3) uniform int ①b;' },
      "location-overlap: uniforms 'a' and 'b' overlap at location 3",
    ));
  test('of uniforms must exist', () =>
    expectError(
      450,
      { vert: 'layout(location = 7) uniform int ①a[2];' },
      "invalid-location: uniform 'a' does not fit at location 7: the last is 7",
      { resourceLimits: { gl_MaxUniformLocations: 8 } },
    ));
  test('of atomic counters cannot overlap', () =>
    expectError(
      450,
      {
        vert: 'layout(binding = 0) uniform atomic_uint ②a[2];',
        frag: 'layout(binding = 0, offset = 4) uniform atomic_uint ①b;',
      },
      "offset-overlap: atomic counters 'a' and 'b' overlap at byte 4",
    ));
});
