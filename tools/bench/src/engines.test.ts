import { expect, test } from 'vitest';
import { enginesBundle } from './bundle';

// Guards against accidents, such as an adapter that takes in the whole compiler, or every dialect.
test.each([
  ['@tepui/engines/glslang', 200_000],
  ['@tepui/engines/pixi', 180_000],
  ['@tepui/engines/three', 215_000],
])('%s adds at most %i gzipped bytes to a page', (entry, ceiling) => {
  const { gzippedBytes, code } = enginesBundle(entry);
  console.log(`gzipped bytes: ${entry} ${gzippedBytes}`);
  expect(gzippedBytes).toBeLessThanOrEqual(ceiling);
  expect(code.includes('BABYLON_HAS_OUTPUT')).toBe(false);
});

test.each([
  ['@tepui/engines/glslang/precompiled', 8_000],
  ['@tepui/engines/pixi/precompiled', 12_000],
  ['@tepui/engines/three/precompiled', 55_000],
])('%s has no compiler, and adds at most %i gzipped bytes', (entry, ceiling) => {
  const { gzippedBytes, inputs } = enginesBundle(entry);
  console.log(`gzipped bytes: ${entry} ${gzippedBytes}`);
  expect(gzippedBytes).toBeLessThanOrEqual(ceiling);
  expect(
    inputs.filter((path) => /packages\/(?:glsl-parser|glsl-ir|builtins|linker|nir|compiler)\//.test(path)),
  ).toEqual([]);
});

test.each(['@tepui/engines', '@tepui/engines/glslang', '@tepui/engines/precompiler'])(
  '%s imports no engine',
  (entry) => {
    const { code, inputs } = enginesBundle(entry);
    expect(/\b(?:from|import) ?"(?:pixi\.js|three)/.exec(code)?.[0]).toBeUndefined();
    expect(inputs.filter((path) => /node_modules\/(?:@babylonjs|playcanvas)/.test(path))).toEqual([]);
  },
);
