import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useExamples } from './testing/examples';

const copyExample = useExamples();

test('Ninja rebuilds exactly the programs that use a touched include', () => {
  const { tool, write, read } = copyExample('ninja');
  const rebuilt = () => [...tool('ninja').matchAll(/WGSL out\/(\w+)/g)].map((match) => match[1]).sort();
  const touch = (name: string) => write(name, read(name));
  expect(rebuilt()).toEqual(['fade', 'grey']);
  expect(rebuilt()).toEqual([]);
  touch('shaders/luminance.glsl');
  expect(rebuilt()).toEqual(['grey']);
  touch('shaders/quad.glsl');
  expect(rebuilt()).toEqual(['fade', 'grey']);
});

test("Turborepo replays a build until another package's include changes", () => {
  const { tool, write, read, path } = copyExample('turborepo');
  const output = 'packages/effects/dist/lit.LIGHTS-4.frag.wgsl';
  const build = () => tool('turbo', 'run', 'build', '--no-daemon');
  // This only links the two workspaces.
  tool('npm', 'install', '--offline', '--no-audit', '--no-fund');
  expect(build()).toContain('cache miss');
  const built = read(output);
  rmSync(path('packages/effects/dist'), { recursive: true });
  expect(build()).toContain('cache hit');
  expect(read(output)).toBe(built);
  write('packages/lighting/lambert.glsl', read('packages/lighting/lambert.glsl').replace('0.0', '0.125'));
  expect(build()).toContain('cache miss');
  expect(read(output)).toContain('0.125');
});

test('Make builds again, and does not stop, when an include has been deleted', () => {
  const { tool, write, read, path } = copyExample('ninja');
  write('Makefile', 'a.wgsl: a.frag\n\ttepui build a.frag -o a.wgsl --depfile a.d\n-include a.d\n');
  write('a.frag', '#include "k.glsl"\nvoid main() { gl_FragColor = vec4(K); }');
  write('k.glsl', '#define K 0.25');
  tool('make');
  rmSync(path('k.glsl'));
  write('a.frag', 'void main() { gl_FragColor = vec4(0.75); }');
  tool('make');
  expect(read('a.wgsl')).toContain('0.75');
});
