import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { placesInPackages } from './packages';
import { type Reading, readSource } from './read';

/** The sources of an engine's `#include <chunk>` lines by name, or `three` for those of the project's three.js. */
export type Chunks = Readonly<Record<string, string>> | 'three';

export interface Chunk {
  source: string;
  /** Where it was read from, if from anywhere. */
  file?: string;
}

/** A bracketed bare word is an engine's chunk. Anything with a dot or a slash is a file. */
export function isChunk(name: string, system: boolean): boolean {
  return system && /^\w+$/.test(name);
}

/** `from` is the shader, whose own project says which three.js is meant. */
export function findChunk(chunks: Chunks, name: string, from: string, reading: Reading): Chunk | undefined {
  if (chunks !== 'three') return Object.hasOwn(chunks, name) ? { source: chunks[name] } : undefined;
  const file = placesInPackages(`three/src/renderers/shaders/ShaderChunk/${name}.glsl.js`, resolve(from)).find(
    existsSync,
  );
  if (file === undefined) return undefined;
  // Each module is one template literal. It is read and not run, as it may lie beside a stranger's shader.
  const { source } = readSource(file, reading);
  return { source: source.slice(source.indexOf('`') + 1, source.lastIndexOf('`')), file };
}
