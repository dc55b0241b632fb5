import { existsSync } from 'node:fs';
import { basename, dirname, join, parse, posix, resolve } from 'node:path';
import type { Stage } from '@tepui/compiler';
import { STAGE_INFO } from '@tepui/compiler';
import { readHost, withoutOutputs } from '../hosts/choose-hosts';
import { hostKindOf } from '../hosts/host-kinds';
import type { HostedProgram } from '../hosts/hosted-program';
import { noteDirectory, noteFile } from './footprint';
import { InputError } from './input-error';
import { isInside, realPathOf } from './links';
import { isDirectory, listDirectory } from './list';
import { portablePath, type Reading, readSource, STANDARD_INPUT, type TextFile } from './read';
import {
  asShader,
  baseNameOf,
  type GivenStage,
  hasMain,
  inPipelineOrder,
  isAssembly,
  type ShaderFile,
  splitByPrimitives,
  stageOfFile,
  statedStageOf,
} from './shader-file';
import { type FileFormat, readFileName } from './stage';

export type ProgramInput =
  | { format: Exclude<FileFormat, 'binary'>; files: ShaderFile[] }
  | { format: 'hosted'; files: ShaderFile[]; program: HostedProgram }
  | { format: 'binary'; path: string };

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

/** Something that a search passes over, though it may well be a shader or hold some. */
export interface Skipped {
  path: string;
  kind: 'no-stage' | 'linked-directory' | 'unread-host';
  /** Where the kind does not say it all. */
  reason?: string;
}

export interface Search extends GivenStage {
  reading: Reading;
  /** A directory that is not searched, because outputs go there. */
  skip?: string;
  /** Tells whether an input that is no file is a pattern. */
  readPattern?: (input: string) => Pattern | undefined;
  onSkipped?: (skipped: Skipped) => void;
  /** If given, scripts, components and pages are searched too, and those that may hold shaders are put here. */
  hosts?: TextFile[];
  /** Whether each file that has no stage and no `main` is a program too. */
  findsLibraries?: boolean;
  /** Told how many of a host's shaders have no text that can be known. */
  onUnknown?: (count: number) => void;
  /** Told of each input that cannot be used. The search goes on. */
  onError: (error: InputError) => void;
}

export function pathsOf(input: ProgramInput): string[] {
  return input.format === 'binary' ? [input.path] : input.files.map(({ path }) => path);
}

/** Only stages of one pipeline link. */
function programKey(path: string, stage: Stage | undefined): string {
  return JSON.stringify([dirname(path), baseNameOf(path), stage ? STAGE_INFO[stage].pipeline : 'graphics']);
}

function splitProgram({ name, input }: FoundProgram): FoundProgram[] {
  if (input.format !== 'glsl') return [{ name, input }];
  return splitByPrimitives(input.files).map((files, i) => ({
    name: i === 0 ? name : `${name}.mesh`,
    input: { ...input, files },
  }));
}

/** Gathers files into programs: those in one directory that share a base name belong together. */
class Grouping {
  private readonly programs = new Map<string, FoundProgram>();
  /** Programs that lack a file which could not be used. Building the rest of one would replace good outputs. */
  private readonly spoiled = new Set<string>();

  /** Files whose stage only a host's entry point gives, such as `mainImage`. They may be there to be included. */
  readonly doubtful: [file: ShaderFile, folder: string][] = [];
  /** The base names of all that is included. */
  readonly included = new Set<string>();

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

  /** Says whether the file is taken as a library. */
  addLibrary(file: TextFile, library: ShaderFile['library']): boolean {
    if (!this.search.findsLibraries || stageOfFile(file) || hasMain(file.source)) return false;
    const files = [{ ...file, stage: 'fragment' as const, library }];
    this.programs.set(file.path, { name: baseNameOf(file.path), input: { format: 'glsl', files } });
    return true;
  }

  addNamed(file: TextFile): void {
    if (this.search.stage || !this.addLibrary(file, 'named')) this.addShader(asShader(file, this.search), '');
  }

  addHost(path: string, isNamed: boolean): void {
    const host = readHost(path, this.search.reading, isNamed);
    if (host) this.search.hosts?.push(host);
  }

  finish(): FoundProgram[] {
    for (const [file, folder] of this.doubtful) {
      const { input } = this.programs.get(programKey(file.path, file.stage)) ?? {};
      const isTaken = input?.format === 'glsl' && input.files.some(({ stage }) => stage === file.stage);
      if (!isTaken && !this.included.has(parse(file.path).name)) this.addShader(file, folder);
    }
    return [...this.programs].filter(([key]) => !this.spoiled.has(key)).flatMap(([, program]) => splitProgram(program));
  }
}

