import { afterAll, describe, expect, test } from 'vitest';
import { closeDrivers, run } from '../index';
import { expectSamePicture } from '../testing/same-picture';

afterAll(closeDrivers);

const QUAD = 'in vec4 position; void main() { gl_Position = position; }';

describe.each([true, false])('through WGSL, optimised: %s', (optimize) => {
  const emit = { optimize };

  test('barriers wait under conditions that come from memory', async () => {
    const compute = `#version 450
      layout(local_size_x = 8) in;
      layout(std430, binding = 0) buffer Data { int rounds; int ring[8]; };
      shared int cells[8];
      shared uint mode;
      void rotate() {
        if (gl_WorkGroupID.x > 0u) return;
        int next = cells[(gl_LocalInvocationIndex + 1u) % 8u];
        barrier();
        cells[gl_LocalInvocationIndex] = next;
        barrier();
      }
      void main() {
        uint i = gl_LocalInvocationIndex;
        cells[i] = int(i);
        if (i == 5u) mode = 2u;
        barrier();
        for (int k = 0; k < rounds; k++) rotate();
        switch (mode) { case 2u: rotate(); }
        ring[i] = cells[i];
      }`;
    const { values } = await run('wgsl', { compute }, { dispatch: [1, 1, 1], uniforms: { rounds: 2 } }, { emit });
    expect(values.ring).toEqual([3, 4, 5, 6, 7, 0, 1, 2]);
  });

  test('halves overflow to infinity, and asinh keeps its digits far below zero', async () => {
    const compute = `#version 450
      layout(local_size_x = 1) in;
      layout(std430, binding = 0) buffer Data { float large; uint halves; float angle; };
      void main() { halves = packHalf2x16(vec2(large, -large)); angle = asinh(-large); }`;
    const { values } = await run('wgsl', { compute }, { dispatch: [1, 1, 1], uniforms: { large: 1e6 } }, { emit });
    expect(values.halves).toEqual([0xfc007c00]);
    expect(values.angle[0]).toBeCloseTo(Math.asinh(-1e6), 2);
  });

  test('a long chain of else if takes exactly one arm', async () => {
    const arms = Array.from({ length: 200 }, (_, i) => `if (n <= ${i}) color.x += ${i}.0;`);
    const fragment = `#version 330
      out vec4 color;
      void main() { int n = int(gl_FragCoord.x); color = vec4(0); ${arms.join(' else ')} else color.x -= 1.0; }`;
    const shaders = { vertex: `#version 330\n${QUAD}`, fragment };
    const { targets } = await run('wgsl', shaders, { size: [201, 1], targets: ['rgba32f'] }, { emit });
    expect(targets[0].filter((_, i) => i % 4 === 0)).toEqual([...arms.keys(), -1]);
  });
});

test('a triangle is culled only if all its vertices are outside, and its distances can be read', () =>
  expectSamePicture(
    {
      vertex: `#version 450
        in vec4 position;
        void main() { gl_Position = position; gl_CullDistance[0] = position.x + position.y - 1.0; }`,
      fragment: `#version 450
        out vec4 color;
        void main() { color = vec4(gl_CullDistance[0], 0.5, 0.25, 1); }`,
    },
    { size: [5, 4] },
    { targets: ['wgsl'] },
  ));

test('a fetch outside a texture gives zero, as in WebGL 2', () => {
  const levels = [Array(4 * 2 * 2 * 2).fill(0.6), Array(4 * 2).fill(0.2)];
  return expectSamePicture(
    {
      api: 'webgl2',
      vertex: `#version 300 es\n${QUAD}`,
      fragment: `#version 300 es
        precision highp float;
        uniform sampler2D map; uniform highp sampler2DArray layers; out vec4 color;
        void main() {
          ivec2 p = ivec2(gl_FragCoord.xy) - 2;
          color = vec4(texelFetch(map, p, 0).x, texelFetch(map, p, 1).x, texelFetchOffset(map, p, 0, ivec2(1, -1)).x,
            texelFetchOffset(layers, p.xxy, 0, ivec2(1, 0)).x);
        }`,
    },
    {
      size: [6, 6],
      textures: {
        map: { size: [2, 2], levels: levels.map((level) => level.slice(level.length / 2)) },
        layers: { size: [2, 2, 2], levels },
      },
    },
    { targets: ['wgsl'] },
  );
});

test('an array of more textures than WebGPU has samplers is drawn with one', () => {
  const indices = [...Array(20).keys()];
  return expectSamePicture(
    {
      vertex: `#version 450\n${QUAD}`,
      fragment: `#version 450
        uniform sampler2D maps[20]; out vec4 color;
        void main() { ${indices.map((i) => `if (int(gl_FragCoord.x) == ${i}) color = texture(maps[${i}], vec2(0));`).join(' ')} }`,
    },
    {
      size: [20, 1],
      textures: Object.fromEntries(indices.map((i) => [`maps[${i}]`, { levels: [[i / 20, 0, 0, 1]] }])),
    },
    { targets: ['wgsl'] },
  );
});

test('a depth that is out of range or not written is as in WebGL 2', async () => {
  const shaders = {
    api: 'webgl2',
    vertex: `#version 300 es\n${QUAD}`,
    fragment: `#version 300 es
      precision highp float; out vec4 color;
      void main() { color = gl_FragCoord; if (gl_FragCoord.x > 1.0) gl_FragDepth = gl_FragCoord.x - 2.25; }`,
  } as const;
  const job = { size: [4, 1], depth: true, targets: ['rgba32f'] } as const;
  await expectSamePicture(shaders, job, { targets: ['wgsl'] });
  expect((await run('wgsl', shaders, job)).depth).toEqual([0, 0, 0.25, 1]);
});
