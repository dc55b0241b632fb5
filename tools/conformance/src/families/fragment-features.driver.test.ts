import { afterAll, expect, test } from 'vitest';
import { closeDrivers, type Job, run } from '../index';

afterAll(closeDrivers);

const vertex = `#version 450
  layout(location = 0) in vec4 position; layout(location = 0) flat out uint instance;
  void main() { gl_Position = position; instance = gl_InstanceIndex; }`;

const draw = (fragment: string, job: Job, optimize: boolean) =>
  run('spirv', { api: 'vulkan', vertex, fragment }, job, { vulkan: 'lavapipe26', emit: { optimize } });

test.each([true, false])('an interlock orders the fragments of a pixel, optimised: %s', async (optimize) => {
  const fragment = `#version 450
    #extension GL_ARB_fragment_shader_interlock : require
    layout(pixel_interlock_ordered) in;
    layout(location = 0) flat in uint instance; layout(location = 0) out vec4 color;
    layout(binding = 0) coherent buffer Log { uint digits; };
    void main() {
      beginInvocationInterlockARB();
      digits = digits * 10u + instance + 1u;
      endInvocationInterlockARB();
      color = vec4(1);
    }`;
  expect((await draw(fragment, { instanceCount: 4 }, optimize)).values.digits).toEqual([1234]);
});

test.each([true, false])(
  'sparse lookups give their texels and say that they are resident, optimised: %s',
  async (optimize) => {
    const fragment = `#version 450
    #extension GL_ARB_sparse_texture2 : require
    layout(binding = 0) uniform sampler2D map; layout(location = 0) out vec4 color;
    void main() {
      vec4 sampled, fetched, gathered;
      bool isResident = sparseTexelsResidentARB(sparseTextureLodARB(map, vec2(0.25, 0.5), 0.0, sampled));
      isResident = sparseTexelsResidentARB(sparseTexelFetchARB(map, ivec2(1, 0), 0, fetched)) && isResident;
      sparseTextureGatherARB(map, vec2(0.5), gathered, 2);
      color = vec4(sampled.x, fetched.y, gathered.y, isResident);
    }`;
    const map = { size: [2, 1], format: 'rgba32f', levels: [[1, 2, 3, 4, 5, 6, 7, 8]] } as const;
    expect((await draw(fragment, { targets: ['rgba32f'], textures: { map } }, optimize)).targets[0]).toEqual([
      1, 6, 7, 1,
    ]);
  },
);
