import { createProject, fragment } from '@tepui/shader-build/testing/project';
import { expect, test } from 'vitest';
import type { Options } from './options';
import { useBundlers } from './testing/bundlers';

const { bundlers, importAll } = useBundlers();

const FILES = {
  'head.glsl': '#version 300 es\nprecision highp float;\n',
  'one.glsl': 'float one() { return 1.0; }\n',
  'two.glsl': '#include one\nfloat two() { return 2.0 * one(); }\n',
  'half.glsl': 'float scale(float x) { return x * by; }\n#pragma glslify: export(scale)\n',
  'lib/modules.glsl': '#pragma glslify: halve = require(../half, by = 0.5)\n',
};
const imported = async (source: string, query = '', options?: Options) =>
  (await importAll('esbuild', createProject({ ...FILES, 'a.frag': source }), [`a.frag${query}`], options)).values[0];

test.each([
  [
    'a version in an include',
    '// Mine.\n#include head;\nout vec4 c;\nvoid main() { c = vec4(1); }',
    /^#version 300 es\n/,
  ],
  ['a duplicate', fragment('vec4(two())', '#include one\n#include two'), /one\(\) \{[^{]*two\(\) \{/],
  ['a module', fragment('vec4(f(1.0))', '#pragma glslify: f = require(./half, by = 0.5)'), /x \* 0\.5[\s\S]*scale\(1/],
  ['a module that an include requires', fragment('vec4(halve(1.0))', '#include lib/modules'), /scale\(1/],
])('%s works in a plain import and for a target', async (_, source, text) => {
  expect(await imported(source)).toMatch(text);
  expect((await imported(source, '?target=wgsl')).stages.fragment.code).toContain('@fragment');
});

test.each(['', '?target=wgsl'])("an error in a module is at the module's line, in a.frag%s", async (query) => {
  const source = fragment('vec4(f(1.0))', '#pragma glslify: f = require(./half)');
  await expect(imported(source, query)).rejects.toThrow(/'by' is not declared[\s\S]*half\.glsl:1:35/);
});

test('a target needs only the includes of its own branches', async () => {
  const { stages } = await imported(fragment(undefined, '#ifdef A\n#include none\n#endif'), '?target=wgsl');
  expect(stages.fragment.code).toContain('@fragment');
});

test("takes the options of glslify's loaders, or says that it does not", async () => {
  expect(await imported(fragment(), '', { compress: true })).toContain('void main(){');
  expect(await imported(fragment(), '', { compress: () => 'short' })).toBe('short');
  await expect(imported(fragment(), '', { transform: ['glslify-hex'] })).rejects.toThrow(
    "'transform' is not supported",
  );
});

test.each(['vite', 'rollup', 'esbuild', 'webpack'])("%s loads what 'include' names, and WGSL", async (bundler) => {
  const wgsl = '// A path: C:\\\nconst a = 1;\n';
  const project = createProject({ 'a.effect': '#include one', 'b.wgsl': '#include c.wgsl', 'c.wgsl': wgsl, ...FILES });
  const { values } = await importAll(bundler, project, ['a.effect?minify', 'b.wgsl'], {
    include: ['**/*.effect', /\.wgsl$/],
  });
  expect(values).toEqual(['float one(){return 1.0;}', expect.stringMatching(/\nconst a = 1;\n$/)]);
});

test("a check passes what 'onComplete' mends, and nothing else", async () => {
  const options = { onComplete: (shader: string) => shader.replace('$level', '0.5') };
  expect(await imported(fragment('vec4($level)'), '', options)).toBe(fragment('vec4(0.5)'));
  await expect(imported(fragment('vec4(oops)'), '', options)).rejects.toThrow("'oops' is not declared");
});

test('a material is checked with the text that its import gives', async () => {
  const build = (value: string) => {
    const project = createProject({
      ...FILES,
      'a.frag': `#include one\n#include two\n#include lib/modules\nvoid main() { gl_FragColor = vec4(${value}); }`,
      'entry.js': "import fs from './a.frag';\nnew THREE.ShaderMaterial({ fragmentShader: fs });",
    });
    return bundlers.esbuild(project, { cache: false });
  };
  expect((await build('halve(two()) * viewMatrix[0]')).code).toContain('scale(two())');
  await expect(build('halve(true)')).rejects.toThrow(/no-matching-overload[\s\S]*a\.frag:4:35/);
});
