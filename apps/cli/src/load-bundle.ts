import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as bundle from './bundle';
import type * as dropIns from './drop-ins';
import type * as tools from './tools';

/** The scripts that are built with bytecode. */
interface Scripts {
  bundle: typeof bundle;
  'drop-ins': typeof dropIns;
}

export type ScriptName = keyof Scripts;

/** V8 itself checks only its own version, which different builds of Node can share. */
export function bytecodeFile(name: ScriptName): string {
  return `${name}.${process.version}-${process.platform}-${process.arch}.bytecode`;
}

/**
 * Loads a script as `require` would, but with the bytecode that the build saved: compiling the compiler takes longer
 * than checking a small shader. Any other Node compiles it as usual.
 */
export function runScript<Name extends ScriptName>(
  directory: string,
  name: Name,
): { script: Script; exports: Scripts[Name] } {
  const filename = join(directory, `${name}.js`);
  const bytecode = join(directory, bytecodeFile(name));
  const source = `(function (module, require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, {
    filename,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  // The script fills it.
  const module = { exports: {} as Scripts[Name] };
  script.runInThisContext()(module, createRequire(filename), directory);
  return { script, exports: module.exports };
}

/** Node maps the stack only of what it loads itself, so `--enable-source-maps` goes without the bytecode. */
export function loadScript<Name extends ScriptName>(directory: string, name: Name): Scripts[Name] {
  const filename = join(directory, `${name}.js`);
  return process.sourceMapsEnabled ? createRequire(filename)(filename) : runScript(directory, name).exports;
}

export function loadTools(directory: string): typeof tools {
  const filename = join(directory, 'tools.js');
  return createRequire(filename)(filename);
}
