import { expect, test } from 'vitest';
import { fragment, useTepui } from './testing/tepui';

const project = useTepui();
const FINE = { status: 0, stdout: '', stderr: '' };
const FILES = {
  'lib/noise.glsl':
    '#include "hash.glsl"\nfloat noise(float x) { return hash(x); }\nfloat noise(vec2 p) { return hash(p.x) * p.y; }',
  'lib/hash.glsl': 'float hash(float x) { return fract(sin(round(x)) * 43.5 + x * x); }',
};

test('builds a library from a file with no stage, version or precision, and again from the cache', () => {
  const { run, list, read } = project(FILES);
  for (const out of ['out', 'again']) {
    expect(run(`build lib/noise.glsl --export noise(vec2) --prefix n_ -t wgsl,glsl --out-dir ${out}`)).toEqual(FINE);
    expect(list(out)).toEqual(['noise.glsl', 'noise.glsl.json', 'noise.wgsl', 'noise.wgsl.json']);
    expect(read(`${out}/noise.wgsl`)).toContain('fn n_noise_vec2(p: vec2f) -> f32');
    expect(JSON.parse(read(`${out}/noise.glsl.json`)).library).toMatchObject({
      file: 'noise.glsl',
      directives: ['#version 300 es'],
      functions: [{ signature: 'noise(vec2)', emittedName: 'n_noise' }],
    });
  }
});

test('takes exports from the config, and from a binary', () => {
  const programs = [{ files: ['lib/noise.glsl'], exports: true, prefix: 'n_' }];
  const { run, read } = project({ ...FILES, 'tepui.config.json': JSON.stringify({ programs, outDir: 'out' }) });
  expect(run('build -t binary,wgsl')).toEqual(FINE);
  expect(run('build out/noise.tepui --prefix n_ -t wgsl --out-dir again')).toEqual(FINE);
  expect(read('again/noise.wgsl')).toBe(read('out/noise.wgsl'));
  expect(run('build lib/noise.glsl --export * --prefix n_ -t wgsl -o -').stdout).toBe(read('out/noise.wgsl'));
});

test.each([
  ['--export nose -o a.wgsl', 1, "did you mean 'noise'?"],
  ['--export noise -o a.spv', 1, 'unsupported-export'],
  ['--export noise -t glsl --out-dir lib', 2, 'lib/noise.glsl'],
])('refuses %s', (flags, status, message) =>
  expect(project(FILES).run(`build lib/noise.glsl ${flags}`)).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  }),
);

test('writes a source map beside the code, or into it', () => {
  const { run, read } = project({ 's/a b.frag': fragment('vec4(1)') });
  expect(run('build s --source-map -t wgsl --out-dir out')).toEqual(FINE);
  expect(read('out/a b.frag.wgsl')).toMatch(/\n\/\/# sourceMappingURL=a%20b.frag.wgsl.map\n$/);
  expect(JSON.parse(read('out/a b.frag.wgsl.map'))).toMatchObject({ version: 3, sources: ['../s/a%20b.frag'] });
  const [, data] = run('build s --source-map -t wgsl -o -').stdout.split('base64,');
  expect(JSON.parse(atob(data)).sources).toEqual(['s/a%20b.frag']);
});
