import { expect, test } from 'vitest';
import { useTepui } from './testing/tepui';

const project = useTepui();
const FILES = {
  'a.vert': 'attribute vec4 position; varying vec2 uv; void main() { uv = position.zw; gl_Position = position; }',
  'a.frag': `precision highp float; varying vec2 uv; uniform sampler2D map; uniform float gain, w[2];
    void main() { gl_FragColor = texture2D(map, uv) * gain * w[1]; }`,
};

test("the flags amend a program's interface, which adds to the config's", () => {
  const config = {
    bindings: { map: { binding: 1, name: 'uTexture' }, look: { group: 3 } },
    uniformBuffers: { look: { uniforms: { gain: 0 } } },
    programs: [{ files: ['a.vert', 'a.frag'], bindings: { look: { binding: 6 } } }],
  };
  const { run, read } = project({ ...FILES, 'tepui.config.json': JSON.stringify(config) });
  const flags = '--bind map=1:4 --bind-sampler map=2:5 --uniform w=look:4 --packing look=std430';
  const line = `build -t wgsl --out-dir out ${flags} --attribute position=3 --varying uv=2 --coordinates unchanged`;
  expect(run(line)).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(read('out/a.wgsl.json')).layout).toMatchObject({
    buffers: [{ name: 'look', group: 0, binding: 6, members: [{ offset: 0 }, { offset: 4, arrayStride: 4 }] }],
    samplers: [{ group: 2, binding: 5 }],
    attributes: [{ location: 3 }],
    varyings: [{ location: 2 }],
  });
  expect(read('out/a.frag.wgsl')).toContain('@group(1) @binding(4) var uTexture');
  expect(read('out/a.vert.wgsl')).toContain('out.gl_Position = position;');
});

test('writes both stages as one module, or as plain functions with a description', () => {
  const { run, read } = project(FILES);
  expect(run('build a.vert a.frag -t wgsl --single-module -o -').stdout).toMatch(/@vertex.*@fragment/s);
  expect(run('build a.vert a.frag -t wgsl --stage-functions --out-dir out').status).toBe(0);
  expect(JSON.parse(read('out/a.wgsl.json')).stages.vertex.function.parameters).toMatchObject([{ name: 'position' }]);
});

test.each([
  ['--bind map=4', 'name=group:binding'],
  ['--bind map=0:1 --bind Uniforms=0:1', "'Uniforms' and 'map' are both at binding 1 of group 0"],
])('`%s` is refused', (flags, reason) => {
  expect(project(FILES).run(`build a.vert a.frag -t spirv --out-dir out ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
