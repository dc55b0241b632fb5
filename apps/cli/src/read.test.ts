import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CHECKED, fragment, useTepui, VERTEX } from './testing/tepui';

const project = useTepui();
const PAIR = { 'a.vert': VERTEX, 'a.frag': fragment('tint', 'uniform vec4 tint;') };
const WARNED = { 'a.frag': `#extension GL_NONE : enable\n${fragment()}` };

describe('check', () => {
  test('only counts good shaders', () => expect(project(PAIR).run('check a.vert a.frag')).toEqual(CHECKED));

  test('draws a frame at the line of an error, whatever the form of the file', () => {
    const source = Buffer.from(`\xef\xbb\xbf// caf\xe9\n${fragment('missing')}`.replaceAll('\n', '\r\n'), 'latin1');
    const { status, stderr } = project({ 'my é/a.FRAG': source }).run(['check', 'my é']);
    expect(status).toBe(1);
    expect(stderr).toContain('┌─ my é/a.FRAG:5:30\n5 │ void main() { gl_FragColor = missing; }');
  });

  test('links the files of a directory that share a base name, and passes over includes', () => {
    const { run } = project({
      's/a.vs': VERTEX.replace('vec2 uv', 'vec2 uv, x'),
      's/a.frag.glsl': fragment('x', 'varying vec4 x;'),
      's/lib.glsl': '!',
    });
    expect(run('check s --diagnostics short')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^s\/a\.\S+ error: .*'x'/),
    });
    expect(run('check s --no-link')).toEqual(CHECKED);
  });

  test('takes the stage from a pragma or a flag, and otherwise says how to give it', () => {
    const { run } = project({ 'a.glsl': VERTEX, 'b.glsl': `#pragma shader_stage(vertex)\n${VERTEX}` });
    expect(run('check b.glsl')).toEqual(CHECKED);
    expect(run('check -fshader-stage=vert a.glsl')).toEqual(CHECKED);
    expect(run('check - --stage vertex', { input: VERTEX })).toEqual(CHECKED);
    expect(run('check a.glsl')).toMatchObject({ status: 2, stderr: expect.stringContaining('--stage') });
  });

  test('takes macros, include directories, packages and a prelude', () => {
    const { run } = project({
      'a.frag': fragment('vec4(A, b, c, D)', '#include <b.glsl>\n#include "noise/c"'),
      'lib/b.glsl': 'float b;',
      'node_modules/noise/c.glsl': 'float c;',
      'pre/head.glsl': '#include "d.glsl"',
      'pre/d.glsl': '#define D 1.0',
    });
    expect(run('check a.frag -DA=2.0 -Ilib --prelude pre/head.glsl')).toEqual(CHECKED);
  });

  test('knows the prelude of three.js, and reads its chunks', () => {
    const { run } = project({
      'a.vert': '#include <shift>\nvoid main() { gl_Position = projectionMatrix * vec4(position, SHIFT); }',
      'node_modules/three/src/renderers/shaders/ShaderChunk/shift.glsl.js': 'export default `#define SHIFT 1.0`;',
    });
    expect(run('check a.vert --prelude three')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('read as three.js'),
    });
  });

  test('answers an absolute path with absolute paths', () => {
    const { run, path } = project({ 'a.frag': '#include "b.glsl"', 'b.glsl': '!' });
    expect(JSON.parse(run(['check', '--json', path('a.frag')]).stdout)[0].location.path).toBe(path('b.glsl'));
  });

  test('takes a glob, and names the files of an error that has no position', () => {
    const { run } = project({ 's/a/x.frag': '', 's/b/x.frag': '', 's/b/x.vert': '!' });
    const { status, stderr } = run('check s/**/*.frag');
    expect([status, ...(stderr.match(/s\/\w\/x\.\w+/g) ?? [])]).toEqual([1, 's/a/x.frag', 's/b/x.frag']);
  });

  test('names the file of a prelude in its errors', () => {
    expect(project({ ...PAIR, 'p.glsl': 'int 1;' }).run('check a.vert --prelude p.glsl').stderr).toContain(
      'p.glsl:1:5',
    );
  });

  test('confines includes to the roots, through links too', () => {
    const { run, path, write } = project({ 'secret.glsl': '', 'in/ok.glsl': '' });
    symlinkSync(path('secret.glsl'), path('in/link.glsl'));
    for (const [name, status] of [
      ['ok.glsl', 0],
      ['../secret.glsl', 1],
      ['link.glsl', 1],
      [path('secret.glsl'), 1],
    ]) {
      write('in/a.vert', `#include "${name}"\n${VERTEX}`);
      expect(run('check in --include-root in').status, String(name)).toBe(status);
    }
    expect(run('check in')).toEqual(CHECKED);
  });

  test('goes on past a file that cannot be read', () => {
    const { status, stderr } = project({ 'a.frag': fragment('x') }).run('check none.vert a.frag');
    expect(status).toBe(2);
    expect(stderr).toMatch(/cannot read 'none.vert': no such file[\s\S]*a\.frag:4/);
  });

  test('prints JSON, fails on warnings if asked, and can hide them', () => {
    const { run } = project(WARNED);
    const { status, stdout } = run('check a.frag -Werror --diagnostics json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject([{ severity: 'error', location: { path: 'a.frag', line: 1 } }]);
    expect(run('check a.frag')).toMatchObject({ status: 0, stderr: expect.stringContaining('warning') });
    expect(run('check a.frag -w')).toEqual(CHECKED);
  });

  test('colours only when wanted, and lets no path steer the terminal', () => {
    const { run } = project({ ...WARNED, '\u001b[2J.frag': '!' });
    expect(run('check a.frag', { extraEnv: { FORCE_COLOR: '1' } }).stderr).toContain('\u001b[');
    expect(run('check a.frag', { extraEnv: { FORCE_COLOR: '1', NO_COLOR: '1' } }).stderr).not.toContain('\u001b');
    expect(run('check . \u001b.vert').stderr).not.toContain('\u001b');
  });

  test('obeys a changed limit', () => {
    expect(project(PAIR).run('check a.vert --limit sourceSize=9').stderr).toContain('limit-source-size');
  });

  test('takes ARB assembly', () => {
    const { run } = project({
      'a.fp': '!!ARBfp1.0\nMOV result.color, fragment.color;\nEND',
      'b.vp': '!!ARBvp1.0\nMOV;\nEND',
      'glsl.vp': VERTEX,
    });
    expect(run('check a.fp glsl.vp --separable')).toEqual(CHECKED);
    expect(run('check b.vp')).toMatchObject({ status: 1, stderr: expect.stringContaining('b.vp:2') });
  });

  test('watches includes, even one that does not exist yet', async () => {
    const { start, write } = project({ 'a.frag': fragment('C', '#include "lib/c.glsl"') });
    const printed = start('check a.frag --watch');
    const waitFor = (pattern: RegExp) => expect.poll(printed, { timeout: 60_000 }).toMatch(pattern);
    await waitFor(/include-not-found[\s\S]*watching/);
    write('lib/c.glsl', 'vec4 C;');
    await waitFor(/checked 1 program \(1 file\)\nwatching for changes\n$/);
    write('lib/c.glsl', 'vec4 1;');
    await waitFor(/lib\/c\.glsl:1:6/);
  });
});

