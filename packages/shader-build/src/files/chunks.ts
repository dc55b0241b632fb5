import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { didYouMean } from '@tepui/base';
import type { EngineName } from '@tepui/engines';
import { engineDirectory } from './installed-engines';
import { type Reading, readSource } from './read';

/** The sources of an engine's `#include <chunk>` lines by name, or `three` for those of the project's three.js. */
export type Chunks = Readonly<Record<string, string>> | 'three';

export interface Chunk {
  source: string;
  /** Where it was read from, if from anywhere. */
  file?: string;
}

/** Where an engine keeps its chunks. Each module holds one as a template literal. */
const CHUNK_FOLDERS: ReadonlyMap<EngineName, [folder: string, ending: string]> = new Map([
  ['three', ['src/renderers/shaders/ShaderChunk', '.glsl.js']],
  ['@babylonjs/core', ['Shaders/ShadersInclude', '.js']],
]);

/** A bracketed bare word is an engine's chunk. Anything with a dot or a slash is a file. */
export function isChunk(name: string, system: boolean): boolean {
  return system && /^\w+$/.test(name);
}

/** Stands for the including file when a dialect asks for one of its engine's chunks. */
export function chunkAsker(engine: EngineName): string {
  return `<${engine}>`;
}

function engineAsking(from: string): EngineName | undefined {
  return [...CHUNK_FOLDERS.keys()].find((engine) => chunkAsker(engine) === from);
}

/** three.js's whole shaders are chunks too, such as `meshbasic_vert`. Both stages are in one module. */
function findWholeShader(folder: string, name: string, reading: Reading): Chunk | undefined {
  const [, base, stage] = /^(\w+)_(vert|frag)$/.exec(name) ?? [];
  const file = join(dirname(folder), 'ShaderLib', `${base}.glsl.js`);
  if (!base || !existsSync(file)) return undefined;
  return { source: readSource(file, reading).source.split('`')[stage === 'vert' ? 1 : 3] ?? '', file };
}

/** `home` is the shader, whose own project says which copy of the engine is meant. Throws why there is none. */
function readChunk(
  engine: EngineName,
  name: string,
  home: string,
  reading: Reading,
  explains: boolean,
): Chunk | undefined {
  const [place, ending] = CHUNK_FOLDERS.get(engine) ?? [];
  const directory = place && engineDirectory(engine, home);
  if (!directory || !ending) {
    if (explains) throw new Error(`the package '${engine}' is not installed, so its chunks are not known`);
    return undefined;
  }
  const folder = join(directory, place);
  const file = join(folder, name + ending);
  if (existsSync(file)) {
    // It is read and not run, as it may lie beside a stranger's shader.
    const { source } = readSource(file, reading);
    return { source: source.slice(source.indexOf('`') + 1, source.lastIndexOf('`')), file };
  }
  const whole = findWholeShader(folder, name, reading);
  if (whole || !explains) return whole;
  const names = (existsSync(folder) ? readdirSync(folder) : []).map((each) => each.split('.')[0]);
  throw new Error([`the installed '${engine}' has no such chunk`, didYouMean(name, names) ?? []].flat().join('; '));
}

/** Whether `from` is a dialect, for which only a chunk will do. */
export function asksForChunk(from: string): boolean {
  return engineAsking(from) !== undefined;
}

/** The user's own chunks come first. A dialect then gets those of its engine, and otherwise `chunks` decides. */
export function findChunk(
  chunks: Chunks | undefined,
  name: string,
  from: string,
  home: string,
  reading: Reading,
): Chunk | undefined {
  if (typeof chunks === 'object' && Object.hasOwn(chunks, name)) return { source: chunks[name] };
  const asking = engineAsking(from);
  const engine = asking ?? (chunks === 'three' ? chunks : undefined);
  return engine && isChunk(name, true) ? readChunk(engine, name, home, reading, asking !== undefined) : undefined;
}
