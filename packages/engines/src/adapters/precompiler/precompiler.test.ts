import { expect, onTestFinished, test } from 'vitest';
import { keyOfFilter } from '../pixi/request';
import { pixi } from '../pixi/testing/load-pixi';
import { addPrecompiled, findPrecompiled, setFallback } from '../precompiled/store';
import { keyOfMaterial } from '../three/key';
import { compileMissing, precompile, predictFilter, predictMaterial } from './index';

const material = (body, more = {}) => ({
  isRaw: false,
  vertex: 'void main() { gl_Position = vec4(position, 1.0); }',
  fragment: `void main() {\ngl_FragColor = vec4(1);\n${body}\n}`,
  release: 188,
  chunks: () => undefined,
  ...more,
});

test.each([
  'in vec2 vTextureCoord; uniform sampler2D uTexture; void main() { finalColor = texture(uTexture, vTextureCoord); }',
  'precision highp float;\nout vec4 finalColor;\nvoid main() { finalColor = vec4(1); }',
  '#version 300 es\nuniform sampler3D v; out vec4 c; void main() { c = texture(v, vec3(0)); }',
])('a filter is predicted under the key that PixiJS leads to: %s', (source) => {
  const { vertex, fragment } = new pixi.GlProgram({ vertex: pixi.defaultFilterVert, fragment: source, name: 'any' });
  const [{ key }] = predictFilter({ vertex: pixi.defaultFilterVert, fragment: source });
  expect(key).toBe(keyOfFilter({ vertex, fragment, overridden: [] }));
});

test.each([
  ['', 1],
  ['#ifdef FLIP_SIDED\ndiscard;\n#endif', 2],
  ['gl_FragColor = linearToOutputTexel(gl_FragColor);\n#ifdef USE_FOG\ndiscard;\n#endif', 4],
])('a material has a variant only for what it asks about: %j', (body, count) => {
  const shaders = predictMaterial(material(body, { options: { fog: true } }));
  expect(new Set(shaders.map(({ key }) => key)).size).toBe(count);
  const busy = {
    shaderName: 'N',
    toneMapping: 4,
    instancing: true,
    skinning: true,
    doubleSided: true,
    useFog: true,
    fog: true,
  };
  expect(shaders.map(({ key }) => key)).toContain(keyOfMaterial(material(body, { parameters: busy })));
});

test('a page finds a program for either kind of device, which they share, and none for a shader that failed', () => {
  const [[good], [bad]] = ['', 'missing;'].map((body) => predictMaterial(material(body)));
  const { precompiled, failures } = precompile([good, bad]);
  addPrecompiled(JSON.parse(JSON.stringify(precompiled)));
  expect(precompiled.programs).toHaveLength(1);
  for (const featureLevel of ['core', 'compatibility'])
    expect(findPrecompiled({ ...good, request: { featureLevel } }).code.stages.fragment.code).toContain('@fragment');
  expect(findPrecompiled(bad)).toBeUndefined();
  expect([...failures]).toEqual([[bad.key, expect.stringContaining('fragmentShader:3:1')]]);
});

test('what is missing can be compiled in the page, and is recorded unless it has errors', () => {
  const recorded = [];
  compileMissing((shader) => recorded.push(shader));
  onTestFinished(() => setFallback(undefined));
  const [[good], [bad]] = ['discard;', 'absent;'].map((body) => predictMaterial(material(body)));
  expect(findPrecompiled(good).code.stages.fragment.code).toContain('discard');
  expect(findPrecompiled(bad).report).toContain("'absent' is not declared");
  expect(recorded).toEqual([good]);
});
