/** Geometry and tessellation shaders, which only Vulkan has. Mesa, running the source, is held to the same pictures. */
import { afterAll, describe, expect, test } from 'vitest';
import { closeDrivers, type Job, run, type Shaders } from '../index';

afterAll(closeDrivers);

const glsl = (code) => `#version 450 compatibility\n${code}`;
const vertex = glsl(
  'in vec4 position; out float seed; void main() { gl_Position = position; seed = float(gl_VertexID + 1); }',
);
const fragment = glsl('in float shade; out vec4 color; void main() { color = vec4(shade); }');

describe.each([
  ['source', true],
  ['spirv', true],
  ['spirv', false],
] as const)('through %s, optimised: %s', (route, optimize) => {
  /** The red channel of each pixel of a 2 by 2 target, bottom row first. */
  const draw = async (shaders: Shaders, job: Job) => {
    const { targets } = await run(
      route,
      { vertex, fragment, ...shaders },
      { size: [2, 2], targets: ['rgba32f'], ...job },
      { emit: { optimize } },
    );
    return targets[0].filter((_, i) => i % 4 === 0).map((red) => Math.round(red * 100) / 100);
  };
  const point: Job = { topology: 'points', vertexCount: 1, attributes: { position: [-1, -1, -0.5, 1] } };
  const patch: Job = { topology: 'patches', patchSize: 4 };

  test('a geometry shader grows a point into a quad for each invocation, converting depth once', async () => {
    const geometry = glsl(`layout(points, invocations = 2) in; layout(triangle_strip, max_vertices = 4) out;
      in float seed[]; out float shade;
      void corner(vec2 at) {
        gl_Position = gl_in[0].gl_Position + vec4(at + float(gl_InvocationID), 0, 0);
        shade = seed[0] + float(gl_InvocationID);
        EmitVertex();
      }
      void main() { for (int i = 0; i < 4; i++) corner(vec2(i & 1, i >> 1)); EndPrimitive(); }`);
    const withDepth = glsl('in float shade; out vec4 color; void main() { color = vec4(shade + gl_FragCoord.z); }');
    expect(await draw({ geometry, fragment: withDepth }, point)).toEqual([1.25, 0, 0, 2.25]);
  });

  test('a geometry shader reads adjacent vertices through a block, and numbers its primitives', async () => {
    const shaders = {
      vertex: glsl(
        'out Data { float a; vec2 b; } data; void main() { data.a = float(gl_VertexID); data.b = vec2(0, 10); }',
      ),
      geometry: glsl(`layout(lines_adjacency) in; layout(triangle_strip, max_vertices = 3) out;
        in Data { float a; vec2 b; } data[]; out float shade;
        void main() {
          for (int i = 0; i < 3; i++) {
            gl_Position = vec4(vec2(i & 1, i >> 1) * 4.0 - 1.0, 0, 1);
            gl_PrimitiveID = gl_PrimitiveIDIn + 100;
            shade = data[3].a + data[1].b.y;
            EmitVertex();
          }
        }`),
      fragment: glsl('in float shade; out vec4 color; void main() { color = vec4(shade + float(gl_PrimitiveID)); }'),
    };
    expect(await draw(shaders, { topology: 'lines-adjacency' })).toEqual([113, 113, 113, 113]);
  });

  test('compatibility varyings pass through gl_in, and colours are clamped last', async () => {
    const shaders = {
      vertex: glsl('void main() { gl_FrontColor = vec4(3); gl_TexCoord[2] = vec4(20); }'),
      geometry: glsl(`layout(points) in; layout(triangle_strip, max_vertices = 3) out;
        void main() {
          for (int i = 0; i < 3; i++) {
            gl_Position = vec4(vec2(i & 1, i >> 1) * 4.0 - 1.0, 0, 1);
            gl_FrontColor = vec4(2);
            gl_TexCoord[1] = gl_in[0].gl_TexCoord[2];
            EmitVertex();
          }
        }`),
      fragment: glsl('out vec4 color; void main() { color = gl_Color + gl_TexCoord[1]; }'),
    };
    expect(await draw(shaders, { topology: 'points', vertexCount: 1 })).toEqual([21, 21, 21, 21]);
  });

  const control = glsl(`layout(vertices = 4) out;
    in float seed[]; out float value[]; patch out float total;
    void main() {
      gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
      value[gl_InvocationID] = seed[gl_InvocationID] * 4.0;
      barrier();
      if (gl_InvocationID == 0) {
        total = value[0] + value[1] + value[2] + value[3] + float(gl_PatchVerticesIn);
        gl_TessLevelOuter = float[](2, 2, 2, 2);
        gl_TessLevelInner = float[](2, 2);
      }
    }`);
  const evaluation = (winding) =>
    glsl(`layout(quads, ${winding}) in;
      in float value[]; patch in float total; out float shade;
      void main() {
        gl_Position = vec4(gl_TessCoord.xy * 2.0 - 1.0, 0, gl_in[3].gl_Position.w);
        shade = total + value[0] * gl_TessCoord.x + value[1] * gl_TessCoord.y;
      }`);

  test('tessellation carries per-vertex and per-patch values', async () => {
    expect(await draw({ 'tess-control': control, 'tess-evaluation': evaluation('ccw') }, patch)).toEqual([
      47, 49, 51, 53,
    ]);
  });

  test.each([
    ['ccw', 47],
    ['cw', 0],
  ])('tessellated triangles wound %s face as they do in GL', async (winding, red) => {
    const [first] = await draw(
      { 'tess-control': control, 'tess-evaluation': evaluation(winding) },
      { ...patch, cullBack: true },
    );
    expect(first).toBe(red);
  });

  test('all five stages draw together', async () => {
    const geometry = glsl(`layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;
      in float shade[]; out float doubled;
      void main() { for (int i = 0; i < 3; i++) { gl_Position = gl_in[i].gl_Position; doubled = shade[i] * 2.0; EmitVertex(); } }`);
    const last = glsl('in float doubled; out vec4 color; void main() { color = vec4(doubled); }');
    const shaders = { 'tess-control': control, 'tess-evaluation': evaluation('ccw'), geometry, fragment: last };
    expect(await draw(shaders, patch)).toEqual([94, 98, 102, 106]);
  });
});
