import { basename, dirname, join } from 'node:path';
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

function namesIn(directory: string, { buffers }: Reading): Set<string> {
  const saved = listDirectory(directory).flatMap(({ name, kind }) => (kind === 'file' ? name : []));
  const open = [...(buffers?.paths ?? [])].filter((path) => dirname(path) === directory && mayHoldShader(path));
  return new Set([...saved, ...open.map((path) => basename(path))]);
}

/** The files beside a shader that make a program with it, itself included. */
export function findSiblings(shader: ShaderFile, reading: Reading): ShaderFile[] {
  const files = [shader];
  if (STAGE_INFO[shader.stage].pipeline === 'compute') return files;
  const [directory, ownName, base] = [dirname(shader.path), basename(shader.path), baseNameOf(shader.path)];
  noteDirectory(reading.footprint, directory);
  // Most bundlers can watch for a file of a known name, but not a directory without all that is below it.
  for (const name of likelySiblingNames(ownName, shader.stage)) noteFile(reading.footprint, join(directory, name));
  for (const name of namesIn(directory, reading)) {
    if (name === ownName || baseNameOf(name) !== base) continue;
    const file = readSource(join(directory, name), reading, shader.path);
    const stage = stageOfFile(file);
    if (stage && stage !== shader.stage && canLinkStages(stage, shader.stage) && !isAssembly(file))
      files.push({ ...file, stage });
  }
  return splitByPrimitives(inPipelineOrder(files))[0];
}
