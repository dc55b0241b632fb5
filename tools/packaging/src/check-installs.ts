/** Packs the built packages, lints them, and uses them as a newcomer would, in directories outside the checkout. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { publishedPackages, WORKSPACE } from './packages';

const SHADERS = {
  'red.vert': 'attribute vec4 position;\nvoid main() { gl_Position = position; }\n',
  'red.frag': 'void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }\n',
};

const PARSER_USER = `import { parse } from '@tepui/glsl-parser';
import { parseWithOhm } from '@tepui/glsl-parser/ohm';
for (const each of [parse, parseWithOhm]) console.log(each('int a;', { stage: 'vertex' }).ast.items[0].kind);
`;

const COMPILER_USER = `import { compile, emitWgsl, link } from '@tepui/compiler';
import tepui from '@tepui/unplugin/esbuild';
import type { Options } from '@tepui/unplugin';
const compiled = compile('void main() {}', { stage: 'vertex' });
const linked = compiled.ok ? link([compiled.shader], { separable: true }) : undefined;
const emitted = linked?.ok ? emitWgsl(linked.program) : undefined;
export const code: string | undefined = emitted?.ok ? emitted.stages.vertex?.code : undefined;
export const plugin = tepui({ api: 'webgl2' } satisfies Options);
// @ts-expect-error: there is no such stage
compile('', { stage: 'pixel' });
console.log(code);
`;

const scratch = mkdtempSync(join(tmpdir(), 'tepui-install-'));
/** What pnpm and npx tell their scripts about this run and this workspace, which a user's shell would not have. */
const OF_THIS_RUN =
  /^(npm_(config_(call|package|local_prefix|user_agent|verify_deps_before_run)|package_|lifecycle_|command)|NODE_PATH)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THIS_RUN.test(name)));

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
}

function pack(name: string, directory: string): string {
  const tarball = join(scratch, `${name.replace(/\W+/g, '-')}.tgz`);
  run(directory, 'pnpm', 'pack', '--out', tarball);
  return tarball;
}

function installInto(folder: string, specs: readonly string[], files: Readonly<Record<string, string>>): string {
  const directory = join(scratch, folder);
  mkdirSync(directory);
  for (const [name, text] of Object.entries({ ...files, 'package.json': '{ "type": "module" }' }))
    writeFileSync(join(directory, name), text);
  run(directory, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...specs);
  return directory;
}

function buildWithInstalledCommand(directory: string): void {
  const tepui = join(directory, 'node_modules/.bin/tepui');
  run(directory, tepui, 'build', 'red.vert', 'red.frag', '--target', 'wgsl', '--out-dir', 'out', '--no-cache');
  assert.match(readFileSync(join(directory, 'out/red.frag.wgsl'), 'utf8'), /@fragment/);
}

/** A repository of the working tree as it is now, committed or not. */
function snapshotRepository(): string {
  const directory = join(scratch, 'repository');
  const files = run(WORKSPACE, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((each) => each !== '' && existsSync(join(WORKSPACE, each))))
    cpSync(join(WORKSPACE, file), join(directory, file));
  run(directory, 'git', 'init', '--quiet');
  run(directory, 'git', 'add', '.');
  run(
    directory,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--quiet',
    '-m',
    'Snapshot',
  );
  return `git+${pathToFileURL(directory)}`;
}

const tarballs = new Map(publishedPackages().map(({ name, directory }) => [name, pack(name, directory)]));
const tarballOf = (name: string): string => tarballs.get(name) ?? assert.fail(`${name} is not published`);

const checks: Record<string, () => Promise<void> | void> = {
  async 'each tarball passes publint'(): Promise<void> {
    for (const [name, path] of tarballs) {
      const { messages, pkg } = await publint({
        pack: { tarball: new Uint8Array(readFileSync(path)).buffer },
        level: 'warning',
      });
      assert.deepEqual(
        messages.map((message) => `${name}: ${formatMessage(message, pkg)}`),
        [],
      );
    }
  },
  'the command works from its tarball alone': (): void =>
    buildWithInstalledCommand(installInto('command', [tarballOf('tepui')], SHADERS)),
  'the parser works alone'(): void {
    const directory = installInto('parser', [tarballOf('@tepui/base'), tarballOf('@tepui/glsl-parser')], {
      'use.js': PARSER_USER,
    });
    assert.equal(run(directory, process.execPath, 'use.js'), 'variables\nvariables\n');
    assert.deepEqual(readdirSync(join(directory, 'node_modules/@tepui')), ['base', 'glsl-parser']);
  },
  'a user of the compiler and the plugin type-checks and runs'(): void {
    const directory = installInto('compiler', [...tarballs.values()], { 'use.ts': COMPILER_USER });
    const tsc = join(WORKSPACE, 'node_modules/typescript/bin/tsc');
    // The plugin's library names the types of every bundler, of which a user has one.
    run(
      directory,
      process.execPath,
      tsc,
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'use.ts',
    );
    assert.match(run(directory, process.execPath, 'use.js'), /@vertex/);
  },
  'the command works from a git URL': (): void =>
    buildWithInstalledCommand(installInto('git', [snapshotRepository()], SHADERS)),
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
rmSync(scratch, { recursive: true });