export const INCLUDED_NAME = /(?:#[ \t]*include[ \t]*|\brequire\()["'<]?([^"'>)\n;]{1,1024})/g;

function searchFile(grouping: Grouping, path: string, folder: string): void {
  const { reading, onSkipped } = grouping.search;
  const file = readSource(path, reading);
  const stage = stageOfFile(file);
  for (const [, name] of file.source.matchAll(INCLUDED_NAME)) grouping.included.add(parse(name).name);
  if (stage && !statedStageOf(file)) grouping.doubtful.push([{ ...file, stage }, folder]);
  else if (stage) grouping.addShader({ ...file, stage }, folder);
  else if (hasMain(file.source)) onSkipped?.({ path: file.path, kind: 'no-stage' });
  else grouping.addLibrary(file, 'met');
}

/** The files that a search has met, by their paths below its root. */
interface Met {
  hosts: string[];
  shaders: string[];
}

/** Takes the sources that have a stage. The others are there to be included, and binaries are outputs. */
function searchDirectory(grouping: Grouping, root: string, folder: string, met: Met, pattern?: Pattern): void {
  const { reading, skip, onSkipped, hosts } = grouping.search;
  const directory = join(root, folder);
  noteDirectory(reading.footprint, directory);
  for (const { name, kind } of listDirectory(directory, hosts !== undefined)) {
    const path = join(directory, name);
    const below = posix.join(folder, name);
    const isWanted = (file: string): boolean => pattern?.matches(file) ?? true;
    if (skip && resolve(path) === resolve(skip)) continue;
    grouping.attempt(path, () => {
      if (kind === 'directory') searchDirectory(grouping, root, below, met, pattern);
      else if (kind === 'host') {
        if (isWanted(below)) met.hosts.push(below);
      } else if (kind === 'file') {
        met.shaders.push(below);
        if (isWanted(below)) searchFile(grouping, path, folder);
      } else if (!isInside(realPathOf(path), realPathOf(root))) {
        // Such a link can lead to a whole disk, so it only gets a glance.
        if (listDirectory(path).some((entry) => readFileName(entry.name)?.stage && isWanted(`${below}/${entry.name}`)))
          onSkipped?.({ path: portablePath(path), kind });
      }
    });
  }
}

function searchTree(grouping: Grouping, root: string, pattern?: Pattern): void {
  const met: Met = { hosts: [], shaders: [] };
  searchDirectory(grouping, root, '', met, pattern);
  for (const path of withoutOutputs(met.hosts, met.shaders).map((below) => join(root, below)))
    grouping.attempt(path, () => grouping.addHost(path, false));
}

function isNamedHost(input: string, { hosts, stage }: Search): boolean {
  return hosts !== undefined && stage === undefined && hostKindOf(input) !== undefined && !isDirectory(input);
}

/** What to say if the inputs have no shaders. A hook that checks each changed script names many that have none. */
export function noShadersError(inputs: readonly string[], search: Search): InputError | undefined {
  if (inputs.every((input) => isNamedHost(input, search))) return undefined;
  const inScripts = search.hosts ? ', and no script or page holds one' : '';
  return new InputError(
    `there are no shaders in '${inputs.join("', '")}': none has a name such as a.vert or a.frag.glsl${inScripts}`,
  );
}

/** The programs among files, directories and `-`, which is standard input. */
export function findPrograms(inputs: readonly string[], search: Search): FoundProgram[] {
  const grouping = new Grouping(search);
  for (const input of inputs) {
    grouping.attempt(input, () => {
      const fileName = readFileName(basename(input));
      noteFile(search.reading.footprint, input);
      const pattern = existsSync(input) ? undefined : search.readPattern?.(input);
      if (pattern || isDirectory(input)) searchTree(grouping, pattern?.directory ?? input, pattern);
      else if (isNamedHost(input, search)) grouping.addHost(input, true);
      else if (fileName?.format === 'binary') grouping.addBinary(portablePath(input), fileName.base);
      else grouping.addNamed(readSource(input === '-' ? STANDARD_INPUT : input, search.reading));
    });
  }
  const programs = grouping.finish();
  const error = programs.length === 0 && !grouping.hasFailed && !search.hosts?.length && noShadersError(inputs, search);
  if (error) search.onError(error);
  return programs;
}

/** All the inputs as one program, which is named after its last stage. There is none if any cannot be used. */
export function findOneProgram(inputs: readonly string[], search: Search): FoundProgram[] {
  const errors: InputError[] = [];
  const found = findPrograms(inputs, {
    ...search,
    hosts: undefined,
    findsLibraries: false,
    onError: (error) => errors.push(error),
  });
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
