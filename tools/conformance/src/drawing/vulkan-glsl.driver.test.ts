import { afterAll, describe, expect, test } from 'vitest';
import { closeDrivers, type Job, run } from '../index';

afterAll(closeDrivers);

const QUAD = 'layout(location = 0) in vec4 position; void main() { gl_Position = position; }';

describe.each([
  ['spirv', true],
  ['spirv', false],
  ['wgsl', true],
  ['wgsl', false],
] as const)('Vulkan GLSL through %s, optimised: %s', (route, optimize) => {
  const draw = async (code: string, job: Job = {}, vertex = QUAD) => {
    const shaders = {
      api: 'vulkan',
      vertex: `#version 450\n${vertex}`,
      fragment: `#version 450\nlayout(location = 0) out vec4 color;\n${code}`,
    } as const;
    return (await run(route, shaders, { targets: ['rgba32f'], ...job }, { emit: { optimize } })).targets[0];
  };
  const texel = (...channels) => ({ size: [1, 1], levels: [channels] });

  test('y points down and depth is left alone', async () => {
    const vertex = `layout(location = 0) out float y;
      void main() {
        gl_Position = vec4(vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0 - 1.0, 0.25, 1);
        y = gl_Position.y;
      }`;
    const code = 'layout(location = 0) in float y; void main() { color = vec4(y, gl_FragCoord.yz, dFdy(y)); }';
    expect(await draw(code, { size: [1, 2] }, vertex)).toEqual([-0.5, 0.5, 0.25, 1, 0.5, 1.5, 0.25, 1]);
  });

  test('stages share push constants, each with its own part', async () => {
    const vertex = `layout(push_constant) uniform Push { float scale; };
      layout(location = 0) in vec4 position; layout(location = 0) out float passed;
      void main() { gl_Position = position; passed = scale; }`;
    const code = `layout(push_constant) uniform Push { layout(offset = 16) float weights[3]; };
      layout(location = 0) in float passed;
      void main() { color = vec4(passed, weights[0], weights[1], weights[2]); }`;
    expect(await draw(code, { uniforms: { scale: 2, weights: [3, 4, 5] } }, vertex)).toEqual([2, 3, 4, 5]);
  });

  const specialized = `layout(constant_id = 0) const int COUNT = 2;
    layout(constant_id = 5) const float GAIN = 0.5;
    layout(constant_id = 2) const bool FLIP = false;
    const int TWICE = COUNT * 2;
    void main() {
      float sum = 0.0;
      for (int i = 0; i < COUNT; i++) sum += GAIN;
      color = vec4(sum, TWICE, FLIP ? -1 : 1, GAIN);
    }`;

  test('specialisation constants have their defaults', async () => {
    expect(await draw(specialized)).toEqual([1, 4, 1, 0.5]);
  });

  test('specialisation constants can be set, and those made from them follow', async () => {
    expect(await draw(specialized, { constants: { COUNT: 3, GAIN: 2, FLIP: 1 } })).toEqual([6, 6, -1, 2]);
  });

  test('a specialisation constant sets the size of a workgroup and of shared memory', async () => {
    const compute = `#version 450
      layout(local_size_x_id = 3) in;
      layout(set = 0, binding = 0) buffer Out { uint total; uint size; };
      shared uint parts[gl_WorkGroupSize.x];
      void main() {
        parts[gl_LocalInvocationIndex] = gl_LocalInvocationIndex;
        barrier();
        atomicAdd(total, parts[gl_WorkGroupSize.x - 1u - gl_LocalInvocationIndex]);
        size = gl_WorkGroupSize.x;
      }`;
    const job = { dispatch: [1, 1, 1], constants: { 'gl_WorkGroupSize.x': 5 } } as const;
    const { values } = await run(route, { api: 'vulkan', compute }, job, { emit: { optimize } });
    expect([values.total, values.size]).toEqual([[10], [5]]);
  });

  test('separate textures and samplers combine across sets and functions', async () => {
    const code = `layout(set = 1, binding = 4) uniform texture2D maps[2];
      layout(set = 2, binding = 0) uniform sampler nearest;
      layout(set = 0, binding = 1) uniform sampler2D combined;
      vec4 read(texture2D map, sampler how) { return texture(sampler2D(map, how), vec2(0.5)); }
      void main() { color = read(maps[0], nearest) + 2.0 * read(maps[1], nearest) + 4.0 * texture(combined, vec2(0.5)); }`;
    const textures = { 'maps[0]': texel(1, 0, 0, 0), 'maps[1]': texel(0, 1, 0, 0), combined: texel(0, 0, 1, 0) };
    expect(await draw(code, { textures })).toEqual([1, 2, 4, 0]);
  });

  test('a separate depth texture is compared', async () => {
    const code = `layout(binding = 0) uniform texture2D depth; layout(binding = 1) uniform samplerShadow how;
      float lit(float z) { return texture(sampler2DShadow(depth, how), vec3(0.5, 0.5, z)); }
      void main() { color = vec4(lit(0.25), lit(0.75), 0, 0); }`;
    expect(await draw(code, { textures: { depth: texel(0.5) } })).toEqual([1, 0, 0, 0]);
  });

  test('a subpass input is read at the fragment', async () => {
    const code = `layout(input_attachment_index = 0, binding = 0) uniform subpassInput before;
      void main() { color = subpassLoad(before); }`;
    const before = { size: [2, 1], levels: [[1, 0, 0, 1, 0, 1, 0, 1]] };
    expect(await draw(code, { size: [2, 1], textures: { before } })).toEqual([1, 0, 0, 1, 0, 1, 0, 1]);
  });
});
