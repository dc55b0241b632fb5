import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { IncludeResolver } from '@tepui/compiler';
import type { Options } from './options';

type Chunks = NonNullable<Options['chunks']>;

/** A bracketed bare word is an engine's chunk. Anything with a dot or a slash is a file. */
export function isChunk(name: string, system: boolean): boolean {
  return system && /^\w+$/.test(name);
}

/** The chunks that the options give, or else those of the three.js that the shader's own project would import. */
export async function findChunks({ chunks }: Options, shaderPath: string): Promise<Chunks> {
  if (chunks) return chunks;
  let path: string;
  try {
    path = createRequire(resolve(shaderPath)).resolve('three/src/renderers/shaders/ShaderChunk.js');
  } catch {
    return {};
  }
  return (await import(pathToFileURL(path).href)).ShaderChunk;
}

export function withChunks(files: IncludeResolver, chunks: Chunks): IncludeResolver {
  return (name, from, system) =>
    isChunk(name, system) && Object.hasOwn(chunks, name)
      ? { path: `<${name}>`, source: chunks[name] }
      : files(name, from, system);
}
