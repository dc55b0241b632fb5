import { expect, test } from 'vitest';
import { useTepui } from './testing/tepui';

const project = useTepui();
const TOY = 'void mainImage(out vec4 o, in vec2 p) { o = vec4(p / iResolution.xy, SHADE, 1.0); }';
const CHUNKS = 'node_modules/three/src/renderers/shaders/ShaderChunk';

test('a Shadertoy file is built with its Common tab and a vertex shader, unless one stage is wanted', () => {
  const { run, list, write, read } = project({ 'toy.glsl': TOY, 'Common.glsl': '#define SHADE 0.25' });
  expect(run('build toy.glsl -t wgsl --out-dir out').stderr).toBe('built 1 program (1 file); read as Shadertoy\n');
  expect(list('out')).toEqual(['toy.frag.wgsl', 'toy.vert.wgsl', 'toy.wgsl.json']);
  write('Common.glsl', '#define SHADE 0.75');
  run('build toy.glsl -t wgsl --out-dir out');
  expect(read('out/toy.frag.wgsl')).toContain('0.75');
  expect(run('build toy.glsl -t wgsl -o -').stdout).toContain('@fragment');
});

test('a build says what it has assumed, and a check need not', () => {
  const { run } = project({
    'a.vert': 'void main() { gl_Position = projectionMatrix * vec4(position + color, 1.0); }',
  });
  expect(run('check a.vert').stderr).toBe('checked 1 program (1 file); read as three.js\n');
  expect(run('build a.vert -t wgsl -o -').stderr).toMatch(/warning\[dialect-assumption\].*: vertexColors\n/);
  expect(run('build a.vert -t wgsl -o - -DUSE_COLOR').stderr).not.toContain('warning');
});

test("a search leaves a file with a host's entry point to the shader that includes it", () => {
  const own = 'precision highp float; uniform vec2 iResolution; const float SHADE = 1.0;';
  const { run } = project({
    'lib/toy.glsl': TOY,
    'a.frag': `${own}\n#include "lib/toy.glsl"\nvoid main() { mainImage(gl_FragColor, gl_FragCoord.xy); }`,
  });
  expect(run('check .').stderr).toBe('checked 1 program (1 file)\n');
});

test("the project's engine is followed at its release, and the flag and the config override it", () => {
  const { run, write } = project({
    'package.json': '{ "devDependencies": { "three": "*" } }',
    'node_modules/three/package.json': '{ "version": "0.167.1" }',
    [`${CHUNKS}/shift.glsl.js`]: 'export default `#define SHIFT 1.0`;',
    'a.frag': '#include <shift>\nvoid main() { gl_FragColor = vec4(luminance(cameraPosition) + SHIFT); }',
  });
  expect(run('build a.frag -t wgsl --out-dir out')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('read as three.js r167'),
  });
  expect(run('check a.frag --dialect none').status).toBe(1);
  write('tepui.config.json', '{ "dialect": "pixi" }');
  expect(run('check a.frag').stderr).toContain('read as PixiJS, because it was asked for');
  expect(run('check a.frag --dialect three').status).toBe(0);
  write('node_modules/three/package.json', '{ "version": "0.166.0" }');
  expect(run('build a.frag -t wgsl --out-dir out --dialect three').stderr).toContain('a.frag:2:35');
  write('a.frag', '#include <shfit>\nvoid main() {}');
  expect(run('check a.frag --dialect three').stderr).toContain("did you mean 'shift'?");
});
