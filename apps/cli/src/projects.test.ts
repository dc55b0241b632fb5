import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, renameSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CHECKED, fragment, useTepui, VERTEX } from './testing/tepui';

const project = useTepui();
const FINE = { status: 0, stdout: '', stderr: '' };
const ARB = '!!ARBfp1.0\nMOV result.color, fragment.color;\nEND';
const refused = (reason: string) => ({ status: 2, stderr: expect.stringContaining(reason) });

describe('files that are not for shaders', () => {
  test('stay out of messages', () => {
    const { run } = project({
      '.env': 'MADE_UP',
      'a.frag': '#include "p/a.glsl"',
      'b.frag': fragment(),
      'node_modules/p/a.glsl': '#include "../../.env"',
    });
    for (const line of ['preprocess a.frag', 'check b.frag --prelude .env']) {
      const { status, stdout, stderr } = run(line);
      expect(status).not.toBe(0);
      expect(stdout + stderr).not.toContain('MADE_UP');
    }
  });

  test('stay out though the cache has them from a run that was allowed', () => {
    const { run } = project({
      'lib/k.glsl': '#define K 1.0',
      'node_modules/p/a.frag': fragment('vec4(K)', '#include "../../lib/k.glsl"'),
    });
    expect(run('build node_modules/p/a.frag -o a.wgsl -I lib')).toEqual(FINE);
    expect(run('build node_modules/p/a.frag -o a.wgsl').status).toBe(1);
  });
});

describe('outputs', () => {
  const config = (program: object) => ({ 'tepui.config.json': JSON.stringify({ programs: [program] }) });

  test.each([
    ['ARB and GLSL', { 'w.fp': ARB }, '. -t wgsl --out-dir out'],
    ['letter case', { 'W.frag': fragment() }, '. -t wgsl --out-dir out'],
    ['accents', { '\u00e9.frag': fragment(), 'e\u0301.frag': fragment() }, '. -t wgsl --out-dir out'],
    ['permutations', config({ files: ['w.frag'], permutations: { A: ['x', 'X'] } }), '-t wgsl --out-dir out'],
    ['a depfile and a layout', {}, '. -t wgsl --out-dir out --depfile out/w.wgsl.json'],
    ['a depfile and types', {}, '. -t wgsl --types --out-dir out --depfile out/../out/w.d.ts'],
    ['a depfile and the only output', {}, 'w.frag -o out/w.wgsl --depfile ./out/w.wgsl'],
    ['a file and a folder', { 'w.wgsl.json/a.frag': fragment() }, '. -t wgsl --out-dir out'],
  ])('that collide are refused before any is written: %s', (_, files, line) => {
    const { run, path } = project({ 'w.frag': fragment(), ...files });
    expect(run(`build ${line}`)).toMatchObject(refused('both'));
    expect(existsSync(path('out'))).toBe(false);
  });

  test("of a binary are known before they are written, and can stand beside a compute shader's", () => {
    const { run } = project({
      'w.frag': fragment(),
      'w.fp': ARB,
      'w.comp': '#version 310 es\nlayout(local_size_x = 1) in;\nvoid main() {}',
    });
    run('build w.frag -o w.tepui');
    expect(run('build w.tepui w.fp -t wgsl --out-dir out')).toMatchObject(refused('out/w.frag.wgsl'));
    expect(run('build w.tepui w.comp -t wgsl --out-dir out')).toEqual(FINE);
  });

  test.each([
    'build a.frag b.frag -t glsl --out-dir lib',
    'build b.frag -o b.wgsl --depfile lib/a.frag.glsl',
    'build a.frag --prelude lib/a.frag.glsl -o lib/a.frag.glsl',
    'build lib/a.frag.glsl -t glsl --out-dir alias',
    'reflect a.frag -o tepui.config.json',
  ])('never replace an input: %s', (line) => {
    const files = {
      'a.frag': fragment(),
      'b.frag': fragment(undefined, '#include "lib/a.frag.glsl"'),
      'lib/a.frag.glsl': '// mine',
      'tepui.config.json': '{}',
    };
    const { run, link, read } = project(files);
    link('alias', 'lib');
    expect(run(line)).toMatchObject(refused('would be overwritten'));
    for (const [name, text] of Object.entries(files)) expect(read(name)).toBe(text);
  });

  test('that the disk has no room for end in one line', () => {
    const { main, root, env } = project({ 'a.frag': fragment() });
    const full = openSync('/dev/full', 'w');
    for (const line of ['build a.frag -t wgsl -o -', 'cache stats', '--help']) {
      const options = { cwd: root, env, encoding: 'utf8', stdio: ['ignore', full, 'pipe'] };
      const { status, stderr } = spawnSync(process.execPath, [main, ...line.split(' ')], options);
      expect([status, stderr]).toEqual([2, 'error: cannot write to standard output: no space left on device\n']);
    }
    closeSync(full);
  });
});

