/** Packs the built packages, lints them, and uses them as a newcomer would, in directories outside the checkout. */
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Example, examplesIn, runsInNode } from '@tepui/docs/examples';
import { filesAt, LAST_RELEASE, textAt } from '@tepui/docs/history';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { globSync } from 'tinyglobby';
import { BUILD, BUILD_MIXED, jestTest, SHADERS, TRACE, TYPED_USER } from './installs/programs';
import { bumpMinor, packAll, serve } from './installs/registry';
import { createProject, run, runModule, SCRATCH } from './installs/scratch';
import { entriesOf, publishedPackages, WORKSPACE } from './packages';

const IR = '@tepui/glsl-ir';
const libraries = publishedPackages().filter(({ directory }) => directory.startsWith(join(WORKSPACE, 'packages')));
const packed = await packAll();
const packedAs = (name: string): (typeof packed)[number] =>
  packed.find(({ manifest }) => manifest.name === name) ?? assert.fail(`${name} is not published`);
const registry = await serve(packed);

async function projectWith(specs: readonly string[], files?: Readonly<Record<string, string>>): Promise<string> {
  const project = createProject(files);
  await registry.install(project, ...specs);
  return project;
}

const copiesOf = (project: string, name: string): string[] =>
  globSync(`**/node_modules/${name}/package.json`, { cwd: project });

async function runExample(project: string, { code, prints }: Example): Promise<void> {
  const printed = await runModule(project, code);
  assert.ok(printed && prints.every((line) => printed.includes(line)), `${code}\nprinted\n${printed}`);
}

async function buildWithCommand(spec: string): Promise<void> {
  const project = await projectWith([spec], SHADERS);
  const tepui = join(project, 'node_modules/.bin/tepui');
  await run(project, tepui, 'build', 'red.vert', 'red.frag', '--target', 'wgsl', '--out-dir', 'out', '--no-cache');
  assert.match(readFileSync(join(project, 'out/red.frag.wgsl'), 'utf8'), /@fragment/);
}

/** A repository of the working tree as it is now, committed or not. */
async function snapshotRepository(): Promise<string> {
  const directory = join(SCRATCH, 'repository');
  const files = await run(WORKSPACE, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((each) => each !== '' && existsSync(join(WORKSPACE, each))))
    cpSync(join(WORKSPACE, file), join(directory, file));
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  await run(directory, 'git', 'init', '--quiet');
  await run(directory, 'git', 'add', '.');
  await run(directory, 'git', ...author, 'commit', '--quiet', '-m', 'Snapshot');
  return `git+${pathToFileURL(directory)}`;
}

/** These import their engine, which the project does not have. The driver tests load them. */
const ENGINE_ENTRIES = ['pixi', 'three'].flatMap((name) => [
  `@tepui/engines/${name}`,
  `@tepui/engines/${name}/precompiled`,
]);
const entries = libraries.flatMap((library) => entriesOf(library).map(({ specifier }) => specifier));

const everything = await projectWith(['@tepui/unplugin', ...libraries.map(({ name }) => name)], {
  'use.ts': TYPED_USER,
  'jest/package.json': '{}',
  'jest/use.test.js': jestTest(entries.filter((entry) => !ENGINE_ENTRIES.includes(entry))),
});
const tool = (path: string): string => join(import.meta.dirname, '../node_modules', path);

const checks: Record<string, () => Promise<void>> = {
  async 'each tarball passes publint'(): Promise<void> {
    for (const { manifest, tarball } of packed) {
      const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
      const { messages, pkg } = await publint({ pack, level: 'warning' });
      assert.deepEqual(
        messages.map((message) => `${manifest.name}: ${formatMessage(message, pkg)}`),
        [],
      );
    }
  },
  async "each package installs alone, and runs its README's examples"(): Promise<void> {
    for (const { name } of libraries) {
      const project = await projectWith([name]);
      const examples = examplesIn(readFileSync(join(project, 'node_modules', name, 'README.md'), 'utf8'));
      assert.notEqual(examples.length, 0, `${name} has no example`);
      for (const example of examples) await runExample(project, example);
    }
  },
  'the command works from its tarball alone': (): Promise<void> => buildWithCommand(packedAs('tepui').tarball),
  async 'one package can be upgraded by a minor version, and no second copy comes with it'(): Promise<void> {
    for (const name of [IR, '@tepui/nir']) {
      const project = await projectWith(['@tepui/compiler', '@tepui/program-binary']);
      const bumped = await bumpMinor(packedAs(name));
      const later = await serve([...packed, bumped]);
      await later.install(project, `${name}@${bumped.manifest.version}`).finally(later.close);
      assert.deepEqual([copiesOf(project, name).length, copiesOf(project, IR).length], [1, 1]);
      assert.match(await runModule(project, BUILD), /@fragment/);
    }
  },
  async 'a second copy of the IR, under any layer, gives a clear error'(): Promise<void> {
    const project = await projectWith(['@tepui/compiler']);
    for (const layer of ['compiler', 'builtins', 'linker', 'nir', 'gpu-backend']) {
      const nested = join(project, 'node_modules/@tepui', layer, 'node_modules', IR);
      cpSync(join(project, 'node_modules', IR), nested, { recursive: true });
      assert.match(await runModule(project, BUILD), /invalid-input.*another copy of @tepui\/glsl-ir/, layer);
      rmSync(nested, { recursive: true });
    }
  },
  async 'import and require share one copy, or say that they do not'(): Promise<void> {
    assert.match(await runModule(everything, BUILD_MIXED), /@fragment/);
    assert.match(await runModule(everything, BUILD_MIXED, '--no-experimental-require-module'), /another copy/);
  },
  async 'Jest loads every entry with its default settings'(): Promise<void> {
    await run(join(everything, 'jest'), process.execPath, tool('jest/bin/jest.js'));
  },
  async 'a stack trace names the source file and line'(): Promise<void> {
    const stack = await runModule(everything, TRACE, '--enable-source-maps');
    const [, file, line] = /@tepui\/(glsl-parser\/src\/\S+\.ts):(\d+):/.exec(stack) ?? assert.fail(stack);
    assert.match(
      readFileSync(join(WORKSPACE, 'packages', file), 'utf8').split('\n')[Number(line) - 1],
      /\.include\?\.\(/,
    );
  },
  async "the examples in the last release's docs still run"(): Promise<void> {
    const pages = filesAt(LAST_RELEASE, '.').filter((path) => path.endsWith('.md') && runsInNode(path));
    const examples = pages.flatMap((path) => examplesIn(textAt(LAST_RELEASE, path)));
    assert.notEqual(examples.length, 0);
    for (const example of examples) await runExample(everything, example);
  },
  async 'a user of the compiler and the plugin type-checks and runs'(): Promise<void> {
    // The plugin's library names the types of every bundler, of which a user has one.
    const flags = ['--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2022'];
    await run(everything, process.execPath, tool('typescript/bin/tsc'), ...flags, 'use.ts');
    assert.match(await run(everything, process.execPath, 'use.js'), /@vertex/);
  },
  'the command works from a git URL': async (): Promise<void> => buildWithCommand(await snapshotRepository()),
};

for (const [name, check] of Object.entries(checks)) {
  try {
    await check();
    console.log(`ok: ${name}`);
  } catch (error) {
    console.error(`FAILED: ${name}\n${error}\n${error instanceof Error && 'stdout' in error ? error.stdout : ''}`);
    process.exitCode = 1;
  }
}
registry.close();
rmSync(SCRATCH, { recursive: true });
