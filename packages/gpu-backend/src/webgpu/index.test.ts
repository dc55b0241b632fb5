import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');

it('pulls in none of the compiler, from its source or as it is built', () => {
  for (const conditions of [['@tepui/source'], []]) {
    const { metafile, outputFiles } = buildSync({
      stdin: { contents: "export * from '@tepui/gpu-backend/webgpu';", resolveDir: import.meta.dirname },
      conditions,
      bundle: true,
      minify: true,
      // A page that loads modules one by one gets all that they import.
      treeShaking: false,
      ignoreAnnotations: true,
      format: 'esm',
      write: false,
      metafile: true,
    });
    expect(
      Object.keys(metafile.inputs).filter((path) => !/stdin|gpu-backend\/(src\/webgpu|dist)\//.test(path)),
    ).toEqual([]);
    expect(outputFiles[0].contents.length).toBeLessThan(10000);
  }
});

// A browser test draws with that file.
it('is documented with the example as it stands', () =>
  expect(read('docs/webgl-to-webgpu.md')).toContain(read('examples/webgl-to-webgpu/draw-call.js')));
