import { createProject } from '@tepui/shader-build/testing/project';
import { expect, test } from 'vitest';
import { useBundlers } from './testing/bundlers';

const { importAll } = useBundlers();

async function sourceOf(source: string) {
  const project = createProject({ 'package.json': '{ "dependencies": { "three": "*" } }', 'a.frag': source });
  return (await importAll('esbuild', project, ['a.frag'])).values[0];
}

test.each([
  ['void main() { gl_FragColor = vec4(cameraPosition, OPACITY); }', 'cameraPosition'],
  ['void mainImage(out vec4 o, vec2 p) { o = texture2D(picture, p / iResolution.xy) * strength; }', 'iResolution'],
])('a plain import may lean on the program that imports it, but not misspell a name: %s', async (source, name) => {
  expect(await sourceOf(source)).toBe(source);
  await expect(sourceOf(source.replace(name, `${name}n`))).rejects.toThrow(`a.frag:1:${source.indexOf(name) + 1}`);
});

test('a Shadertoy shader that lacks no name is held to its types', async () => {
  await expect(sourceOf('void mainImage(out vec4 o, vec2 p) { o = vec4(p * 2, 0, 1); }')).rejects.toThrow('a.frag:1:');
});
