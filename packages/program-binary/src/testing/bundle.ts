import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Bundles a script, whose imports are relative to `src`, to run in another process or in a page. */
export async function bundle(contents, platform) {
  const stdin = { contents, resolveDir: fileURLToPath(new URL('..', import.meta.url)) };
  const format = platform === 'node' ? 'esm' : 'iife';
  const result = await build({
    stdin,
    platform,
    format,
    bundle: true,
    write: false,
    metafile: true,
    conditions: ['@tepui/source'],
  });
  return { code: result.outputFiles[0].text, inputs: Object.keys(result.metafile.inputs) };
}
