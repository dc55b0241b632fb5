/** Attributes and varyings, which WGSL takes only as scalars and vectors, and only sixteen of. */
import { afterAll, describe, test } from 'vitest';
import { closeDrivers, type Job } from '../index';
import { counting } from '../testing/noise';
import { expectSamePicture } from '../testing/same-picture';

afterAll(closeDrivers);

/** `varyings` says `VARY` for `in` or `out`. Column `x` of the picture shows the `x`th expression. */
function expectPassed(
  varyings: string,
  vertex: string,
  shown: string[],
  { version = '300 es', job = {}, code = '' } = {},
) {
  const header = (direction) =>
    `#version ${version}\nprecision highp float; precision highp int; ${varyings.replaceAll('VARY', direction)}`;
  return expectSamePicture(
    {
      vertex: `${header('out')} in vec4 position; ${code} void main() { vec2 p = position.xy; gl_Position = position; ${vertex} }`,
      fragment: `${header('in')} out vec4 color;
        void main() {
          int i = int(gl_FragCoord.y) % 2;
          ${shown.map((text, x) => `if (int(gl_FragCoord.x) == ${x}) color = vec4(${text});`).join('\n')}
        }`,
    },
    { size: [shown.length, 4], ...job } as Job,
    { nameColumn: (x) => shown[x] },
  );
}

describe('varyings', () => {
  test('can be matrices, arrays and structs, indexed at run time', () =>
    expectPassed(
      `struct S { vec2 a; mat2 m; float b; };
      VARY mat3x2 turn; VARY float list[3]; VARY S whole; VARY mat2 turns[2];`,
      `turn = mat3x2(p, 1, 2, 3, p.y); whole = S(p, mat2(4, 5, p), 6.0); whole.m[0].y += turn[2].x;
      for (int i = 0; i < 3; i++) list[i] = float(i) + p.y;
      turns = mat2[](mat2(7), mat2(8, 9, p)); turns[int(position.w)][0] *= 2.0;`,
      ['turn * vec3(1, 2, 3), turn[i + 1]', 'list[i], list[2], whole.b, whole.a.y', 'whole.m', 'turns[i]'],
    ));

  test('can be blocks, arrays of blocks and arrays of arrays', () =>
    expectPassed(
      `struct S { float a[2]; vec2 b; };
      VARY Named { vec2 at; flat int id; S parts[2]; } named; VARY Bare { noperspective float bare; };
      VARY Many { vec2 v; } many[2]; VARY float grid[2][2];`,
      `named.at = p; named.id = -7; bare = p.y;
      for (int i = 0; i < 2; i++) { named.parts[i] = S(float[](i, p.y), p + 3 + i); many[i].v = p * (i + 2); grid[i] = float[](i + 5, p.y); }`,
      [
        'named.at, named.id, bare',
        'named.parts[i].a[1 - i], named.parts[1].b, 0',
        'many[0].v, many[1].v',
        'grid[i][0], grid[1][i], 0, 0',
      ],
      { version: '450' },
    ));

  test('keep every bit of a flat integer, also when packed beside a flat float', () =>
    expectPassed(
      'flat VARY int a; flat VARY float b; flat VARY uvec2 c; flat VARY ivec3 d[2]; VARY float e;',
      'int one = int(position.w); a = -16777217 * one; b = 0.3 * position.w; c = uvec2(0xffc00001u, 1u) * uint(one); d = ivec3[](ivec3(one, 2, 3), ivec3(4, 5, -6 * one)); e = p.y;',
      ['a + 16777210, b, c.x - 0xffc00000u, c.y', 'd[i], e'],
    ));

  test('are interpolated each in its own way', () =>
    expectPassed(
      'VARY float a; noperspective VARY float b; flat VARY float c; centroid VARY float d; sample VARY vec2 e; noperspective centroid VARY float f;',
      'gl_Position *= 2.0 + p.y; a = p.y; b = p.y; c = position.w * 3.0; d = p.y * 2.0; e = p; f = p.y * 4.0;',
      [
        'a, b, c, d',
        'e, f, 0',
        'interpolateAtCentroid(a), interpolateAtOffset(b, vec2(0, 0.25)), interpolateAtSample(e, 0)',
      ],
      { version: '450' },
    ));

  test('fit in WebGPU when there are more than sixteen small ones', () => {
    const types = ['float', 'vec2', 'vec3', 'float', 'vec2', 'float', 'float'];
    const all = counting(28, 0).map((n) => ({ n, type: types[n % types.length], flat: n % 9 === 4 }));
    return expectPassed(
      all.map(({ n, type, flat }) => `${flat ? 'flat' : ''} VARY ${type} v${n};`).join(' '),
      all
        .map(
          ({ n, type, flat }) =>
            `v${n} = ${type}(vec3(${n}, ${n}.3, ${n}.6) * ${flat ? 'position.w' : `sin(p.y + ${n}.0)`});`,
        )
        .join(' '),
      all.map(({ n }) => `v${n}, vec4(gl_FrontFacing)`),
    );
  });

  test('keep every bit when flat ones of all kinds are packed together', () =>
    expectPassed(
      'flat VARY float f; flat VARY uint u; flat VARY int list[20]; flat VARY mediump ivec3 small;',
      `int one = int(position.w); f = 0.3 * position.w; u = 0xffc00001u * uint(one); small = ivec3(-1, 2, -3) * one;
      for (int n = 0; n < 20; n++) list[n] = (n - 16777217) * one;`,
      ['f, u - 0xffc00000u, list[i] + 16777210, list[19 - i] + 16777210', 'small, 0'],
    ));

  test('share locations by component', () =>
    expectPassed(
      `layout(location = 0) VARY vec2 a; layout(location = 0, component = 2) VARY float b;
      layout(location = 5) VARY float list[2]; layout(location = 6, component = 2) VARY vec2 c;
      layout(location = 2, component = 3) flat VARY int n; layout(location = 2, component = 1) flat VARY ivec2 m;`,
      'a = p; b = p.y + 2.0; list = float[](3.0 * p.y, 4.0 + p.y); c = p * 5.0; n = int(position.w) - 9; m = ivec2(6, 7) * int(position.w);',
      ['a, b, list[i]', 'c, list[1], n', 'm, 0, 0'],
      { version: '450' },
    ));

  test('match by location whatever their names, with one that is never read and one never written', () =>
    expectSamePicture({
      vertex: `#version 450
        in vec4 position; layout(location = 3) out vec2 a; layout(location = 1) out vec2 b; layout(location = 0) out vec4 spare;
        void main() { gl_Position = position; a = position.xy; b = a * 3.0; spare = vec4(9); }`,
      fragment: `#version 450
        layout(location = 1) in vec2 a; layout(location = 3) in vec2 b; in float absent; out vec4 color;
        void main() { color = vec4(a, b); }`,
    }));
});

