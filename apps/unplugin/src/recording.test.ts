import { createProject } from '@tepui/shader-build/testing/project';
import { expect, test } from 'vitest';
import { HostModules } from './host-modules';
import { record } from './recording';

const key = `glslang-${'0'.repeat(32)}`;
const request = (body) => ({ adapter: 'glslang', stage: 'vertex', source: `#version 450\nvoid main() { ${body} }` });
const HOST = "'use client';\nimport { enableGlsl } from '@tepui/engines/glslang/precompiled';";

const transform = ({ path }, source = HOST) =>
  new HostModules({ precompile: { recording: path('recorded') } }).transform(path('main.js'), source);

test('a recording goes to the module that imports its adapter, after its directives and on the same line', async () => {
  const project = createProject();
  record(project.path('recorded'), { key, request: request('gl_Position = vec4(7);') });
  expect((await transform(project)).output.code).toMatch(
    /^'use client';\nimport \{ addPrecompiled .*vec4f?\(7.*enableGlsl/,
  );
  expect((await transform(project, HOST.replace('glslang', 'pixi'))).output).toBeUndefined();
});

test.each([undefined, {}, { key }, { key: `../${key}`, request: request('') }, { key, request: { adapter: 'pixi' } }])(
  'a page cannot record %j',
  (shader) => {
    const project = createProject();
    record(project.path('recorded'), shader);
    expect(project.list('.')).toEqual([]);
  },
);

test.each([
  ['<<<<<<< HEAD', /is not a recorded shader/],
  ['{}', /is not a recorded shader/],
  [JSON.stringify(request('missing;')), /no longer compiles.*'missing'/s],
])('a file with %j is an error that names it', async (text, message) => {
  const [error] = (await transform(createProject({ [`recorded/${key}.json`]: text }))).diagnostics;
  expect(error.message).toMatch(message);
  expect(error.message).toContain(key);
});
