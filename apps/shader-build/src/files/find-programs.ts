import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, posix, resolve } from 'node:path';
import type { Stage } from '@tepui/compiler';
import { InputError, reasonOf } from './input-error';
import { portablePath, readText, STANDARD_INPUT, type TextFile } from './read';
import { type FileFormat, readFileName, STAGES, stageOfWord, stageWordInSource } from './stage';

export interface ShaderFile extends TextFile {
  stage: Stage;
  /** Takes the place of the program's. */
  prelude?: string;
}

export type ProgramInput =
  { format: Exclude<FileFormat, 'binary'>; files: ShaderFile[] } | { format: 'binary'; path: string };

export interface FoundProgram {
  /** What its outputs are named after, with the folders below the directory that was searched. */
  name: string;
  input: ProgramInput;
}

export interface Search {
  /** Overrides the stage of the files that are named one by one. */
  stage?: Stage;
  /** A directory that is not searched, because outputs go there. */
  skip?: string;
  /** Told of each directory that is read. */
  onDirectory?: (path: string) => void;
  /** Told of each input that cannot be used. The search goes on. */
  onError: (error: InputError) => void;
}

export function pathsOf(input: ProgramInput): string[] {
  return input.format === 'binary' ? [input.path] : input.files.map(({ path }) => path);
}

export function stageOfFile({ path, source }: TextFile): Stage | undefined {
  const word = stageWordInSource(source);
  if (word === undefined) return readFileName(basename(path))?.stage;
  const stage = stageOfWord(word);
  if (!stage)
    throw new InputError(`'${path}' has '#pragma shader_stage(${word})', but the stages are ${STAGES.join(', ')}`);
  return stage;
}

export function readShader(path: string, givenStage?: Stage): ShaderFile {
  const file = readText(path);
  const stage = givenStage ?? stageOfFile(file);
  if (stage) return { ...file, stage };
  throw new InputError(
    `cannot tell the stage of '${file.path}': end its name in .vert, .frag, .comp, .geom, .tesc or .tese, ` +
      "add '#pragma shader_stage(fragment)' to it, or pass '--stage fragment'",
  );
}

/** Gathers files into programs: those in one directory that share a base name belong together. */
class Grouping {
  readonly programs = new Map<string, FoundProgram>();

  addBinary(path: string, name: string): void {
    this.programs.set(path, { name, input: { format: 'binary', path } });
  }

  addShader(file: ShaderFile, folder: string): void {
    const fileName = file.path === STANDARD_INPUT ? 'stdin' : basename(file.path);
    const { base, format } = readFileName(fileName) ?? { base: parse(fileName).name, format: 'glsl' };
    const isArb = format === 'arb' || file.source.startsWith('!!ARB');
    // An ARB program is whole by itself, and a compute shader never links with the other stages.
    const key = isArb ? file.path : JSON.stringify([dirname(file.path), base, file.stage === 'compute']);
    const { input } = this.programs.get(key) ?? {};
    if (input && input.format !== 'binary') {
      if (input.files.every(({ path }) => path !== file.path)) input.files.push(file);
      input.files.sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
      return;
    }
    const name = base ? posix.join(folder, base) : folder || basename(resolve(dirname(file.path)));
    this.programs.set(key, { name, input: { format: isArb ? 'arb' : 'glsl', files: [file] } });
  }
}

function attempt(search: Search, action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    search.onError(error);
  }
}

function listDirectory(path: string): { name: string; isDirectory: boolean }[] {
  try {
    const entries = readdirSync(path, { withFileTypes: true });
    const listed = entries.map((entry) => ({ name: entry.name, isDirectory: entry.isDirectory() }));
    return listed.filter(({ name }) => !name.startsWith('.')).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    throw new InputError(`cannot read '${path}': ${reasonOf(error)}`);
  }
}

/** Takes the sources that have a stage. The others are there to be included, and binaries are outputs. */
function searchDirectory(grouping: Grouping, directory: string, folder: string, search: Search): void {
  search.onDirectory?.(directory);
  for (const { name, isDirectory } of listDirectory(directory)) {
    const path = join(directory, name);
    attempt(search, () => {
      if (isDirectory) {
        if (name !== 'node_modules' && !(search.skip && resolve(path) === resolve(search.skip)))
          searchDirectory(grouping, path, posix.join(folder, name), search);
        return;
      }
      if ((readFileName(name)?.format ?? 'binary') === 'binary') return;
      const file = readText(path);
      const stage = stageOfFile(file);
      if (stage) grouping.addShader({ ...file, stage }, folder);
    });
  }
}

function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it as a file will say what is wrong.
    return false;
  }
}

/** The programs among files, directories and `-`, which is standard input. */
export function findPrograms(inputs: readonly string[], search: Search): FoundProgram[] {
  const grouping = new Grouping();
  for (const input of inputs) {
    attempt(search, () => {
      const fileName = readFileName(basename(input));
      if (input === '-') grouping.addShader(readShader(STANDARD_INPUT, search.stage), '');
      else if (isDirectory(input)) searchDirectory(grouping, input, '', search);
      else if (fileName?.format === 'binary') grouping.addBinary(portablePath(input), fileName.base);
      else grouping.addShader(readShader(input, search.stage), '');
    });
  }
  return [...grouping.programs.values()];
}

/** The files beside a shader that make a program with it, itself included. */
export function findSiblings(shader: ShaderFile): ShaderFile[] {
  const own = readFileName(basename(shader.path));
  const files = [shader];
  if (own?.format !== 'glsl' || shader.stage === 'compute') return files;
  const directory = dirname(shader.path);
  for (const { name } of listDirectory(directory)) {
    const { format, base, stage } = readFileName(name) ?? {};
    if (format === 'glsl' && base === own.base && stage && stage !== shader.stage && stage !== 'compute')
      files.push(readShader(join(directory, name)));
  }
  return files.sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
}
