import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE } from '@tepui/shader-build/testing/bundle-app';
import { createProject, fragment, type Project, VERTEX } from '@tepui/shader-build/testing/project';
import ts from 'typescript';
import * as vite from 'vite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Options } from './options';
import { useBundlers } from './testing/bundlers';
import { copyExample, installPlugin, PACKAGE } from './testing/plugin';

const { bundle, plugin, bundlers, importAll } = useBundlers();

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
    if (watched) expect(watched).toEqual(expect.arrayContaining(['tint.glsl', 'a.geom'].map(project.path)));
  });

  test('imports functions and programs as JavaScript, with no compiler and no eval', async () => {
    const project = createProject({ ...FILES, 'f.glsl': 'float next(mediump float x) { return x + 1.0; }' });
    const ids = ['f.glsl?target=js', 'f.glsl?export=next&precision=mobile&target=js', 'a.frag?link=./a.vert&target=js'];
    const { values, code } = await importAll(bundler, project, ids);
    const [full, mobile, program] = values;
    expect([full.functions.next(2048), mobile.functions.next(2048)]).toEqual([2049, 2048]);
    program.setUniforms({ tint: [4, 2, 1, 0] });
    expect(program.runFragment().outputs.gl_FragColor).toEqual([1, 0.5, 0.25, 0]);
    expect(code).not.toMatch(/\beval\(|new Function\(|missing-precision/);
  });

  test('keeps a dependency to its own package', async () => {
    const project = createProject({ 'notes.txt': 'MADE_UP', 'node_modules/p/a.glsl': '#include "../../notes.txt"' });
    await expect(importAll(bundler, project, ['node_modules/p/a.glsl'])).rejects.toThrow("package 'p' may read");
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

  test('can be libraries', async () => {
    const files = { 'b.glsl': 'float f(float x) { return x; } float f(vec2 p) { return p.y; } void g() {}' };
    const { code, functions } = await sourceOf(files, 'b.glsl?export=f(vec2)&export=g&prefix=b_&library=wgsl');
    expect(functions.map(({ emittedName }) => emittedName)).toEqual(['b_f_vec2', 'b_g']);
    expect(code).toContain('fn b_f_vec2(p: vec2f) -> f32');
    expect((await sourceOf(files, 'b.glsl?library=glsl')).functions).toHaveLength(3);
    await expect(sourceOf(files, 'b.glsl?export=g&target=wgsl')).rejects.toThrow("'library=wgsl'");
  });

  test('can have source maps', async () => {
    const { stages } = await sourceOf({ 'b.frag': fragment('vec4(1)') }, 'b.frag?target=wgsl', { sourceMap: true });
    expect(stages.fragment.sourceMap.sources).toEqual([expect.stringContaining('b.frag')]);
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

  test("take the host's interface from the options", async () => {
    const files = { 'b.vert': VERTEX, 'b.frag': fragment() };
    const options = { attributes: { position: { location: 7 } }, stageFunctions: true };
    const { layout, stages } = await sourceOf(files, 'b.frag?target=wgsl', options);
    expect(stages.vertex.function.emittedName).toBe('vertexMain');
    expect(layout.attributes).toMatchObject([{ name: 'position', location: 7 }]);
  });

  test('pair stages by the words in their names', async () => {
    const files = { 'seaVertex.glsl': VERTEX, 'seaFragment.glsl': fragment(), 'sea.glsl': 'float f;' };
    expect(Object.keys((await sourceOf(files, 'seaFragment.glsl?target=wgsl')).stages)).toEqual(['vertex', 'fragment']);
  });

  test('ask for the API only where it changes the code', async () => {
    const files = { 'b.vert': '#version 450\nlayout(location = 0) in vec4 p;\nvoid main() { gl_Position = p; }' };
    expect(await sourceOf(files, 'b.vert')).toBe(files['b.vert']);
    await expect(sourceOf(files, 'b.vert?target=wgsl')).rejects.toThrow('api-needed');
    expect((await sourceOf(files, 'b.vert?api=vulkan&target=wgsl')).layout.frontFace).toBe('ccw');
  });

  test('refuse a query that would have no effect', async () => {
    await expect(sourceOf(FILES, 'a.frag?link=./a.vert')).rejects.toThrow("'link' needs a 'target'");
  });

  test('reach no hidden file through ?link=, nor through a sibling that is a link', async () => {
    const project = createProject({ 'b.frag': fragment(), '.env': '#pragma shader_stage(vertex)\nMADE_UP' });
    project.link('b.vert', '.env');
    for (const id of ['b.frag?link=./.env&target=wgsl', 'b.frag?target=wgsl'])
      await expect(importAll('esbuild', project, [id])).rejects.toThrow(/^(?![\s\S]*MADE_UP)[\s\S]*hidden file/);
  });

  test("never write types over someone's own file", async () => {
    const project = createProject({ ...FILES, 'env.d.ts': 'declare const mine: 1;' });
    await expect(importAll('esbuild', project, ['a.frag'], { types: project.path('env.d.ts') })).rejects.toThrow(
      'overwritten',
    );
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

  test('are checked in the dialect that is recognised or named, and come back as they were', async () => {
    const effect = 'void mainUv(inout vec2 uv) { uv += texelSize; }';
    expect(await sourceOf({ 'b.glsl': effect }, 'b.glsl')).toBe(effect);
    await expect(sourceOf({ 'b.glsl': effect.replace('Size', 'Sise') }, 'b.glsl')).rejects.toThrow(/b\.glsl:1:36/);
    const files = { 'b.frag': 'void main() { gl_FragColor = cameraPosition.xyzz; }' };
    expect(await sourceOf(files, 'b.frag', { dialect: 'three' })).toBe(files['b.frag']);
    await expect(sourceOf(files, 'b.frag?dialect=pixi', { dialect: 'three' })).rejects.toThrow('read as PixiJS');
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

test('the loader names no file outside the project, which Turbopack would refuse', async () => {
  const project = createProject({ 'a.glsl': '#include "lib/k"', 'lib/k.glsl': 'float k;' });
  const { watched } = await importAll('the loader in webpack', project, ['a.glsl']);
  const sought = new Set(watched.filter((path) => path.endsWith('lib/k')));
  expect(sought).toEqual(new Set(['lib/k', 'node_modules/lib/k'].map(project.path)));
});

describe("Vite's server", () => {
  /** Serves the project's `app` folder, and gives a way to ask for a module as a browser's request would. */
  async function serve(project: Project, fs = {}) {
    const server = await vite.createServer({
      root: project.path('app'),
      plugins: [await plugin('vite', { cache: false })],
      server: { middlewareMode: true, ws: false, fs },
      configFile: false,
      logLevel: 'silent',
    });
    onTestFinished(() => server.close());
    const load = (url: string) =>
      server.environments.client.transformRequest(url).then(
        (result) => result?.code,
        (error) => error.message,
      );
    return { server, load };
  }
  const SECRETS = {
    'app/package.json': '{}',
    'app/a.frag': fragment(),
    'app/key.pem': 'MADE_UP',
    'app/private/b.glsl': 'MADE_UP',
    'outside/c.vert': `${VERTEX}// MADE_UP`,
  };

  test.each([
    ['key.pem', {}, 'server.fs.deny'],
    ['link.glsl', {}, 'server.fs.deny'],
    ['private/b.glsl', { deny: ['**/private/**'] }, 'server.fs.deny'],
    ['../outside/c.vert', { allow: ['.'] }, 'server.fs.allow'],
  ])('keeps %s from an include under %j, as its build does', async (name, fs, reason) => {
    const project = createProject({ ...SECRETS, 'app/i.glsl': `#include "${name}"` });
    project.link('app/link.glsl', 'app/key.pem');
    expect(await (await serve(project, fs)).load('/i.glsl')).toContain(reason);
    const build = { write: false, rolldownOptions: { input: project.path('app/i.glsl') } };
    const plugins = [await plugin('vite', { cache: false })];
    const config = { root: project.path('app'), plugins, build, server: { fs }, configFile: false, logLevel: 'silent' };
    await expect(vite.build(config)).rejects.toThrow(reason);
  });

  test('gives a shader outside its root to the code that wants it, and not to a bare request', async () => {
    const project = createProject({
      ...SECRETS,
      'app/i.glsl': '#include "../outside/c.vert"',
      'app/main.js': "import '../outside/c.vert';",
    });
    const { load } = await serve(project);
    const outside = `/@fs${project.path('outside/c.vert')}`;
    expect(await load('/a.frag?link=../outside/c.vert&target=glsl')).toContain('server.fs.allow');
    expect(await load(outside)).toContain('server.fs.allow');
    expect(await load('/i.glsl')).toContain('MADE_UP');
    await load('/main.js');
    expect(await load(outside)).toContain('MADE_UP');
  });

  test('follows a new stage, an include that hides another, and a link that is pointed elsewhere', async () => {
    const project = createProject({
      'app/a.frag': fragment('vec4(K)', '#include "k"'),
      'app/k.glsl': '#define K 0.125',
      'one.glsl': '#define K 0.375',
      'two.glsl': '#define K 0.625',
    });
    const { server, load } = await serve(project);
    const shows = (text: string) => expect.poll(() => load('/a.frag?target=wgsl'), { timeout: 60_000 }).toContain(text);
    await shows('0.125');
    await expect.poll(() => server.watcher.getWatched()[project.path('app')], { timeout: 60_000 }).toContain('k.glsl');
    project.write('app/a.vert', VERTEX);
    await shows('@vertex');
    project.link('app/k', 'one.glsl');
    await shows('0.375');
    project.link('app/k', 'two.glsl');
    await shows('0.625');
    rmSync(project.path('app/k'));
    await shows('0.125');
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
      export const absent = program.stages.compute;
      import noise from './noise.glsl?export=f&library=wgsl';
      export const name: string = noise.functions[0].emittedName + noise.code;
      export const stageless = noise.stages;
      import library, { halve, split } from './lib.glsl?target=js';
      import { halve as rough } from './lib.glsl?precision=mobile&target=js';
      import drawn from './a.frag?target=js';
      export const numbers: number[] = [halve(1), halve([1, 2])[1], split(1.5).whole, library.functions.halve(1), rough(1)];
      export const { targets } = drawn.draw({ width: 1, height: 1 });
      export const long = halve([1, 2, 3]);
      export const text: string = rough(1);`,
    'src/lib.glsl': `float halve(float x) { return x / 2.0; } vec2 halve(vec2 x) { return x / 2.0; }
      void split(float x, out float whole) { whole = floor(x); }`,
    'src/part.glsl': 'float needsMore() { return elsewhere; }',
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
      paths: {
        '@tepui/unplugin': [join(PACKAGE, 'src/options.ts')],
        '@tepui/unplugin/runtime': [join(PACKAGE, 'src/runtime.ts')],
      },
    },
    WORKSPACE,
  );
  const program = ts.createProgram(files, options);
  const errors = files.flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
  expect(
    errors.map(
      ({ file, start }) => `${file?.fileName.split('/').pop()}:${file?.getLineAndCharacterOfPosition(start ?? 0).line}`,
    ),
  ).toEqual(['use.ts:5', 'use.ts:6', 'use.ts:7', 'use.ts:10', 'use.ts:16', 'use.ts:17']);
});

test('each program takes the specialisation constants that it has, and a near miss is a warning', async () => {
  const project = createProject({
    'a.comp': `#version 450
      layout(local_size_x_id = 0) in; layout(constant_id = 0) const int WIDTH = 1; layout(constant_id = 1) const int TAPS = 1;
      void main() {}`,
  });
  const options: Options = { api: 'vulkan', constants: { WIDTH: 32, ELSEWHERE: true, TASP: 2 } };
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { values } = await importAll('rollup', project, ['a.comp?target=wgsl'], options);
  expect(values[0].layout.workgroupSize).toEqual([32, 1, 1]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("did you mean 'TAPS'?")]]);
});
