/** The language service's host: it finds the programs that a file is part of, on the disk and among the open documents. */
import { dirname, relative, sep } from 'node:path';
import { getOrMake } from '@tepui/base';
import type { FileReader, ProgramSetup, ServiceHost } from '@tepui/language-service';
import { type FoundProgram, findOneProgram, pathsOf, type Search } from '@tepui/shader-build/files/find-programs';
import { type Footprint, noteFile } from '@tepui/shader-build/files/footprint';
import { unlessUnusable } from '@tepui/shader-build/files/input-error';
import { type Buffers, type Reading, readText, type TextFile } from '@tepui/shader-build/files/read';
import { hasMain, isAssembly, stageOfFile, statedStageOf } from '@tepui/shader-build/files/shader-file';
import { findSiblings, type Listing, listShaders } from '@tepui/shader-build/files/siblings';
import { hostKindOf, isMinified, mentionsShaders } from '@tepui/shader-build/hosts/host-kinds';
import { withHostPrograms } from '@tepui/shader-build/hosts/host-programs';
import type { ConfiguredProgram } from '../../../config/schema';
import { type JobSettings, settingsOf } from '../../../jobs/job-settings';
import { readPattern } from '../../../jobs/pattern';
import { setupOf, setupOfFiles } from '../../setups';
import { type Configs, entriesOf, samplePermutations, takesFile } from './configs';
import { RememberedIncludes } from './includes';
import { KeptWhileUnchanged } from './kept-while-unchanged';
import type { Mention } from './mentions';
import { withLints } from './with-lints';

/** What the server knows of the workspace. */
export interface Surroundings {
  readonly configs: Configs;
  readonly open: ReadonlySet<string>;
  mentionsOf(path: string): Mention[];
  /** Whether a mention may mean this file, and not another of its name. */
  mayMean(mention: Mention, path: string): boolean;
  footprint(): Footprint | undefined;
}

function holdsTextOf({ input }: FoundProgram, path: string): boolean {
  if (input.format !== 'hosted') return pathsOf(input).includes(path);
  return input.program.variants.flat().some(({ text }) => text.origins.some((origin) => origin.path === path));
}

export class Projects implements ServiceHost {
  private readonly includes = new RememberedIncludes();
  private readonly listings = new Map<string, Listing>();
  private readonly programs = new KeptWhileUnchanged<Map<string, ProgramSetup>>();

  /** `mostUsers` limits how many of the shaders that include a file, and of the scripts that import one, are read. */
  constructor(
    private readonly around: Surroundings,
    private readonly mostUsers: number,
  ) {}

  refresh(): void {
    this.includes.refresh();
    this.listings.clear();
    this.programs.clear();
  }

  readonly readFile = (path: string): string | undefined => {
    noteFile(this.around.footprint(), path);
    return unlessUnusable(() => readText(path).source);
  };

  readonly programsOf = (path: string, read: FileReader): ProgramSetup[] => {
    const included = new Map<string, ProgramSetup>();
    let users = 0;
    for (const includer of this.includersOf(path)) {
      const programs = this.programsAt(includer, read);
      for (const [key, setup] of programs) included.set(key, setup);
      if (programs.size > 0 && ++users >= this.mostUsers) break;
    }
    // A file that others include is a shader too only if it says so, and is whole.
    const file = { path, source: read(path) ?? '' };
    const isPart =
      users > 0 && !hostKindOf(path) && !(hasMain(file.source) && unlessUnusable(() => statedStageOf(file)));
    return [...new Map([...(isPart ? [] : this.programsAt(path, read)), ...included]).values()];
  };

  readonly programAlone = (
    { shaders: [shader], options }: ProgramSetup,
    read: FileReader,
  ): ProgramSetup | undefined => {
    const file = { path: shader.path, source: read(shader.path) ?? '' };
    if (hostKindOf(file.path) || isAssembly(file)) return undefined;
    const reading = this.readingOf(read);
    const { settings, includes } = this.settingsFor(this.entriesFor(file.path)[0], file.path, reading);
    const prelude = includes.preludePath === file.path ? undefined : settings.prelude;
    const stage = unlessUnusable(() => stageOfFile(file)) ?? shader.stage;
    const include = this.includes.resolver({ ...reading, ...includes }, file.path);
    const exports = settings.exports ?? (options?.library || undefined);
    const setup = setupOfFiles([{ ...file, stage }], { ...settings, prelude, exports }, include);
    return withLints(setup, this.around.configs.of(file.path), read);
  };

