import { existsSync, readdirSync, statSync } from 'node:fs';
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

/** Some of the shaders in a directory, chosen by their paths below it. */
export interface Pattern {
  directory: string;
  matches: (path: string) => boolean;
}

export interface Search {
  /** Overrides the stage of the files that are named one by one. */
  stage?: Stage;
  /** For a named file that has no stage, which would otherwise be an error. */
  fallbackStage?: Stage;
  /** A directory that is not searched, because outputs go there. */
  skip?: string;
  /** Tells whether an input that is no file is a pattern. */
  readPattern?: (input: string) => Pattern | undefined;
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

export function readShader(path: string, given: Pick<Search, 'stage' | 'fallbackStage'> = {}): ShaderFile {
  const file = readText(path);
  const stage = given.stage ?? stageOfFile(file) ?? given.fallbackStage;
  if (stage) return { ...file, stage };
  const rename = path === STANDARD_INPUT ? '' : 'end its name in .vert, .frag, .comp, .geom, .tesc or .tese, or ';
  throw new InputError(
    `cannot tell the stage of '${file.path}': ${rename}add '#pragma shader_stage(fragment)' to it, or pass '--stage fragment'`,
  );
}

export function inPipelineOrder(files: readonly ShaderFile[]): ShaderFile[] {
  return files.toSorted((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
}

/** Some engines give GLSL the extensions of ARB assembly. */
function isAssembly({ path, source }: TextFile): boolean {
  return (
    /^\s*!!ARB/.test(source) || (readFileName(basename(path))?.format === 'arb' && !/\bvoid\s+main\b/.test(source))
  );
}

function baseNameOf(path: string): string {
  return path === STANDARD_INPUT ? 'stdin' : (readFileName(basename(path))?.base ?? parse(path).name);
}

/** A compute shader never links with the other stages. */
function programKey(path: string, stage: Stage | undefined): string {
  return JSON.stringify([dirname(path), baseNameOf(path), stage === 'compute']);
}

/** Gathers files into programs: those in one directory that share a base name belong together. */
class Grouping {
  private readonly programs = new Map<string, FoundProgram>();
  /** Programs that lack a file which could not be used. Building the rest of one would replace good outputs. */
  private readonly spoiled = new Set<string>();

  hasFailed = false;

  constructor(readonly search: Search) {}

  /** An input that cannot be used is reported, and stops no other. */
  attempt(path: string, action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const named = readFileName(basename(path));
      if (named) this.spoiled.add(programKey(portablePath(path), named.stage));
      this.hasFailed = true;
      this.search.onError(error);
    }
  }

  addBinary(path: string, name: string): void {
    this.programs.set(path, { name, input: { format: 'binary', path } });
  }

  addShader(file: ShaderFile, folder: string): void {
    const format = isAssembly(file) ? 'arb' : 'glsl';
    // An ARB program is whole by itself.
    const key = format === 'arb' ? file.path : programKey(file.path, file.stage);
    const { input } = this.programs.get(key) ?? {};
    if (input && input.format !== 'binary') {
      if (input.files.every(({ path }) => path !== file.path)) input.files = inPipelineOrder([...input.files, file]);
      return;
    }
    const base = baseNameOf(file.path);
    const name = base ? posix.join(folder, base) : folder || basename(resolve(dirname(file.path)));
    this.programs.set(key, { name, input: { format, files: [file] } });
  }

  finish(): FoundProgram[] {
    return [...this.programs].filter(([key]) => !this.spoiled.has(key)).map(([, program]) => program);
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
function searchDirectory(grouping: Grouping, directory: string, folder: string, pattern?: Pattern): void {
  const { search } = grouping;
  search.onDirectory?.(directory);
  for (const { name, isDirectory } of listDirectory(directory)) {
    const path = join(directory, name);
    grouping.attempt(path, () => {
      if (isDirectory) {
        if (name !== 'node_modules' && !(search.skip && resolve(path) === resolve(search.skip)))
          searchDirectory(grouping, path, posix.join(folder, name), pattern);
        return;
      }
      if (pattern && !pattern.matches(posix.join(folder, name))) return;
      if ((readFileName(name)?.format ?? 'binary') === 'binary') return;
      const file = readText(path);
      const stage = stageOfFile(file);
      if (stage) grouping.addShader({ ...file, stage }, folder);
    });
  }
}

export function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it as a file will say what is wrong.
    return false;
  }
}

/** The programs among files, directories and `-`, which is standard input. */
export function findPrograms(inputs: readonly string[], search: Search): FoundProgram[] {
  const grouping = new Grouping(search);
  for (const input of inputs) {
    grouping.attempt(input, () => {
      const fileName = readFileName(basename(input));
      const pattern = existsSync(input) ? undefined : search.readPattern?.(input);
      if (pattern || isDirectory(input)) searchDirectory(grouping, pattern?.directory ?? input, '', pattern);
      else if (input === '-') grouping.addShader(readShader(STANDARD_INPUT, search), '');
      else if (fileName?.format === 'binary') grouping.addBinary(portablePath(input), fileName.base);
      else grouping.addShader(readShader(input, search), '');
    });
  }
  const programs = grouping.finish();
  if (programs.length > 0 || grouping.hasFailed) return programs;
  const places = inputs.join("', '");
  search.onError(new InputError(`there are no shaders in '${places}': none has a name such as a.vert or a.frag.glsl`));
  return [];
}

/** All the inputs as one program, which is named after its last stage. There is none if any cannot be used. */
export function findOneProgram(inputs: readonly string[], search: Search): FoundProgram[] {
  const errors: InputError[] = [];
  const found = findPrograms(inputs, { ...search, onError: (error) => errors.push(error) });
  errors.forEach(search.onError);
  if (errors.length > 0) return [];
  if (found.length <= 1) return found;
  const files = inPipelineOrder(
    found.flatMap(({ input }) => {
      if (input.format === 'glsl') return input.files;
      throw new InputError(`'${pathsOf(input)[0]}' is a whole program, and cannot be linked with other files`);
    }),
  );
  const last = found.find(({ input }) => pathsOf(input).includes(files[files.length - 1].path)) ?? found[0];
  return [{ name: last.name, input: { format: 'glsl', files } }];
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
  return inPipelineOrder(files);
}
