// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are the text of scripts
import { runInNewContext } from 'node:vm';
import { createProject, fragment, VERTEX } from '@tepui/shader-build/testing/project';
import * as vite from 'vite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HostModules } from './host-modules';
import loader from './loader';
import { useBundlers } from './testing/bundlers';

const { plugin, bundlers } = useBundlers();

const material = (shader: string) => `report(new THREE.ShaderMaterial({ fragmentShader: ${shader} }));`;

describe.each(['vite', 'rollup', 'esbuild', 'webpack', 'rspack'])('%s', (bundler) => {
  async function build(files: Record<string, string>, options = {}) {
    const { code } = await bundlers[bundler](createProject(files), { cache: false, ...options });
    let value: { fragmentShader: string };
    const THREE = { ShaderMaterial: Object };
    runInNewContext(code, { THREE, report: (given) => (value = given) });
    return value?.fragmentShader;
  }

  test('reports an error in a literal at its place in the script', async () => {
    const files = { 'entry.js': `\n${material('`void main() { gl_FragColor = missing; }`')}` };
    await expect(build(files)).rejects.toThrow(/'missing' is not declared[\s\S]*entry\.js:2:81/);
  });

  test('minifies a literal, and checks an imported file in the place where it is used', async () => {
    const files = {
      'entry.js': `import fs from './a.frag';\n${material('/* glsl */ `\n  uniform vec4 tint; // </script>\n  ${fs}`')}`,
      'a.frag': 'void main() { gl_FragColor = tint * viewMatrix; }',
    };
    expect(await build(files, { minify: true })).toMatch(
      /^\nuniform vec4 tint;\n *void main\(\)\{gl_FragColor=tint\*viewMatrix;\}/,
    );
  });

  test('links the two stages that a module imports', async () => {
    const files = {
      'entry.js': "import vs from './quad.vert'; import fs from './blur.frag'; report(vs, fs);",
      'quad.vert': VERTEX,
      'blur.frag': fragment('vec4(other)', 'varying float other;'),
    };
    await expect(build(files)).rejects.toThrow(/missing-output/);
  });
});

test("Vite checks a page's shaders", async () => {
  const { root } = createProject({
    'index.html': `<script type="x-shader/x-fragment">${fragment('missing')}</script>`,
  });
  const plugins = [await plugin('vite', {})];
  const built = vite.build({ root, plugins, build: { write: false }, configFile: false, logLevel: 'silent' });
  await expect(built).rejects.toThrow(/'missing' is not declared[\s\S]*index\.html:4:30/);
});

test("Vite's server checks a module again when a file changes that its shader is made of", async () => {
  const { root, write } = createProject({
    'a.js': `import fs from './a.frag';\n${material('fs')}`,
    'a.frag': 'void main() { gl_FragColor = viewMatrix[0]; }',
  });
  const options = { root, server: { middlewareMode: true, ws: false }, configFile: false, logLevel: 'silent' } as const;
  const server = await vite.createServer({ ...options, plugins: [await plugin('vite', { cache: false })] });
  onTestFinished(() => server.close());
  const load = () => server.environments.client.transformRequest('/a.js');
  await load();
  await vi.waitFor(
    async () => {
      write('a.frag', 'void main() { gl_FragColor = missing; }');
      await expect(load()).rejects.toThrow(/'missing' is not declared[\s\S]*a\.frag:1:30/);
    },
    { timeout: 60_000, interval: 300 },
  );
});

test('a minified string stays a string, and comes with a source map', async () => {
  const source = "export const a = /* glsl */ '#pragma \\'`${</script>\\nvoid main() {\\n  // a\\n}';\nafter();";
  const { output } = await new HostModules({ minify: true, check: false }).transform('a.js', source);
  expect(output.code).toBe('export const a = /* glsl */ "#pragma \'`${\\u003c/script>\\nvoid main(){}";\nafter();');
  expect(output.map.sourcesContent).toEqual([source]);
  expect(output.map.mappings.split(';')).toHaveLength(2);
});

test('the loader checks a script, and passes it on', async () => {
  const context = {
    rootContext: '/',
    resourcePath: '/a.tsx',
    getOptions: () => ({}),
    addDependency() {},
    addMissingDependency() {},
    emitWarning() {},
  };
  const good = material('`void main() {}`');
  expect(await loader.call(context, good)).toBe(good);
  await expect(loader.call(context, material('`void main() { missing; }`'))).rejects.toThrow(
    "'missing' is not declared",
  );
});

test('`check: false` and installed packages are left alone', async () => {
  const source = material('`void main() { missing; }`');
  expect((await new HostModules({}).transform('a.js', source)).diagnostics).toHaveLength(1);
  expect(await new HostModules({ check: false }).transform('a.js', source)).toBeUndefined();
  expect(await new HostModules({}).transform('/a/node_modules/b/a.js', source)).toBeUndefined();
});