describe('a search', () => {
  test('reads stage words in any spelling, and counts what it checked', () => {
    const { run } = project({
      'vertexShader.glsl': VERTEX,
      'fragmentShader.glsl': fragment(),
      'waterFragment.glsl': fragment('oops'),
      'vertexNoise.glsl': 'float noise;',
    });
    expect(run('check . --diagnostics short').stderr).toMatch(
      /^waterFragment.glsl:4:.*\nchecked 1 program \(2 files\); 1 failed\n$/,
    );
  });

  test('names each file with a main, and each linked directory, that it passes over', () => {
    const { run, link } = project({
      's/a.vert': '#include "quad.glsl"',
      's/quad.glsl': VERTEX,
      's/toy.glsl': fragment(),
      't/b.vert': VERTEX,
    });
    link('s/more', 't');
    const { status, stderr } = run('check s --diagnostics short');
    expect(status).toBe(0);
    expect(stderr).toMatch(
      /^.*'s\/more'.*shader-skipped.*\nnote.*\n.*'s\/toy.glsl'.*\nnote.*\nchecked 1 program \(1 file\); 2 passed over\n$/,
    );
    expect(run('build s -t wgsl --out-dir out -Werror').status).toBe(1);
  });

  test.each([
    ['a.fp', ARB],
    ['aVertex.glsl', VERTEX],
  ])('says that %s is UTF-16', (name, text) => {
    expect(project({ [name]: Buffer.from(`\ufeff${text}`, 'utf16le') }).run('check .').stderr).toContain(
      'save it as UTF-8',
    );
  });
});

test('a build goes to out by default, which a later search passes over', () => {
  const { run, read } = project({ 'a.frag': 'void main() { gl_FragColor = vec4(1); }' });
  for (const _ of ['first', 'again']) expect(run('build . --target glsl').status).toBe(0);
  expect(read('out/a.frag.glsl')).toContain('gl_FragColor');
});

describe('with no API given', () => {
  const vertex = (position: string) =>
    `#version 450\nlayout(location = 0) in vec4 p;\nvoid main() { gl_Position = ${position}; }`;
  const compute = (body: string) =>
    `#version 450\nlayout(local_size_x = 1) in;\nlayout(std430, binding = 0) buffer B { int b; };\nvoid main() {\n${body}\n}`;

  test.each([
    ['gl_VertexIndex', 'vulkan'],
    ['gl_VertexID', 'gl'],
  ])('%s decides for %s', (name, api) => {
    const { run } = project({ 'a.vert': vertex(`p * ${name}`) });
    expect(run('build a.vert -t wgsl -o -')).toEqual({
      ...FINE,
      stdout: run(`build a.vert -t wgsl -o - --api ${api}`).stdout,
    });
  });

  test('a program that could be either is asked about only where its output would differ', () => {
    const { run } = project({
      'a.vert': vertex('p'),
      'b.comp': compute('b++;'),
      'c.comp': compute('#ifdef VULKAN\nb++;\n#endif'),
    });
    expect(run('check .')).toEqual(CHECKED);
    for (const line of [
      'build a.vert -o out/a.glsl',
      'build b.comp -t wgsl,spirv,binary --out-dir out',
      'reflect a.vert b.comp -o r',
      'types a.vert b.comp c.comp -o t',
    ])
      expect(run(line), line).toEqual(FINE);
    for (const line of [
      'build a.vert -o a.spv',
      'build a.vert -o a.tepui',
      'build c.comp -o c.wgsl',
      'build c.comp -o c.glsl',
      'preprocess c.comp',
    ])
      expect(run(line), line).toMatchObject(refused('--api'));
  });

  test('a Vulkan shader with a fault is told of that fault alone', () => {
    const { stderr } = project({ 'a.vert': vertex('p * gl_VertexIndex;\noops') }).run(
      'check a.vert --diagnostics short',
    );
    expect(stderr).toMatch(/^a.vert:4:.*'oops'.*\nchecked/);
  });

  test("Vulkan's rules excuse neither a shader with no version nor a fault in linking", () => {
    const block = (type: string) => `layout(binding = 0) uniform U { ${type} u; };`;
    const { run } = project({
      'a.vert': 'void main() { float x = 1; }',
      'b.vert': `${vertex('p * u').replace('void', `${block('float')}\nvoid`)}`,
      'b.frag': `#version 450\n${block('vec4')}\nlayout(location = 0) out vec4 c;\nvoid main() { c = u; }`,
    });
    expect(run('check a.vert').status).toBe(1);
    expect(run('check b.vert b.frag')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("links when the 'api'"),
    });
  });
});

test('--watch follows a replaced directory, and a link that is pointed elsewhere', async () => {
  const { start, write, link, path, read } = project({
    's/a.frag': fragment('vec4(K)', '#include "../lib/deep/k.glsl"'),
    'v1/deep/k.glsl': '#define K 0.125',
    'v2/deep/k.glsl': '#define K 0.375',
    'next/deep/k.glsl': '#define K 0.625',
  });
  link('lib', 'v1');
  const printed = start('build s -t wgsl --out-dir out --watch');
  const shows = async (text: string) => {
    await expect.poll(() => read('out/a.frag.wgsl'), { timeout: 60_000 }).toContain(text);
    await expect.poll(printed, { timeout: 60_000 }).toMatch(/watching for changes\n$/);
  };
  await shows('0.125');
  link('lib', 'v2');
  await shows('0.375');
  renameSync(path('v2'), path('old'));
  renameSync(path('next'), path('v2'));
  await shows('0.625');
  write('t/a.frag', fragment('vec4(0.875)'));
  renameSync(path('s'), path('gone'));
  renameSync(path('t'), path('s'));
  await shows('0.875');
  write('s/a.frag', fragment('vec4(0.0625)'));
  await shows('0.0625');
});

test('/dev/stdin can stand for a file from anywhere', () => {
  const { main, root, env } = project();
  const input = openSync(project({ 'a.txt': VERTEX }).path('a.txt'), 'r');
  const options = { cwd: root, env, encoding: 'utf8', stdio: [input, 'pipe', 'pipe'] };
  expect(spawnSync(process.execPath, [main, 'check', '/dev/stdin', '-S', 'vert'], options)).toMatchObject(CHECKED);
  closeSync(input);
});
