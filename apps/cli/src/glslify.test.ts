import { expect, test } from 'vitest';
import { fragment, useTepui } from './testing/tepui';

const project = useTepui();
const FILES = {
  'a.frag': fragment('vec4(f())', '#pragma glslify: f = require(quarter)'),
  'node_modules/quarter/index.glsl': 'float quarter() { return 0.25; }\n#pragma glslify: export(quarter)\n',
};

test('a module is built in, and is in the depfile', () => {
  const { run, read } = project(FILES);
  expect(run('build a.frag --target wgsl -o a.wgsl --depfile a.d').status).toBe(0);
  expect(read('a.wgsl')).toContain('0.25');
  expect(read('a.d')).toContain('a.wgsl: a.frag node_modules/quarter/index.glsl');
});

test('preprocess shows the modules', () => {
  expect(project(FILES).run('preprocess a.frag').stdout).toContain('vec4(quarter())');
});

test('no output replaces a module', () => {
  const { run, read } = project(FILES);
  expect(run('build a.frag --target glsl -o node_modules/quarter/index.glsl').status).not.toBe(0);
  expect(read('node_modules/quarter/index.glsl')).toBe(FILES['node_modules/quarter/index.glsl']);
});

test('a file that a script gives to a material is checked with its modules', () => {
  const { run, write } = project({
    ...FILES,
    'main.js': "import fs from './a.frag';\nnew THREE.ShaderMaterial({ fragmentShader: fs });",
  });
  expect(run('check .').status).toBe(0);
  write('a.frag', FILES['a.frag'].replace('f()', 'f(1.0)'));
  expect(run('check .').stderr).toMatch(/no-matching-overload[\s\S]*a\.frag:4:/);
});
