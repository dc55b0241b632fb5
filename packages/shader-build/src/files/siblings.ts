import { basename, dirname, join } from 'node:path';
import { appendTo } from '@tepui/base';
import { canLinkStages, STAGE_INFO } from '@tepui/compiler';
import { noteDirectory, noteFile } from './footprint';
import { listDirectory } from './list';
import { type Reading, readSource } from './read';
import {
  baseNameOf,
  inPipelineOrder,
  isAssembly,
  type ShaderFile,
  splitByPrimitives,
  stageOfFile,
} from './shader-file';
import { likelySiblingNames, mayHoldShader } from './stage';

/** The names of the files in a directory that may be shaders, by what those of one program have in common. */
export type Listing = ReadonlyMap<string, readonly string[]>;

export function listShaders(directory: string): Listing {
  const listing = new Map<string, string[]>();
  for (const { name, kind } of listDirectory(directory)) if (kind === 'file') appendTo(listing, baseNameOf(name), name);
  return listing;
}

function openIn(directory: string, base: string, { buffers }: Reading): string[] {
  const open = [...(buffers?.paths ?? [])].filter((path) => dirname(path) === directory && mayHoldShader(path));
  return open.map((path) => basename(path)).filter((name) => baseNameOf(name) === base);
}

/** The files beside a shader that make a program with it, itself included. Whoever asks about many can keep the listings. */
export function findSiblings(shader: ShaderFile, reading: Reading, list = listShaders): ShaderFile[] {
  const files = [shader];
  if (STAGE_INFO[shader.stage].pipeline === 'compute') return files;
  const [directory, ownName, base] = [dirname(shader.path), basename(shader.path), baseNameOf(shader.path)];
  noteDirectory(reading.footprint, directory);
  // Most bundlers can watch for a file of a known name, but not a directory without all that is below it.
  for (const name of likelySiblingNames(ownName, shader.stage)) noteFile(reading.footprint, join(directory, name));
  for (const name of new Set([...(list(directory).get(base) ?? []), ...openIn(directory, base, reading)])) {
    if (name === ownName) continue;
    const file = readSource(join(directory, name), reading, shader.path);
    const stage = stageOfFile(file);
    if (stage && stage !== shader.stage && canLinkStages(stage, shader.stage) && !isAssembly(file))
      files.push({ ...file, stage });
  }
  return splitByPrimitives(inPipelineOrder(files))[0];
}
