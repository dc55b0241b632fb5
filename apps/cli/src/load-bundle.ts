import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as bundle from './bundle';
import type * as tools from './tools';

/** V8 itself checks only its own version, which different builds of Node can share. */
export const BYTECODE_FILE = `bundle.${process.version}-${process.platform}-${process.arch}.bytecode`;

/**
 * Loads the bundle as `require` would, but with the bytecode that the build saved: compiling the compiler takes longer
 * than checking a small shader. Any other Node compiles it as usual.
 */
export function runBundle(directory: string): { script: Script; exports: typeof bundle } {
  const filename = join(directory, 'bundle.js');
  const bytecode = join(directory, BYTECODE_FILE);
  const source = `(function (module, require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, {
    filename,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  // The script fills it.
  const module = { exports: {} as typeof bundle };
  script.runInThisContext()(module, createRequire(filename), directory);
  return { script, exports: module.exports };
}

/** Node maps the stack only of what it loads itself, so `--enable-source-maps` goes without the bytecode. */
export function loadBundle(directory: string): typeof bundle {
  const filename = join(directory, 'bundle.js');
  return process.sourceMapsEnabled ? createRequire(filename)(filename) : runBundle(directory).exports;
}

export function loadTools(directory: string): typeof tools {
  const filename = join(directory, 'tools.js');
  return createRequire(filename)(filename);
}
