import { describe, expect, test } from 'vitest';
import { accepts, globalOf, refuses, shaderOf } from '../../../testing/declarations';

describe('types', () => {
  refuses('330', 'in bool b;', 'cannot be a boolean');
  refuses('330', 'struct S { float x; }; in S s;', 'cannot be a struct');
  refuses('100', 'attribute int i;', 'an integer as a vertex shader input needs');
  refuses('300 es', 'in float a[2];', 'an array as a vertex shader input needs');
  accepts('150', 'in float a[2];');
  refuses('400', 'in dvec2 d;', 'GL_ARB_vertex_attrib_64bit');
  refuses('330 fragment', 'out mat2 m;', 'cannot be a matrix');
  refuses('450 fragment', 'out double d;', 'cannot be a double');
  refuses('130', 'struct S { float x; }; out S s;', 'needs GLSL 1.50');
  accepts('300 es', 'struct S { float x; }; out S s;');
  refuses('300 es', 'struct S { float x; }; out S s[2];', 'an array of structs');
  refuses('300 es', 'struct S { float x[2]; }; out S s;', 'holds an array');
  refuses('310 es', 'out float a[2][2];', 'an array of arrays');
  accepts('320 es geometry', 'in float a[][2];');
  refuses('450 compute', 'in float x;', "has no 'in' variables");
});

describe('interpolation', () => {
  refuses('330 fragment', 'in int i;', "must be 'flat'");
  refuses('450 fragment', 'in B { dvec2 d; };', "must be 'flat'");
  accepts('450 fragment', 'in B { flat dvec2 d; };');
  refuses('450 fragment', 'flat in B { vec2 d; };', 'cannot be used on an input block');
  refuses('300 es', 'out uint i;', "must be 'flat'");
  accepts('330', 'out int i;');
  refuses('330', 'flat in int i;', 'cannot be used on a vertex shader input');
  refuses('330 fragment', 'centroid out vec4 c;', 'cannot be used on a fragment shader output');
  refuses('450', 'patch out float x;', 'cannot be used on a vertex shader output');
  accepts('450 tess-control', 'patch out float x;');
});

describe('components and indices', () => {
  accepts('450', 'layout(location = 0, component = 2) out vec2 v[2];');
  refuses('450', 'layout(component = 1) out float v;', "needs a 'location'");
  refuses('450', 'layout(location = 0, component = 2) out vec3 v;', 'does not fit');
  refuses('450', 'layout(location = 0, component = 1) out double v;', 'component 0 or 2');
  refuses('450', 'layout(location = 0, component = 0) out mat2 v;', 'cannot be used on a matrix');
  accepts('330 fragment', 'layout(location = 0, index = 1) out vec4 c;');
  refuses('330 fragment', 'layout(location = 0, index = 2) out vec4 c;', '0 or 1');
});

describe('per-vertex arrays', () => {
  refuses('150 geometry', 'in float x;', 'must be an array');
  refuses('150 geometry', 'layout(lines) in; in float x[3];', 'the input primitive calls for 2');
  refuses('150 geometry', 'in float x[3]; layout(lines) in;', 'the input primitive calls for 2');
  refuses('150 geometry', 'in float x[3]; in float y[2];', "'y' has 2 vertices, but 'x' has 3");
  refuses('150 geometry', 'in float x[]; void f() { x[2]; } layout(lines) in;', 'indexed with 2');
  refuses('450 tess-control', 'layout(vertices = 3) out; out float x[4];', 'the output patch calls for 3');
  refuses('450 tess-evaluation', 'in float x[3];', 'gl_MaxPatchVertices');

  test('a layout sizes the arrays before and after it', () => {
    const { globals } = shaderOf('150 geometry', 'in float x[]; layout(triangles) in; in B { int i; } y[];');
    expect(globals.map(({ type }) => type.name)).toEqual(['float[3]', 'B[3]']);
  });
});

describe('fragment outputs', () => {
  refuses('300 es webgl2 fragment', 'layout(location = 99) out int a; void main() {}', 'gl_MaxDrawBuffers');
  refuses('310 es fragment', 'layout(early_fragment_tests) in; void f() { gl_FragDepth = 0.0; }', 'cannot be written');
  refuses('120 fragment', 'void f() { gl_FragColor = gl_FragData[0] = vec4(0); }', 'cannot write both');
  refuses('130 fragment', 'out vec4 c; void f() { gl_FragColor = c = vec4(0); }', 'cannot write both');
  accepts('130 fragment', 'out vec4 c; void f() { gl_FragColor = vec4(0); }');
  refuses('300 es fragment', 'layout(location = 0) out int a; out int b;', 'more than one output');
});

describe('transform feedback and streams', () => {
  refuses('450', 'layout(xfb_stride = 40000) out;', 'InterleavedComponents');
  refuses('450', 'layout(xfb_offset = 2) out float x;', 'multiple of 4');
  refuses('450', 'layout(xfb_offset = 4) out double x;', 'multiple of 8');
  refuses('450', 'layout(xfb_offset = 0) out float x[];', 'needs a size');
  refuses('450', 'layout(xfb_buffer = 99) out;', 'gl_MaxTransformFeedbackBuffers');
  refuses('450', 'layout(xfb_stride = 8) out; layout(xfb_stride = 4) out float x;', 'but of 8 earlier');
  refuses('450', 'layout(xfb_buffer = 1) out B { layout(xfb_buffer = 2) float x; };', 'but 1 on its block');
  refuses('450 geometry', 'out B { layout(stream = 1) float x; };', 'but 0 on its block');
  refuses('450', 'layout(stream = 0) out float x;', 'only available in geometry shaders');

  test('outputs take the defaults in force', () => {
    const source = 'layout(stream = 1, xfb_buffer = 2) out; layout(xfb_offset = 4) out float x;';
    expect(globalOf('450 geometry', source, 'x').qualifiers).toMatchObject({ stream: 1, xfbBuffer: 2, xfbOffset: 4 });
  });
  test("a block's offset is spread over its members", () => {
    const { type } = globalOf('450', 'layout(xfb_offset = 8) out B { vec3 a; double b; float c; } x;', 'x');
    expect(type.kind === 'struct' && type.fields.map(({ qualifiers }) => qualifiers.xfbOffset)).toEqual([8, 24, 32]);
  });
});
