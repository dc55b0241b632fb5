import { execSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { configSchema } from './config/schema';
import { formatDepfile } from './jobs/depfile';
import { CHECKED, fragment, useTepui, VERTEX } from './testing/tepui';

const project = useTepui();
const FINE = { status: 0, stdout: '', stderr: '' };
const PAIR = {
  's/a.vert': VERTEX,
  's/a.frag': fragment('tint * K', '#include "k.glsl"\nuniform vec4 tint;'),
  's/k.glsl': '#define K 2.5',
};
const COMPUTE =
  '#version 310 es\nlayout(local_size_x = 8) in;\nlayout(binding = 0) buffer B { int b; };\nvoid main() { b++; }';
type Project = ReturnType<typeof project>;
const contents = ({ list, bytes }: Project, folder: string) =>
  list(folder).map((name) => [name, bytes(`${folder}/${name}`)]);

test('writes each stage of each target, beside its layout', () => {
  const { run, list, read, bytes } = project({ ...PAIR, 's/deep/b.comp': COMPUTE });
  expect(run('build s --target wgsl,spirv -t glsl --types --out-dir out')).toEqual(FINE);
  expect(list('out').join(' ')).toBe(
    'a.d.ts a.frag.glsl a.frag.spv a.frag.wgsl a.glsl.json a.spirv.json a.vert.glsl a.vert.spv a.vert.wgsl a.wgsl.json ' +
      'deep/b.comp.d.ts deep/b.comp.glsl deep/b.comp.glsl.json deep/b.comp.spirv.json deep/b.comp.spv deep/b.comp.wgsl deep/b.comp.wgsl.json',
  );
  expect(read('out/a.frag.wgsl')).toContain('@fragment');
  expect(bytes('out/a.vert.spv').readUint32LE(0)).toBe(0x07230203);
  expect(JSON.parse(read('out/a.wgsl.json'))).toMatchObject({
    stages: { vertex: { file: 'a.vert.wgsl' } },
    layout: { attributes: [{ name: 'position' }] },
  });
  expect(read('out/a.d.ts')).toContain('"tint": readonly [number, number, number, number]');
});

test('builds ray tracing and mesh programs, and passes over a model', () => {
  const head = '#version 460\n#extension GL_EXT_mesh_shader : enable\n';
  const empty = `${head}void main() {}`;
  const { run, list } = project({
    ...Object.fromEntries(['vert', 'frag', 'rgen', 'rmiss'].map((suffix) => [`s/a.${suffix}`, empty])),
    's/a.mesh': `${head}layout(points, max_vertices = 1, max_primitives = 1) out;\nvoid main() {}`,
    's/ogre.mesh': '\0\x10[MeshSerializer_v1.8]',
  });
  expect(run('build s --target spirv --api vulkan --out-dir out')).toEqual(FINE);
  expect(list('out').join(' ')).toBe(
    'a.frag.spv a.mesh.frag.spv a.mesh.mesh.spv a.mesh.spirv.json a.rgen.spirv.json a.rgen.spv a.rmiss.spv a.spirv.json a.vert.spv',
  );
});

test('-o takes the target from its name, or writes to standard output', () => {
  const { run, bytes } = project({ ...PAIR, 'a.fp': '!!ARBfp1.0\nMOV result.color, fragment.color;\nEND' });
  expect(run('build s/a.frag -O -o a.spv')).toEqual(FINE);
  expect(bytes('a.spv').readUint32LE(0)).toBe(0x07230203);
  expect(run('build a.fp -t wgsl -o -').stdout).toContain('@fragment');
  const { stdout } = run(['build', 's/a.frag', '-t', 'glsl', '--minify', '--glsl-version', '300 es', '-o', '-']);
  expect(stdout).toMatch(/^#version 300 es\n.*void main\(\)\{/);
});

test.each([
  ['build s --out-dir out', '--target'],
  ['build s -o a.wgsl', '2 stages'],
  ['build s -t wgsl --minify --out-dir out', '--target glsl'],
  ['build s t -t wgsl --out-dir out', "both be written to 'out/a.vert.wgsl'"],
  ['build t -t glsl --out-dir t', 'would be overwritten'],
  ['build s/a.frag -o s/k.glsl', 'would be overwritten'],
  ['build s -t wgsl --out-dir s/k.glsl', 'cannot write'],
])('`tepui %s` is refused', (line, reason) => {
  expect(project({ ...PAIR, 't/a.vert.glsl': VERTEX }).run(line)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});

test('a bad shader stops no other, and leaves its last good outputs', () => {
  const built = project({ ...PAIR });
  built.run('build s -t wgsl --out-dir out');
  const before = contents(built, 'out');
  built.write('s/a.vert', VERTEX.replace('position.xy', 'position.zw'));
  built.write('s/k.glsl', '#define K nothing');
  built.write('s/z.comp', COMPUTE);
  expect(built.run('build s -t wgsl --out-dir out').status).toBe(1);
  expect(contents(built, 'out').slice(0, 3)).toEqual(before);
  expect(built.list('out').slice(3)).toEqual(['z.comp.wgsl', 'z.comp.wgsl.json']);
});

test('a program with a file that cannot be read is not built from the rest', () => {
  const { run, list } = project({ ...PAIR, 'out/.keep': '' });
  expect(run('build s/a.frag s/a.geom -t wgsl --out-dir out').status).toBe(2);
  expect(run('build --link s/a.frag s/b.vert -t wgsl --out-dir out').status).toBe(2);
  expect(list('out')).toEqual(['.keep']);
});

test('files of different names are linked if asked, and otherwise get a warning', () => {
  const { run, list } = project({ 'quad.vert': VERTEX, 'blur.frag': fragment() });
  expect(run('check quad.vert blur.frag')).toMatchObject({ status: 0, stderr: expect.stringContaining("'--link'") });
  expect(run('build -l blur.frag quad.vert -t wgsl -o out/')).toEqual(FINE);
  expect(list('out')).toEqual(['blur.frag.wgsl', 'blur.vert.wgsl', 'blur.wgsl.json']);
});

test('a link among the outputs is replaced, and not written through', () => {
  const { run, path, read } = project({ ...PAIR, 'mine.txt': 'mine', 'out/.keep': '' });
  symlinkSync(path('mine.txt'), path('out/a.vert.wgsl'));
  expect(run('build s -t wgsl --out-dir out')).toEqual(FINE);
  expect(read('mine.txt')).toBe('mine');
});

describe('depfiles', () => {
  test('list just what was read, after a cache hit too', () => {
    const { run, read } = project({ ...PAIR, 'p.glsl': '#if 0\n#include "unused.glsl"\n#endif', 'unused.glsl': '' });
    for (const _ of ['miss', 'hit']) {
      run('build s -t wgsl --out-dir out --prelude p.glsl --depfile a.d');
      expect(read('a.d')).toBe(
        'out/a.vert.wgsl out/a.frag.wgsl out/a.wgsl.json: s/a.vert s/a.frag s/k.glsl p.glsl\ns/a.vert:\ns/a.frag:\ns/k.glsl:\np.glsl:\n',
      );
    }
  });

  test('keep paths as paths', () => {
    expect(formatDepfile([{ outputs: ['a b'], inputs: ['$(c)#:'] }])).toBe('a\\ b: $$(c)\\#\\:\n$$(c)\\#\\::\n');
    for (const path of ['a\n\tb', 'a;b'])
      expect(() => formatDepfile([{ outputs: ['o'], inputs: [path] }])).toThrow('cannot hold');
  });
});

describe('binaries and the cache', () => {
  test('a binary builds and reflects as its source does, and can be inspected', () => {
    const built = project(PAIR);
    const { run, write, bytes } = built;
    expect(run('build s -t binary,spirv --out-dir bin')).toEqual(FINE);
    run('build s -t wgsl --out-dir one');
    run('build bin/a.tepui -t wgsl --out-dir two');
    expect(contents(built, 'two')).toEqual(contents(built, 'one'));
    expect(run('reflect bin/a.tepui')).toEqual(run('reflect s'));
    expect(run('inspect bin/a.tepui').stdout).toMatch(/stages: vertex, fragment[\s\S]*emitted:spirv/);
    write('cut.tepui', bytes('bin/a.tepui').subarray(0, 40));
    expect(run('inspect cut.tepui')).toMatchObject({ status: 1, stderr: expect.stringContaining("'cut.tepui'") });
  });

  test('outputs are the same from the cache, without it, and in another checkout', () => {
    const [first, second] = [project(PAIR), project(PAIR)];
    const line = 'build s -t wgsl,spirv,glsl,binary --types --out-dir';
    first.run(`${line} miss`);
    first.run(`${line} hit`);
    second.run(`${line} plain --no-cache`);
    expect(contents(first, 'hit')).toEqual(contents(first, 'miss'));
    expect(contents(second, 'plain')).toEqual(contents(first, 'miss'));
    expect(second.run('cache stats').stdout).toContain(': 0 programs');
  });

  test('a changed include misses, and the cache can be emptied', () => {
    const { run, write, read } = project(PAIR);
    run('build s -t wgsl --out-dir out');
    expect(run('cache stats').stdout).toContain(': 1 program,');
    write('s/k.glsl', '#define K 7.25');
    run('build s -t wgsl --out-dir out');
    expect(read('out/a.frag.wgsl')).toContain('7.25');
    expect(run('cache clear').stdout).toContain(': 0 programs');
  });

  test('a cache that cannot be used costs a warning, even under -Werror', () => {
    const result = project(PAIR).run('build s -t wgsl --out-dir out -Werror --cache-dir s/k.glsl/cache');
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining('cache-unavailable') });
  });
});

describe('tepui.config.json', () => {
  const configured = (program: object, rest = {}) =>
    project({
      'p/a.vert': VERTEX,
      'p/b.frag': fragment('vec4(N)', '#ifdef BAD\nint 1;\n#endif'),
      'p/tepui.config.json': `\ufeff${JSON.stringify({ targets: ['wgsl'], outDir: 'out', programs: [{ name: 'lit', files: ['a.vert', 'b.frag'], ...program }], ...rest })}`,
    });

  test('builds every permutation, to the same bytes on any number of threads', () => {
    const built = configured({ permutations: { FOG: [false, true], N: ['1./2.', ...Array(30).keys()] } });
    expect(built.run('build --config p/tepui.config.json --no-cache -j 1')).toEqual(FINE);
    expect(built.run('build --config p/tepui.config.json --no-cache -j 3 --out-dir many')).toEqual(FINE);
    expect(built.list('many')).toHaveLength(2 * 31 * 3);
    expect(built.list('many')).toContain('lit.FOG.N-1.%2F2..frag.wgsl');
    expect(built.read('many/lit.N-17.frag.wgsl')).toContain('17');
    expect(contents(built, 'many')).toEqual(contents(built, 'p/out'));
  });

  test('reports an error that permutations share once, with its line', () => {
    const { run } = configured({ permutations: { BAD: [false, true], N: [...Array(20).keys()] } });
    const { status, stderr } = run('check --config p/tepui.config.json -j 2');
    expect(status).toBe(1);
    expect(stderr.match(/error\[/g)).toHaveLength(1);
    expect(stderr).toMatch(/4 │ int 1;[\s\S]*'lit\.BAD\.N-0'/);
  });

  test.each([
    [{ name: '../up' }, {}, 'programs[0].name'],
    [{}, { target: 'wgsl' }, "did you mean 'targets'"],
    [{ permutations: { N: [] } }, {}, 'permutations.N'],
  ])('refuses %j %j', (program, rest, place) => {
    expect(configured(program, rest).run('build --config p/tepui.config.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(place),
    });
  });

  test('builds just the permutations that -D leaves', () => {
    const { run, list } = configured({ permutations: { FOG: [false, true], N: [1, 2, 2] } });
    expect(run('build --config p/tepui.config.json -DFOG')).toEqual(FINE);
    expect(list('p/out').filter((name) => name.endsWith('json'))).toEqual([
      'lit.FOG.N-1.wgsl.json',
      'lit.FOG.N-2.wgsl.json',
    ]);
  });

  test("takes the library's options, for all programs or for one", () => {
    const own = { defines: { N: 1 }, orientation: 'canvas', attribLocations: { position: 3 } };
    const { run, read } = configured(own, { orientation: 'offscreen', entryPoints: { vertex: 'vs' } });
    expect(run('build --config p/tepui.config.json')).toEqual(FINE);
    expect(JSON.parse(read('p/out/lit.wgsl.json')).layout).toMatchObject({
      frontFace: 'ccw',
      attributes: [{ location: 3 }],
    });
    expect(read('p/out/lit.vert.wgsl')).toContain('fn vs(');
  });

  test('gives its settings to named files, may have comments, and has errors at their place', () => {
    const { run, write } = project({
      'a.frag': fragment('vec4(N)'),
      'tepui.config.json': '{ "defines": { "N": 1 }, // why\n}',
    });
    expect(run('check a.frag')).toEqual(CHECKED);
    expect(run('check a.frag --no-config').status).toBe(1);
    write('tepui.config.json', '{\r\n  "api": "gl"\r\n  "minify": true }');
    expect(run('check a.frag --diagnostics short').stderr).toMatch(/^tepui.config.json:3:3: .*comma expected/);
  });

  test("can state the device's limits, which a new version needs", () => {
    const { run, read, write } = project({ 'a.frag': fragment('vec4(gl_MaxVaryingVectors)') });
    const settings = { glslVersion: 300, minify: true };
    write('tepui.config.json', JSON.stringify(settings));
    expect(run('build a.frag --target glsl --out-dir out').stderr).toContain('unsupported-device-choice');
    write('tepui.config.json', JSON.stringify({ ...settings, resourceLimits: { gl_MaxVaryingVectors: 9 } }));
    expect(run('build a.frag --target glsl --out-dir out')).toEqual(FINE);
    expect(read('out/a.frag.glsl')).toContain('vec4(9)');
  });

  test('has a schema that is up to date', async () => {
    const schema = JSON.stringify(z.toJSONSchema(configSchema, { target: 'draft-7' }), null, 2);
    await expect(`${schema}\n`).toMatchFileSnapshot('../config.schema.json');
  });
});

test('--mediump f16 computes in halves, and the default does not', () => {
  const { run } = project({ 'a.frag': fragment('vec4(sin(uv * uv), 0.0, 1.0)') });
  expect(run('build a.frag -t wgsl --mediump f16 -o -').stdout).toContain('enable f16;');
  expect(run('build a.frag -t wgsl -o -').stdout).toMatch(/^(?!.*f16).*@fragment/s);
});

test('--watch builds a new program, and is not woken by its own outputs', async () => {
  const { start, write, list } = project(PAIR);
  const printed = start('build s -t glsl --out-dir s/out --watch');
  const waitFor = (pattern: RegExp) => expect.poll(printed, { timeout: 60_000 }).toMatch(pattern);
  await waitFor(/^built 1 program \(2 files\)\nwatching/);
  write('s/b.comp', COMPUTE);
  await waitFor(/built 2 programs \(3 files\)\nwatching/);
  expect(list('s/out')).toEqual(['a.frag.glsl', 'a.glsl.json', 'a.vert.glsl', 'b.comp.glsl', 'b.comp.glsl.json']);
});

test("the README's example works", () => {
  const { root, main, env } = project();
  const example = /```sh\n([^`]*)```/.exec(readFileSync(new URL('../README.md', import.meta.url), 'utf8'))?.[1];
  const script = `set -e; tepui() { '${process.execPath}' '${main}' "$@"; }\n${example}`;
  expect(execSync(script, { cwd: root, env, encoding: 'utf8' })).toContain('@fragment');
});

describe('specialisation constants', () => {
  const sized = (name) => `#version 450
    layout(local_size_x = 1) in; layout(constant_id = 0) const int ${name} = 1;
    layout(binding = 0) buffer B { int b[${name}]; }; void main() { b[0]++; }`;
  const FILES = { 's/a.comp': sized('TILE'), 's/b.comp': sized('TAPS') };

  test('one set serves many programs, and a flag wins over the config', () => {
    const config = { api: 'vulkan', constants: { TILE: 2, TAPS: 3 }, programs: [{ files: ['s'] }] };
    const { run, read } = project({ ...FILES, 'tepui.config.json': JSON.stringify(config) });
    const sizes = () => ['a', 'b'].map((name) => JSON.parse(read(`out/${name}.comp.wgsl.json`)).layout.buffers[0].size);
    expect(run('build -t wgsl --out-dir out --constant TILE=16')).toEqual(FINE);
    expect(sizes()).toEqual([64, 12]);
    expect(run('build s/a.comp -t wgsl --out-dir out')).toEqual(FINE);
    expect(sizes()).toEqual([8, 12]);
  });

  test('a name that no program has is an error', () => {
    const { run } = project(FILES);
    for (const command of ['s --out-dir out', 's/a.comp -o -'])
      expect(run(`build ${command} --api vulkan -t wgsl --constant TIEL=4`)).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining("did you mean 'TILE'?"),
      });
    expect(run('build s -t wgsl --constant TILE=').stderr).toContain('a number, true or false');
  });
});
