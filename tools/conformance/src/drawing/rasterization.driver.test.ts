/** Clip space, window coordinates, facing, depth and targets, off screen and upright on a canvas. */
import { afterAll, describe, test } from 'vitest';
import { closeDrivers, type Job } from '../index';
import { noise } from '../testing/noise';
import { type Comparison, expectSamePicture } from '../testing/same-picture';

afterAll(closeDrivers);

const VERTEX = 'in vec4 position; out vec2 uv; void main() { uv = position.xy; gl_Position = position; }';

function shaders(fragment: string, vertex = VERTEX, version = '300 es') {
  return {
    vertex: `#version ${version}\n${vertex}`,
    fragment: `#version ${version}\nprecision highp float; in vec2 uv; layout(location = 0) out vec4 color;\n${fragment}`,
  };
}

/** The first winds counter-clockwise, and the second clockwise. No pixel's centre is on an edge. */
const TWO_TRIANGLES: Job = {
  topology: 'triangles',
  vertexCount: 6,
  size: [6, 4],
  attributes: {
    position: [
      [-1, -1, -0.6, 1, 0.3, -1, 0.2, 1, -2, 1.7, 1.8, 2],
      [1, 1, 0.5, 1, 1, -0.8, -0.9, 1, -0.9, 0.9, -0.2, 1],
    ].flat(),
  },
};

describe.each([
  ['off screen', 'offscreen', 0],
  ['on a canvas', 'canvas', 0],
  ['off screen, chosen by a uniform', 'uniform', 0],
  ['on a canvas, chosen by a uniform', 'uniform', 1],
] as const)('%s', (_, orientation, gl_DrawsToCanvas) => {
  const comparison: Comparison = { emit: { orientation }, targets: ['wgsl', 'spirv'] };
  const check = (program, job: Job = {}) =>
    expectSamePicture(program, { size: [4, 6], ...job, uniforms: { gl_DrawsToCanvas } }, comparison);

  test('gl_FragCoord counts from the bottom, with depth and 1 / w', () =>
    check(shaders('vec4 at() { return gl_FragCoord; } void main() { color = at(); }'), TWO_TRIANGLES));

  test('derivatives point up and right, also where they choose a texel', () =>
    check(
      shaders(`uniform sampler2D map; layout(location = 1) out vec4 texel;
        void main() {
          float f = 2.0 * uv.x + 5.0 * uv.y;
          color = vec4(dFdx(f), dFdy(f), fwidth(-f), dFdy(gl_FragCoord.y));
          texel = textureGrad(map, uv * 0.4 + 0.03, dFdx(uv), dFdy(uv)) + cross(dFdx(vec3(uv, f)), dFdy(vec3(uv, f))).xyzz;
        }`),
      { size: [4, 4], targets: ['rgba32f', 'rgba32f'], textures: { map: noise('map', [8, 8]) } },
    ));

  test('gl_FrontFacing is true for counter-clockwise triangles', () =>
    check(shaders('void main() { color = vec4(gl_FrontFacing ? 1 : 2, uv, 1); }'), TWO_TRIANGLES));

  test('culling drops the clockwise ones', () =>
    check(shaders('void main() { color = vec4(uv, 0, 1); }'), { ...TWO_TRIANGLES, cullBack: true }));

  test.each(['origin_upper_left', 'pixel_center_integer', 'origin_upper_left, pixel_center_integer'])(
    'gl_FragCoord obeys %s',
    (qualifiers) =>
      check(
        shaders(`layout(${qualifiers}) in vec4 gl_FragCoord; void main() { color = gl_FragCoord; }`, VERTEX, '330'),
      ),
  );

  test('interpolateAtOffset and the fine and coarse derivatives point up', () =>
    check(
      shaders(
        'void main() { color = vec4(interpolateAtOffset(uv, vec2(0.25, -0.375)), dFdyFine(uv.y), dFdyCoarse(uv.y)); }',
        VERTEX,
        '450',
      ),
    ));
});

