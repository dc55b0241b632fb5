import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

export type Entry = '@tepui/compiler' | '@tepui/compiler/webgl';

export interface Bundle {
  code: string;
  gzippedBytes: number;
  /** The files that gave it code. */
  inputs: string[];
}

/** What a page that compiles to WGSL downloads. */
export function browserBundle(entry: Entry): Bundle {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: `export { compile, emitWgsl, link } from '${entry}';`, resolveDir: import.meta.dirname },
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