test.each([
  'check',
  'check --nothing',
  'frobnicate',
  'check a.vert --api metal',
  'check empty',
  'check a.vert -D1x',
  'cache drop',
])('`tepui %s` is wrong usage', (line) =>
  expect(project({ ...PAIR, 'empty/x.txt': '' }).run(line)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('error'),
  }),
);

test('help shows examples', () => {
  expect(project().run('build --help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('tepui build shaders/'),
  });
});

test('reflect prints tables or JSON', () => {
  const { run } = project(PAIR);
  expect(run('reflect .').stdout).toMatch(
    /uniforms\n +name +type +precision +location +stages\n +tint +vec4 +mediump +0 +fragment\n/,
  );
  expect(JSON.parse(run('reflect . --json --diagnostics json').stdout)).toMatchObject({
    name: 'a',
    inputs: [{ name: 'position' }],
  });
});

test('preprocess needs no stage', () => {
  expect(project({ 'a.glsl': 'int a = N;' }).run('preprocess a.glsl -DN').stdout).toBe('#version 100\nint a = 1;\n');
});

test('dump prints each form', () => {
  const { run } = project({ 'a.frag': fragment('vec4(twice(uv.x))', 'float twice(float x) { return x + x; }') });
  expect(run('dump --form ast a.frag').stdout).toContain('binary operator="+" @3:31');
  expect(run('dump --form ir a.frag').stdout).toContain('twice');
  expect(run('dump --form nir -O0 a.frag').stdout).toContain('twice');
  expect(run('dump --form nir a.frag')).toMatchObject({ status: 0, stdout: expect.not.stringContaining('twice') });
});