  private readingOf(read: FileReader): Reading & { buffers: Buffers } {
    return { buffers: { paths: this.around.open, read }, footprint: this.around.footprint() };
  }

  private entriesFor(path: string): ConfiguredProgram[] {
    return entriesOf(this.around.configs.of(path)?.config ?? {}, path);
  }

  private settingsFor(entry: ConfiguredProgram, path: string, reading: Reading): JobSettings {
    const config = this.around.configs.of(path)?.config ?? {};
    // A prelude that has gone is reported at the config.
    return (
      unlessUnusable(() => settingsOf(entry, config, {}, reading)) ??
      settingsOf({ ...entry, prelude: undefined }, config, {}, reading)
    );
  }

  /** Open files come first, and then the nearest. */
  private *usersOf(path: string, kind: Mention['kind']): Generator<string> {
    const distances = new Map<string, number>();
    const distanceOf = ({ from }: Mention): number =>
      this.around.open.has(from)
        ? -1
        : getOrMake(distances, dirname(from), () => relative(path, dirname(from)).split(sep).length);
    const mentions = this.around.mentionsOf(path).filter((mention) => mention.kind === kind);
    for (const mention of mentions.sort((a, b) => distanceOf(a) - distanceOf(b)))
      if (this.around.mayMean(mention, path)) yield mention.from;
  }

  /** Through any number of other files. */
  private *includersOf(path: string): Generator<string> {
    const chain = new Set([path]);
    const isNew = (user: string): boolean => !chain.has(user) && Boolean(chain.add(user));
    for (const reader of this.includes.readersOf(path)) if (this.around.open.has(reader) && isNew(reader)) yield reader;
    for (const file of chain) for (const user of this.usersOf(file, 'include')) if (isNew(user)) yield user;
  }

  /** The programs that have some of a file's own text in a shader, by keys that tell them apart. */
  private programsAt(path: string, read: FileReader): Map<string, ProgramSetup> {
    const hosts = new Set(hostKindOf(path) ? [path] : []);
    for (const importer of this.usersOf(path, 'import')) if (hosts.add(importer).size > this.mostUsers) break;
    return this.programs.get(JSON.stringify([path, ...hosts]), read, (recorded) => {
      const programs = new Map<string, ProgramSetup>();
      const reading = this.readingOf(recorded);
      const textOf = (each: string): TextFile => ({ path: each, source: recorded(each) ?? '' });
      const scripts = [...hosts]
        .map(textOf)
        .filter(({ path, source }) => mentionsShaders(source) && !isMinified(path, source));
      const search: Search = { reading, readPattern, onError: () => undefined };
      for (const entry of this.entriesFor(path)) {
        const own = unlessUnusable(() => this.filePrograms(textOf(path), entry, search)) ?? [];
        const found = scripts.length > 0 ? withHostPrograms(own, scripts, [path], search) : own;
        const { settings, includes } = this.settingsFor(entry, path, reading);
        for (const [index, { input }] of found.filter((program) => holdsTextOf(program, path)).entries()) {
          const include = this.includes.resolver({ ...reading, ...includes }, pathsOf(input)[0]);
          for (const permutation of samplePermutations(entry)) {
            const defines = { ...settings.defines, ...permutation };
            const key = JSON.stringify([pathsOf(input), input.format === 'hosted' && [path, index], settings, defines]);
            for (const setup of setupOf(input, { ...settings, defines }, include))
              programs.set(key, withLints(setup, this.around.configs.of(path), recorded));
          }
        }
      }
      return programs;
    });
  }

  private filePrograms(file: TextFile, entry: ConfiguredProgram, search: Search): FoundProgram[] {
    if (hostKindOf(file.path) || isAssembly(file)) return [];
    const isLibrary = (entry.exports ?? this.around.configs.of(file.path)?.config.exports) !== undefined;
    const fallbackStage = isLibrary && entry.files.includes(file.path) ? 'fragment' : undefined;
    if (entry.name !== undefined) return findOneProgram(entry.files, { ...search, fallbackStage });
    const stage = stageOfFile(file) ?? fallbackStage;
    if (!stage) return [];
    const shader = { ...file, stage };
    const list = (directory: string): Listing => getOrMake(this.listings, directory, () => listShaders(directory));
    const siblings = unlessUnusable(() => findSiblings(shader, search.reading, list)) ?? [shader];
    const files = siblings.filter(({ path }) => takesFile(entry, path));
    return [{ name: file.path, input: { format: 'glsl', files } }];
  }
}