describe('depth', () => {
  const flat = 'void main() { color = vec4(uv, gl_FragCoord.z, 1); }';

  test('runs from -w to w, and hides what is behind', () =>
    expectSamePicture(shaders(flat), { ...TWO_TRIANGLES, depth: true }));

  test('clips at both planes', () =>
    expectSamePicture(
      shaders(flat, VERTEX.replace('gl_Position = position', 'gl_Position = vec4(position.xy, 1.9 * position.x, 1)')),
      { size: [8, 2], depth: true },
    ));

  test('is converted once, whichever way the vertex shader ends, and is not seen converted', () =>
    expectSamePicture(
      shaders(
        flat,
        `in vec4 position; out vec2 uv;
        void place() { gl_Position = position; gl_Position.z = 0.3 * position.y - 0.5; }
        void main() { place(); uv = gl_Position.yz; if (position.x < 0.0) return; gl_Position.z += 0.4; }`,
      ),
      { depth: true },
    ));

  test('is what gl_FragDepth says', () =>
    expectSamePicture(
      shaders(`void push() { gl_FragDepth = 1.0 - gl_FragCoord.z; }
        void main() { push(); color = vec4(uv, gl_FragDepth, 1); if (uv.x < 0.0) return; gl_FragDepth *= 0.5; }`),
      { ...TWO_TRIANGLES, depth: true },
    ));

  test('is what gl_FragDepthEXT says, with no colour written', () =>
    expectSamePicture(
      {
        vertex: 'attribute vec4 position; void main() { gl_Position = position; }',
        fragment: `#extension GL_EXT_frag_depth : require
          void main() { gl_FragDepthEXT = gl_DepthRange.near + gl_DepthRange.diff * gl_FragCoord.x / (4.0 + gl_DepthRange.far); }`,
      },
      { targets: [], depth: true },
    ));

  test('is left alone by a discarded fragment', () =>
    expectSamePicture(
      shaders('void main() { gl_FragDepth = 0.25; color = vec4(uv, 0, 1); if (uv.x > uv.y + 0.1) discard; }'),
      { depth: true },
    ));
});

describe('several targets', () => {
  test('of different types take the outputs at their locations', () =>
    expectSamePicture(
      shaders(
        `layout(location = 3) out highp uvec4 counts; layout(location = 1) out highp ivec4 signs[2];
        void main() {
          color = uv.xyxy; counts = uvec4(gl_FragCoord.xy, 7, 4000000000u);
          for (int i = 0; i < 2; i++) signs[i] = ivec4(uv * 8.0, i, -2);
        }`,
        VERTEX,
        '330',
      ),
      { targets: ['rgba32f', 'rgba32i', 'rgba32i', 'rgba32ui'] },
    ));

  const old = (body) => ({
    vertex:
      'attribute vec4 position; varying vec2 uv; void main() { uv = position.xy * 0.5 + 0.5; gl_Position = position; }',
    fragment: `#extension GL_EXT_draw_buffers : require\nprecision highp float; varying vec2 uv; void main() { ${body} }`,
  });
  const targets = ['rgba8', 'rgba8', 'rgba8'] as const;

  test('take the elements of gl_FragData', () =>
    expectSamePicture(
      old('gl_FragData[2] = uv.xxyy; gl_FragData[0] = uv.yxyx; gl_FragData[1] = gl_FragData[0] * 0.5;'),
      { targets },
    ));

  test('all take gl_FragColor', () =>
    expectSamePicture(
      old('gl_FragColor = uv.xxyy; if (uv.x < 0.5) return; gl_FragColor.r = 0.0;'),
      { targets },
      { emit: { fragColorTargets: 3 } },
    ));

  test('take outputs that share a location by component', () =>
    expectSamePicture(
      shaders(
        `layout(location = 1, component = 1) out vec2 middle; layout(location = 1, component = 0) out float first;
        layout(location = 1, component = 3) out float last;
        void main() { color = vec4(1); middle = uv; first = 3.0; last = 4.0; }`,
        VERTEX,
        '450',
      ),
      { targets: ['rgba32f', 'rgba32f'] },
    ));
});

