import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { WORKSPACE } from '@tepui/shader-build/testing/bundle-app';
import { createProject, fragment, type Project, VERTEX } from '@tepui/shader-build/testing/project';
import * as esbuild from 'esbuild';
import { rollup } from 'rollup';
import ts from 'typescript';
import * as vite from 'vite';
import { describe, expect, test } from 'vitest';
import webpack from 'webpack';
import type { Options } from './options';
import { bundlePlugin, copyExample, installPlugin, PACKAGE } from './testing/plugin';

const bundle = bundlePlugin();
const loadPlugin = async () => (await import(/* @vite-ignore */ pathToFileURL(join(bundle, 'index.js')).href)).default;

interface Bundle {
  code: string;
  /** Where the bundler tells. */
  watched?: string[];
}

const bundlers: Record<string, (project: Project, options: Options) => Promise<Bundle>> = {
  async vite({ root, path }, options) {
    const build = { write: false, rolldownOptions: { input: path('entry.js') } };
    const plugins = [(await loadPlugin()).vite(options)];
    const result = await vite.build({ root, plugins, build, configFile: false, logLevel: 'silent' });
    return { code: 'output' in result ? result.output[0].code : '' };
  },
  async rollup({ path }, options) {
    const build = await rollup({ input: path('entry.js'), plugins: [(await loadPlugin()).rollup(options)] });
    return { code: (await build.generate({})).output[0].code, watched: build.watchFiles };
  },
  async esbuild({ path }, options) {
    const plugins = [(await loadPlugin()).esbuild(options)];
    const result = await esbuild.build({
      entryPoints: [path('entry.js')],
      plugins,
      bundle: true,
      write: false,
      logLevel: 'silent',
    });
    return { code: result.outputFiles[0].text };
  },
  async webpack({ path, read }, options) {
    const plugins = [(await loadPlugin()).webpack(options)];
    const compiler = webpack({ mode: 'none', entry: path('entry.js'), output: { path: path('out') }, plugins });
    const stats = await new Promise<webpack.Stats>((done, fail) =>
      compiler.run((error, result) => (result ? done(result) : fail(error))),
    );
    if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
    return { code: read('out/main.js'), watched: [...stats.compilation.fileDependencies] };
  },
};

/** Bundles a module that imports some shaders, and runs it. */
async function importAll(bundler: string, project: Project, ids: string[], options: Options = {}) {
  const imports = ids.map((id, i) => `import s${i} from ${JSON.stringify(`./${id}`)};\n`);
  project.write('entry.js', `${imports.join('')}report([${ids.map((_, i) => `s${i}`)}]);`);
  const bundle = await bundlers[bundler](project, { cache: project.path('.cache'), ...options });
  let values = [];
  const report = (imported) => {
    values = imported;
  };
  runInNewContext(bundle.code, { report });
  return { ...bundle, values };
}

const HEAD =
  '#include "tint.glsl"\n#include <noise/hash.glsl>\n#ifdef FOG // </script> `\u2028\nuniform float fog;\n#endif';
const FILES = {
  'a.vert': VERTEX,
  'a.frag': fragment('tint * HASH', HEAD),
  'tint.glsl': 'uniform vec4 tint;',
  'node_modules/noise/package.json': '{ "exports": { "./*": "./glsl/*" } }',
  'node_modules/noise/glsl/hash.glsl': '#define HASH 0.25\n',
};

describe.each(Object.keys(bundlers))('%s', (bundler) => {
  test('imports source, WGSL and SPIR-V, and none of the compiler', async () => {
    const project = createProject(FILES);
    const { values, code, watched } = await importAll(bundler, project, [
      'a.frag',
      'a.frag?target=wgsl',
      'a.vert?target=spirv',
    ]);
    const [source, wgsl, spirv] = values;
    expect(source).toBe(fragment('tint * HASH', HEAD.replace(/.*\n.*\n/, 'uniform vec4 tint;\n#define HASH 0.25\n')));
    expect(wgsl.stages.vertex.code).toContain('@vertex');
    expect(wgsl.layout.buffers[0].members[0].name).toBe('tint');
    expect(spirv.stages.fragment.code[0]).toBe(0x07230203);
    expect(code.length).toBeLessThan(15_000);
    if (watched) expect(watched).toContain(project.path('tint.glsl'));
  });

  test("fails at the author's line", async () => {
    const project = createProject({ ...FILES, 'tint.glsl': '\nuniform vec4 tint = oops;' });
    await expect(importAll(bundler, project, ['a.frag'])).rejects.toThrow(
      /tint\.glsl:2:\d+[\s\S]*uniform vec4 tint = oops;/,
    );
  });
});

