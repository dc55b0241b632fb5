/** Where glslify looks for a module: as Node does, but with shaders' extensions and the `glslify` field of a package. */
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { type Footprint, noteFile } from './footprint';
import { readManifest } from './manifest';
import { placesInPackages } from './packages';

const ASKER = '<glslify>';
const EXTENSIONS = 'glsl vert frag geom vs fs gs vsh fsh gsh vshader fshader gshader'.split(' ');

/** Stands for the including file when it asks for a module. */
export function moduleAsker(path: string): string {
  return ASKER + path;
}

/** The file that asks for a module, if `from` is not a plain includer. */
export function requirerOf(from: string): string | undefined {
  return from.startsWith(ASKER) ? from.slice(ASKER.length) : undefined;
}

function spellingsOf(path: string): string[] {
  return [path, ...EXTENSIONS.map((extension) => `${path}.${extension}`)];
}

function mainOf(folder: string): string | undefined {
  const { glslify, main } = readManifest(folder);
  return [glslify, main].filter((field) => typeof field === 'string').find((field) => !/\.[cm]?js$/.test(field));
}

/** `from` is the requiring file, and `start` is where the search for packages starts. */
export function* moduleCandidates(name: string, from: string, start: string, footprint?: Footprint): Generator<string> {
  const isPath = /^\.\.?(?:\/|$)/.test(name) || isAbsolute(name);
  for (const place of isPath ? [resolve(dirname(from), name)] : placesInPackages(name, start)) {
    // One missing folder is enough to wait for.
    if (!existsSync(dirname(place))) {
      yield* [place, `${place}.glsl`];
      continue;
    }
    yield* spellingsOf(place);
    noteFile(footprint, join(place, 'package.json'));
    const main = mainOf(place);
    if (main) yield* [...spellingsOf(join(place, main)), ...spellingsOf(join(place, main, 'index')).slice(1)];
    yield* spellingsOf(join(place, 'index')).slice(1);
  }
}