describe('discard', () => {
  test('in a function ends the fragment, with no need to return', () =>
    expectSamePicture(
      shaders(`float checked(float x) { if (x > -0.5) return x; discard; }
        void cut() { if (uv.y > 0.5) discard; }
        void main() { color = vec4(checked(uv.x), uv.y, 0, 1); cut(); color.b = 3.0; }`),
    ));

  test('is the only way out of a loop', () =>
    expectSamePicture(
      shaders(`void spin(float x) { for (;;) { if (x < 0.0) discard; x -= 1.0; if (x > -0.5 && x < 0.0) return; } }
        void main() {
          if (uv.y < -0.5) while (true) discard;
          spin(uv.x + 0.1);
          color = vec4(uv, 2, 1);
        }`),
    ));

  test('guards a loop that would not end', () =>
    expectSamePicture(
      shaders(`void main() {
        if (uv.x <= 0.0) discard;
        float steps = 0.0;
        for (float t = 0.0; t < 1.1; t += uv.x) steps++;
        int n = int(uv.y * 4.0);
        if (n < 0) discard;
        while (n != 0) { n -= n < 0 ? 0 : 1; steps += 10.0; }
        color = vec4(steps, uv, 1);
      }`),
    ));

  test('keeps the writes before it, and none after', () =>
    expectSamePicture(
      shaders(
        `layout(std430, binding = 0) buffer Counts { uint before; uint after; };
      void main() { atomicAdd(before, 1u); if (uv.x < 0.5) discard; atomicAdd(after, 1u); color = vec4(uv, 0, 1); }`,
        VERTEX,
        '450',
      ),
    ));
});

describe('clip distances', () => {
  const vertex = `in vec4 position; out vec2 uv; out float gl_ClipDistance[2];
    void main() {
      uv = position.xy; gl_Position = position;
      for (int i = 0; i < 2; i++) gl_ClipDistance[i] = 0.6 - position[i] - 0.3 * position.x;
    }`;

  test('cut a primitive, and can be read by the fragment shader', () =>
    expectSamePicture(
      shaders('void main() { color = vec4(uv, gl_ClipDistance[0], gl_ClipDistance[1]); }', vertex, '330'),
      { clipDistances: 2 },
    ));

  test('cut a primitive whose fragment shader knows nothing of them', () =>
    expectSamePicture(shaders('void main() { color = vec4(uv, dFdx(uv.x), 1); }', vertex, '330'), {
      clipDistances: 2,
      depth: true,
    }));
});

describe('points and lines', () => {
  const points: Job = {
    topology: 'points',
    vertexCount: 2,
    attributes: { position: [-0.75, 0.25, 0, 1, 0.25, -0.75, 0, 1] },
  };

  test('a point with no size written is one pixel', () =>
    expectSamePicture(shaders('void main() { color = vec4(uv, 2, 1); }', VERTEX, '330'), points));

  test.each(['offscreen', 'canvas'] as const)('a sprite has its size and gl_PointCoord in SPIR-V, %s', (orientation) =>
    expectSamePicture(
      shaders('void main() { color = vec4(gl_PointCoord, uv); }', VERTEX.replace('uv =', 'gl_PointSize = 3.0; uv =')),
      { ...points, vertexCount: 1, attributes: { position: [-0.25, 0.25, 0, 1] } },
      { targets: ['spirv'], emit: { orientation } },
    ),
  );

  test('a line interpolates along its row', () =>
    expectSamePicture(shaders('void main() { color = vec4(uv, 2, 1); }'), {
      topology: 'lines',
      vertexCount: 2,
      attributes: { position: [-1.5, 0.25, 0, 1, 1.5, 0.25, 0, 1] },
    }));
});
