import { describe, expect, test } from 'vitest';
import { codeOf, complaints } from './testing/emit';

/** GLSL 4.50, with the declarations on line 2 and the body on line 3. */
const source = (declarations, body) => `#version 450\n${declarations}\nvoid main() { ${body} }`;
const fragment = (declarations, body) => ({ fragment: source(`out vec4 o; uniform int n; ${declarations}`, body) });
const vertex = (declarations, body) => ({ vertex: source(declarations, `gl_Position = vec4(1); ${body}`) });

describe('a new version refuses', () => {
  const nested = 'struct A { float x; }; struct B { A a; }; struct C { B b; }; struct D { C c; }; struct E { D d; };';
  test.each([
    [310, 2, "'i'", fragment('writeonly uniform image2D i;', 'imageStore(i, ivec2(0), vec4(1));')],
    [310, 2, "'i'", fragment('layout(rgba8) uniform image2D i;', 'imageStore(i, ivec2(0), imageLoad(i, ivec2(1)));')],
    [310, 2, "'rg16f'", fragment('layout(rg16f) readonly uniform image2D i;', 'o = imageLoad(i, ivec2(0));')],
    [310, 2, "'B'", fragment('uniform B { vec4 v; } b[2][2];', 'o = b[1][1].v;')],
    [310, 2, "an input of type 'float[2][2]'", fragment('in float v[2][2];', 'o.x = v[1][1];')],
    [310, 2, "an input of type 'S'", fragment('struct S { float a[2]; }; in S s;', 'o.x = s.a[1];')],
    [310, 3, "'gl_FragDepth'", fragment('layout(early_fragment_tests) in;', 'gl_FragDepth = 0.5;')],
    [320, 3, "this 'interpolant'", fragment('struct S { vec4 a; }; in S s;', 'o = interpolateAtCentroid(s.a);')],
    [300, 2, "an output of type 'int'", vertex('out int i;', 'i = 1;')],
    [100, 2, "location 30 of 'p'", vertex('layout(location = 30) in vec4 p;', 'gl_Position = p;')],
    [100, 2, "the struct 'E'", fragment(`${nested} uniform E e;`, 'o.x = e.d.c.b.a.x;')],
    [
      100,
      2,
      'a function that returns',
      fragment('struct S { float a[2]; }; S f() { S s; s.a[0] = float(n); return s; }', 'o.x = f().a[0];'),
    ],
  ])('%i, at line %i: %s', (version, line, what, sources) =>
    expect(complaints({ ...sources, linking: { resourceLimits: { gl_MaxVertexAttribs: 32 } } }, { version })).toEqual([
      expect.stringContaining(`${line} unsupported-in-version: ${what}`),
    ]),
  );
});

describe('a new version is given', () => {
  const block = 'out B { layout(location = 0) float a; layout(location = 0, component = 1) float b; };';
  const perVertex = 'layout(points) in; layout(points, max_vertices = 1) out;';
  test.each([
    [330, 'GL_ARB_arrays_of_arrays', fragment('uniform B { vec4 v; } b[2][2];', 'o = b[1][1].v;')],
    [310, '_gpu_shader5', fragment('uniform sampler2D s;', 'o = textureGatherOffset(s, vec2(0), ivec2(n));')],
    [430, 'layout(location = 0) float a', vertex(block, 'a = b = 1.0;')],
    [
      320,
      'geometry_point_size',
      { geometry: source(perVertex, 'gl_Position = vec4(gl_in[0].gl_PointSize); EmitVertex();') },
    ],
    [100, 'GL_EXT_draw_buffers', { fragment: '#version 120\nvoid main() { gl_FragData[1] = vec4(1); }' }],
  ])('%i: %s', (version, text, sources) => expect(codeOf(sources, { version })[0]).toContain(text));

  test('names that are short enough for it', () => {
    const name = 'n'.repeat(300);
    const [code] = codeOf(fragment(`float ${name}(float x) { return x * x; }`, `o.x = ${name}(float(n));`), {
      version: 100,
    });
    expect(code).toMatch(/\bn{240}\(/);
  });
});
