import { describe, expect, test } from 'vitest';
import { accepts, globalOf, refuses, shaderOf } from '../../../testing/declarations';

describe('blocks', () => {
  refuses('150', 'out B { int i; } b[];', 'needs a size');
  refuses('430', 'buffer B { float a[]; int i; };', 'no index gives it one');
  accepts('430', 'buffer B { float a[]; int i; }; float f() { return a[1]; }');
  refuses('150', 'uniform B { int i; } b[];', 'no index gives it one');
  accepts('140', 'uniform B { vec4 v; }; vec4 f() { return v; }');
  refuses('130', 'uniform B { vec4 v; };', 'a uniform block needs GLSL 1.40');
  refuses('140', 'uniform B { vec4 v; } b;', 'needs GLSL 1.50');
  refuses('310 es', 'out B { vec4 v; };', 'GL_OES_shader_io_blocks');
  refuses('150', 'in B { vec4 v; };', 'cannot be in a block');
  refuses('150 fragment', 'out B { vec4 v; };', 'cannot be in a block');
  refuses('150', 'uniform B { out vec4 v; };', "'out' cannot be used on a member of a uniform block");
  refuses('150', 'uniform B { sampler2D s; };', 'opaque');
  refuses('150', 'uniform B { struct S { int i; } s; };', 'cannot be defined inside a block');
  refuses('430', 'layout(std430) uniform B { int i; };', 'is for buffer blocks');
  refuses('310 es', 'uniform B { int i; } b[2][2];', 'array of arrays');
  accepts('310 es', 'buffer B { int i; float a[]; };');
  refuses('310 es', 'buffer B { float a[]; int i; };', 'unless it is the last member');
  refuses('300 es', 'uniform B { float a[]; };', 'needs a size');
});

describe('names', () => {
  accepts('150 geometry', 'in B { float x; } a[]; out B { float x; } b;');
  refuses('150', 'uniform B { int a; }; uniform B { int b; };', 'already a uniform block');
  refuses('150', 'uniform B { int a; }; float B;', 'already declared');
  refuses('150', 'float a; uniform B { int a; };', 'already declared');
  accepts('150', 'float a; uniform B { int a; } b;');
});

describe('layouts', () => {
  refuses('440', 'out B { layout(location = 0) float a; } b[2];', "each element of 'B' needs its own");
  accepts('440 geometry', 'in B { layout(location = 0) float a; } b[];');
  accepts('440', 'layout(std140) uniform B { layout(offset = 16) vec3 a; layout(offset = 28) float b; };');
  refuses('440', 'layout(std140) uniform B { layout(offset = 8) vec3 a; };', 'multiple of 16');
  refuses('440', 'layout(std140) uniform B { float a[2]; layout(offset = 16) float b; };', 'does not end until 32');
  accepts('450 vulkan', 'uniform B { layout(offset = 4) float a; layout(offset = 0) float b; };');
  refuses('440', 'uniform B { layout(offset = 0) float a; };', "'std140' or 'std430'");
  refuses('440', 'layout(std140, align = 12) uniform B { float a, b; };', 'power of 2');
  refuses('440', 'out B { layout(location = 0) float a; float b; };', 'all or none of its members');
  accepts('440', 'layout(location = 2) out B { layout(location = 0) float a; float b; };');

  test('members inherit from the defaults and from their block', () => {
    const source = 'layout(std430, row_major) buffer; readonly buffer B { mat2 a; layout(column_major) mat2 b; } x;';
    expect(globalOf('430', source, 'x')).toMatchObject({
      qualifiers: { packing: 'std430' },
      type: { fields: [{ qualifiers: { rowMajor: true, readonly: true } }, { qualifiers: { rowMajor: false } }] },
    });
  });
  test('a member is sized by its uses, but the last of a buffer block is not', () => {
    const source = 'out A { float a[]; } x; buffer B { float b[]; } y; void f() { x.a[2] = y.b[5]; }';
    const lengths = shaderOf('430', source).globals.map(
      ({ type }) => type.kind === 'struct' && type.fields[0].type.name,
    );
    expect(lengths).toEqual(['float[3]', 'float[]']);
  });
});