describe('attributes', () => {
  test('can be matrices, arrays and integers', () =>
    expectPassed(
      'VARY vec4 a, b; flat VARY ivec4 c;',
      'int k = int(position.w); a = vec4(turn * vec3(p, 1), turn[k]); b = vec4(list[k], list[0]); c = ivec4(id, bits >> 28);',
      ['a', 'b', 'c'],
      {
        version: '330',
        code: 'in mat3x2 turn; in vec2 list[2]; in ivec3 id; in uint bits;',
        job: { attributes: { turn: counting(24), list: counting(16), id: [-1, 2, -3], bits: 0xf0000000 } },
      },
    ));

  const INSTANCED = `gl_Position.x = (p.x + 1.0 + 2.0 * float(gl_InstanceID)) / 3.0 - 1.0;
    a = vec4(gl_InstanceID - 1, (gl_VertexID - 2) / 2, shift); b = model * vec4(p, 0, 1);`;

  test('step by instance, and the identifiers are signed', () =>
    expectPassed('VARY vec4 a, b;', INSTANCED, ['a', 'b', 'a', 'b', 'a', 'b'], {
      code: 'in vec2 shift; in mat4 model;',
      job: { instanceCount: 3, instanceAttributes: { shift: counting(6), model: counting(48) } },
    }));

  test('are not needed when gl_VertexID makes the triangle', () =>
    expectSamePicture(
      {
        vertex: `#version 300 es
          out vec2 uv; invariant gl_Position;
          void main() { uv = vec2[](vec2(0), vec2(2, 0), vec2(0, 2))[gl_VertexID]; gl_Position = vec4(uv * 2.0 - 1.0, 0, 1); }`,
        fragment: '#version 300 es\nin highp vec2 uv; out highp vec4 color; void main() { color = vec4(uv, 0, 1); }',
      },
      { vertexCount: 3 },
    ));
});

