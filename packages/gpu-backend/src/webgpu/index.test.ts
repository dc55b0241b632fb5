import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import * as entry from './index';

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');

function bundle(names, conditions, options) {
  const stdin = { contents: `export ${names} from '@tepui/gpu-backend/webgpu';`, resolveDir: import.meta.dirname };
  return buildSync({
    stdin,
    conditions,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
    ...options,
  });
}

describe.each([
  ['its source', ['@tepui/source']],
  ['its build', []],
])('from %s', (_, conditions) => {
  it('pulls in none of the compiler', () => {
    // A page that loads modules one by one gets all that they import.
    const { metafile } = bundle('*', conditions, { treeShaking: false, ignoreAnnotations: true });
    expect(
      Object.keys(metafile.inputs).filter((path) => !/stdin|gpu-backend\/(src\/webgpu|dist)\//.test(path)),
    ).toEqual([]);
  });

  it('leaves createProgram out of a page that uses only the helpers', () => {
    const helpers = Object.keys(entry).filter((name) => name !== 'createProgram');
    const [{ text }] = bundle(`{ ${helpers} }`, conditions, { logLevel: 'error' }).outputFiles;
    expect(text).not.toMatch(/device|WeakMap|line-loop/);
    expect(text.length).toBeLessThan(10000);
  });
});

// A browser test draws with that file.
it('is documented with the example as it stands', () =>
  expect(read('docs/webgl-to-webgpu.md')).toContain(read('examples/webgl-to-webgpu/draw-call.js')));
