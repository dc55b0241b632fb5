import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

export type Entry = '@tepui/compiler' | '@tepui/compiler/webgl';

/** A page that uses an adapter has its engine already. */
const ENGINES = ['pixi.js', 'three'];

export interface Bundle {
  code: string;
  gzippedBytes: number;
  /** The files that gave it code. */
  inputs: string[];
}

function bundleOf(contents: string): Bundle {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    external: ENGINES,
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    // Only to quiet a warning about the empty imports that code splitting leaves.
    logLevel: 'error',
    write: false,
    metafile: true,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return {
    code: outputFiles[0].text,
    gzippedBytes: gzipSync(outputFiles[0].contents, { level: 9 }).length,
    inputs: inputs.filter(([, input]) => input.bytesInOutput > 0).map(([path]) => path),
  };
}

/** What a page that compiles to WGSL downloads. */
export function browserBundle(entry: Entry): Bundle {
  return bundleOf(`export { compile, emitWgsl, link } from '${entry}';`);
}

/** What an entry of `@tepui/engines` adds to a page, with the compiler. */
export function enginesBundle(entry: `@tepui/engines${string}`): Bundle {
  return bundleOf(`export * from '${entry}';`);
}
