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
