/** Runs the built stand-ins for glslc and glslang, as a build would. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mutateTokens } from './mutate';
import type { Output, ProgramSource, Trial } from './pipeline';
import { Random } from './random';
import { extensionOf } from './seeds';

const COMMANDS = fileURLToPath(new URL('../../../apps/cli/dist', import.meta.url));
const OUTPUT = 'out.spv';

/** Each command's usual flags, the others that it is sometimes given, and its highest exit status. */
const TOOLS = {
  glslc: {
    usual: '-c --target-env=vulkan1.3 -fauto-bind-uniforms -fauto-map-locations',
    others: ['-O', '-O', '-g', '-Werror', '-MD', '-DN=2', '-Dmain=', '-std=460', '-std=310es', '-S', '-E', '-mfmt=c'],
    highestStatus: 1,
  },
  glslang: {
    usual: '--target-env vulkan1.3 --amb --aml',
    others: ['-Os', '-Os', '-g', '-g0', '-e start', '--depfile d', '--glsl-version 450', '--spirv-dis', '--vn code'],
    highestStatus: 3,
  },
};

/** The commands do not say what a module asks of the device, but only these extensions let a source ask. */
const FEATURES_BY_EXTENSION = {
  GL_EXT_scalar_block_layout: ['scalarBlockLayout', 'workgroupMemoryExplicitLayoutScalarBlockLayout'],
  GL_EXT_texture_offset_non_const: ['maintenance8'],
};

function moduleIn(path: string, source: string): Output[] {
  const bytes = new Uint8Array(readFileSync(path));
  const features = Object.entries(FEATURES_BY_EXTENSION).flatMap(([name, own]) => (source.includes(name) ? own : []));
  return [{ code: new Uint32Array(bytes.buffer), features }];
}

export function mutatedForDropIns(seed: number, programs: readonly ProgramSource[]): Trial {
  const random = new Random(seed);
  const original = random.pick(random.pick(programs.filter(({ api }) => api === 'vulkan')).shaders);
  // Without its bindings and locations, a shader needs the commands' own.
  const bare = random.oneIn(3) ? original.source.replace(/layout\((binding|location) = \d+\) /g, '') : original.source;
  const source = random.oneIn(4) ? bare : mutateTokens(random, bare);
  const name = random.pick(['glslc', 'glslang'] as const);
  const { usual, others, highestStatus } = TOOLS[name];
  const flags = [usual, ...Array.from({ length: random.below(3) }, () => random.pick(others))].join(' ');
  const file = `shader${extensionOf(original.stage)}`;
  const args = [...flags.split(' '), file, '-o', OUTPUT];
  const run = (): Output[] | undefined => {
    const cwd = mkdtempSync(join(tmpdir(), 'tepui-fuzz-'));
    try {
      writeFileSync(join(cwd, file), source);
      const command = [join(COMMANDS, `${name}.js`), ...args];
      const { status, stdout, stderr } = spawnSync(process.execPath, command, {
        cwd,
        encoding: 'utf8',
        timeout: 15_000,
      });
      const said = stderr + stdout;
      if (status === null || status > highestStatus || /internal error|\n +at /.test(said))
        throw new Error(`${name} failed in itself, with status ${status}: ${said}`);
      if ((status === 0) !== existsSync(join(cwd, OUTPUT)))
        throw new Error(`${name}'s status ${status} belies its output`);
      if (status !== 0 && !/error/i.test(said)) throw new Error(`${name} failed and did not say why`);
      if (status !== 0) return undefined;
      return /-S|-E|-mfmt|--vn/.test(flags) ? [] : moduleIn(join(cwd, OUTPUT), source);
    } finally {
      rmSync(cwd, { recursive: true });
    }
  };
  return { input: `// ${name} ${args.join(' ')}\n${source}`, run };
}