describe('compatibility built-ins', () => {
  test('pass colours clamped, and texture and fog coordinates as they are', () =>
    expectSamePicture(
      {
        vertex: `#version 120
          void main() {
            gl_Position = ftransform();
            gl_FrontColor = gl_Vertex * 2.0; gl_BackColor = vec4(0.3); gl_FrontSecondaryColor = gl_Vertex.yxzw;
            for (int i = 1; i < 3; i++) gl_TexCoord[1] = gl_TextureMatrix[i] * gl_Vertex * 3.0;
            gl_TexCoord[3] = gl_ModelViewProjectionMatrix * gl_Vertex + vec4(gl_NormalMatrix * gl_Vertex.xyz, 1);
            gl_FogFragCoord = gl_Vertex.y * 5.0;
          }`,
        fragment: `#version 120
          void main() {
            gl_FragData[0] = gl_Color + 4.0 * vec4(gl_SecondaryColor.rgb, gl_FogFragCoord);
            gl_FragData[1] = gl_TexCoord[1] + 8.0 * gl_TexCoord[3];
          }`,
      },
      { quad: 'gl_Vertex', targets: ['rgba32f', 'rgba32f'] },
    ));

  // The harness sets no fixed-function state, so the reference gets the same values under ordinary names.
  test('are attributes and uniforms that a host feeds by their own names', () => {
    const body = `varying vec4 lit;
      void main() {
        gl_Position = GL_ProjectionMatrix * GL_ModelViewMatrix * GL_Vertex;
        float facing = dot(GL_NormalMatrix * GL_Normal, GL_LightSource[1].position.xyz);
        lit = GL_Color * facing * GL_FrontMaterial.diffuse + GL_MultiTexCoord2 + GL_Fog.density;
      }`;
    const declarations = `attribute vec4 GL_Vertex, GL_Color, GL_MultiTexCoord2; attribute vec3 GL_Normal;
      struct Light { vec4 position; }; struct Material { vec4 diffuse; }; struct Fog { float density; };
      uniform mat4 GL_ProjectionMatrix, GL_ModelViewMatrix; uniform mat3 GL_NormalMatrix;
      uniform Light GL_LightSource[2]; uniform Material GL_FrontMaterial; uniform Fog GL_Fog;`;
    const program = (vertex) => ({
      vertex: `#version 120\n${vertex}`,
      fragment: '#version 120\nvarying vec4 lit; void main() { gl_FragColor = lit; }',
    });
    const bothWays = (values) =>
      Object.fromEntries(
        Object.entries(values).flatMap(([name, value]) => [
          [`gl_${name}`, value],
          [`my_${name}`, value],
        ]),
      );
    return expectSamePicture(
      program(body.replaceAll('GL_', 'gl_')),
      {
        attributes: bothWays({
          Vertex: [-1, -1, 0, 1, 1, -1, 0, 1, -1, 1, 0, 1, 1, 1, 0, 1],
          Color: counting(16),
          MultiTexCoord2: counting(4),
          Normal: [0.1, 0.2, 0.3],
        }),
        uniforms: bothWays({
          ProjectionMatrix: [1, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
          ModelViewMatrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.5, 1, 0, 1],
          NormalMatrix: counting(9),
          'LightSource[1].position': [0.5, 0.25, 0.125, 1],
          'FrontMaterial.diffuse': [0.4, 0.3, 0.2, 0.1],
          'Fog.density': 2,
        }),
      },
      { reference: program((declarations + body).replaceAll('GL_', 'my_')), targets: ['wgsl', 'spirv'] },
    );
  });
});