describe('imports', () => {
  const sourceOf = async (files: Record<string, string>, id: string, options?: Options) =>
    (await importAll('esbuild', createProject(files), [id], options)).values[0];

  test('are minified with their branches intact', async () => {
    expect(await sourceOf(FILES, 'a.frag?minify')).toContain('#ifdef FOG\nuniform float fog;\n#endif\nvoid main(){');
  });

  test('take macros from the query', async () => {
    const program = await sourceOf({ 'b.frag': fragment('vec4(N)') }, 'b.frag?define=N=3.0+4.0&target=glsl');
    expect(program.stages.fragment.code).toContain('7.');
  });

  test.each([
    ['b.glsl', 'float f() { return unknown; }'],
    ['b.frag', '// void main() {}\nfloat f() { return unknown; }'],
    ['b.frag', '#include <lights>\nvoid main() { unknown; }'],
    ['b.frag?unchecked', 'void main() { unknown; }'],
  ])('of %s, holding %j, are not checked', async (id, source) => {
    expect(await sourceOf({ [id.replace(/\?.*/, '')]: source }, id)).toBe(source);
  });

  test('link with a file of another name, for the orientation that they ask', async () => {
    const files = { 'lib/quad.vert': VERTEX, 'b.frag': fragment() };
    const { stages, layout } = await sourceOf(files, 'b.frag?link=./lib/quad.vert&orientation=canvas&target=wgsl');
    expect([Object.keys(stages), layout.frontFace]).toEqual([['vertex', 'fragment'], 'ccw']);
  });

  test('can be left to other plugins', async () => {
    await expect(sourceOf(FILES, 'a.frag', { exclude: [/a\.frag/] })).rejects.toThrow('No loader');
  });

  test('take a prelude by path, and pass unchecked if a chunk is not known', async () => {
    const prelude = ({ path }) => (path.endsWith('/b.vert') ? 'attribute vec4 position;' : undefined);
    for (const source of ['void main() { gl_Position = position; }', '#include <mine>\nvoid main() { mine(); }'])
      expect(await sourceOf({ 'b.vert': source }, 'b.vert', { prelude })).toBe(source);
  });

  test('say how to declare what an engine adds', async () => {
    await expect(sourceOf({ 'b.vert': 'void main() { gl_Position = position; }' }, 'b.vert')).rejects.toThrow(
      "'prelude'",
    );
  });

  test('refuse an unknown target, and an include outside the roots', async () => {
    await expect(sourceOf(FILES, 'a.frag?target=metal')).rejects.toThrow('one of wgsl');
    await expect(sourceOf(FILES, 'a.frag', { includeRoots: [PACKAGE] })).rejects.toThrow('include roots');
  });

  test('for three.js are checked with its prelude and chunks, and come back without them', async () => {
    const project = copyExample('three');
    const options: Options = { prelude: 'three' };
    const { values } = await importAll('esbuild', project, ['glow.vert', 'glow.frag'], options);
    expect(values[0]).toBe(project.read('glow.vert'));
    expect(values[1]).toBe(project.read('glow.frag').replace('#include "rim.glsl"\n', project.read('rim.glsl')));
    project.write('rim.glsl', project.read('rim.glsl').replace('return pow2', 'return pwo2'));
    await expect(importAll('esbuild', project, ['glow.frag'], options)).rejects.toThrow(/rim\.glsl:3:10/);
  });
});

test("the README's config works", async () => {
  const project = createProject({ ...FILES, 'entry.js': "import source from './a.frag'; console.log(source);" });
  project.write(
    'vite.config.mjs',
    /```js\n([^`]*)```/.exec(readFileSync(join(PACKAGE, 'README.md'), 'utf8'))?.[1] ?? '',
  );
  installPlugin(project, bundle);
  const build = { write: false, rolldownOptions: { input: project.path('entry.js') } };
  const result = await vite.build({ root: project.root, build, logLevel: 'silent' });
  expect(result.output[0].code).toContain('void main(){gl_FragColor=tint*HASH;}');
});

test('generated types refuse a wrong name, a wrong size and a missing stage', async () => {
  const uniforms =
    'struct L { vec3 color; }; uniform L lights[1]; uniform float w[2]; uniform bool on; uniform sampler2D map;';
  const project = createProject({
    'src/a.vert': VERTEX,
    'src/a.frag': fragment('vec4(lights[0].color, w[1]) + texture2D(map, uv) * float(on)', uniforms),
    'src/use.ts': `import program, { type TextureName, type Uniforms } from './a.frag?target=wgsl';
      import source from './a.vert';
      import other from './other.frag?target=spirv';
      export const fine: Uniforms = { 'lights[0].color': [1, 2, 3], w: new Float32Array(2), on: true };
      export const texts: [string, string, TextureName, Uint32Array] = [source, program.stages.vertex.code, 'map', other.stages.vertex.code];
      export const misnamed: Uniforms = { ...fine, of: false };
      export const short: Uniforms = { ...fine, 'lights[0].color': [1, 2] };
      export const absent = program.stages.compute;`,
  });
  await importAll('esbuild', project, ['src/a.frag'], { types: project.path('src/shaders.d.ts') });
  const files = [join(PACKAGE, 'client.d.ts'), project.path('src/shaders.d.ts'), project.path('src/use.ts')];
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      strict: true,
      target: 'es2023',
      module: 'preserve',
      types: [],
      customConditions: ['@tepui/source'],
      paths: { '@tepui/unplugin': [join(PACKAGE, 'src/options.ts')] },
    },
    WORKSPACE,
  );
  const program = ts.createProgram(files, options);
  const errors = files.flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
  expect(
    errors.map(
      ({ file, start }) => `${file?.fileName.split('/').pop()}:${file?.getLineAndCharacterOfPosition(start ?? 0).line}`,
    ),
  ).toEqual(['use.ts:5', 'use.ts:6', 'use.ts:7']);
});
