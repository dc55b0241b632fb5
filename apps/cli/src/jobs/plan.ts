import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import {
  type FoundProgram,
  findOneProgram,
  findPrograms,
  type ProgramInput,
  pathsOf,
  type Search,
  type Skipped,
} from '@tepui/shader-build/files/find-programs';
import { type Footprint, noteFile } from '@tepui/shader-build/files/footprint';
import { InputError } from '@tepui/shader-build/files/input-error';
import { hostKindOf } from '@tepui/shader-build/hosts/host-kinds';
import { permute } from '../config/permutations';
import type { Config, ConfiguredProgram } from '../config/schema';
import type { Flags } from '../flags';
import type { Report } from '../report';
import type { Job } from './job';
import { settingsOf } from './job-settings';

export const DEFAULT_CONFIG = 'tepui.config.json';

export interface Plan {
  jobs: Job[];
  skipped: Skipped[];
  /** How many shaders in host files have no text that can be known. */
  unknown: number;
  config: Config;
  configPath: string | undefined;
}

/** The files that a plan is known to read before any include is looked for. */
export function inputsOf({ jobs, configPath }: Plan): Set<string> {
  const paths = jobs.flatMap(({ input, includes }) => [...pathsOf(input), includes.preludePath]);
  return new Set([...paths, configPath].filter((path) => path !== undefined));
}

async function programsOf({ name, files }: ConfiguredProgram, flags: Flags, given: Search): Promise<FoundProgram[]> {
  if (name !== undefined || flags.link)
    return findOneProgram(files, given).map((program) => ({ ...program, name: name ?? program.name }));
  const search = { ...given, hosts: given.hosts && [] };
  const found = findPrograms(files, search);
  if (!search.hosts?.length) return found;
  const { withHostPrograms } = await import('@tepui/shader-build/hosts/host-programs');
  return withHostPrograms(found, search.hosts, files, search);
}

function isLibrary(input: ProgramInput): boolean {
  return input.format === 'glsl' && input.files[0].library !== undefined;
}

async function jobsOf(entry: ConfiguredProgram, config: Config, flags: Flags, search: Search): Promise<Job[]> {
  const { settings, emit, includes } = settingsOf(entry, config, flags, search.reading);
  const common: Omit<Job, 'name' | 'input' | 'settings'> = {
    emit,
    includes,
    isPermutation: entry.permutations !== undefined,
    isWatched: search.reading.footprint !== undefined,
    warningsAreErrors: flags.W === 'error',
    showsAbsolutePaths: entry.files.some((path) => isAbsolute(path)),
  };
  const fallbackStage = settings.exports ? 'fragment' : search.fallbackStage;
  const permutations = permute(entry.permutations ?? {}, Object.fromEntries(flags.define ?? []));
  return (await programsOf(entry, flags, { ...search, fallbackStage })).flatMap(({ name, input }) =>
    permutations.map(({ suffix, defines }) => ({
      ...common,
      name: name + suffix,
      input,
      settings: {
        ...settings,
        ...(isLibrary(input) && { exports: true }),
        defines: { ...settings.defines, ...defines },
      },
    })),
  );
}

/** `mesh.vert lit.frag` looks like one program, and is two. */
function warnIfApart(inputs: readonly string[], jobs: readonly Job[], flags: Flags, report: Report): void {
  if (inputs.some(hostKindOf) || jobs.some(({ input }) => isLibrary(input))) return;
  if (flags.link !== undefined || flags.separable || jobs.length < 2 || jobs.length !== inputs.length) return;
  const stages = jobs.flatMap(({ input }) => (input.format === 'glsl' ? input.files.map(({ stage }) => stage) : []));
  if (stages.length !== jobs.length || new Set(stages).size !== stages.length || stages.includes('compute')) return;
  const message = `'${inputs.join("' and '")}' do not share a directory and a base name, so they are not linked together`;
  const notes = [{ message: "add '--link' to make them one program, or '--separable' to keep them apart" }];
  report.add([{ severity: 'warning', code: 'not-linked', message, notes }]);
}

function findConfig({ config }: Flags): string | undefined {
  if (config === undefined) return existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined;
  return config === false ? undefined : config;
}

/** The jobs of the named inputs or, where there are none, of the config file. An unusable input does not stop the rest. */
export async function planJobs(
  inputs: string[],
  flags: Flags,
  report: Report,
  footprint?: Footprint,
  withHosts = false,
): Promise<Plan> {
  if (footprint) footprint.withHosts = withHosts;
  const configPath = findConfig(flags);
  if (flags.config !== false) noteFile(footprint, configPath ?? DEFAULT_CONFIG);
  const config: Config = configPath ? (await import('../config/load')).loadConfig(configPath) : {};
  const entries = inputs.length > 0 ? [{ files: inputs }] : (config.programs ?? []);
  if (entries.length === 0)
    throw new InputError(
      `name some shader files or directories, or list 'programs' in ${configPath ?? DEFAULT_CONFIG}`,
    );

  const mayHavePatterns = entries.some(({ files }) => files.some((path) => /[*?{[]/.test(path)));
  const skipped: Skipped[] = [];
  let unknown = 0;
  const search: Search = {
    reading: { footprint },
    readPattern: mayHavePatterns ? (await import('./pattern')).readPattern : undefined,
    stage: flags.stage,
    fallbackStage: flags.fallbackStage,
    findsLibraries: flags.findsLibraries,
    skip: flags.outDir ?? config.outDir ?? flags.fallbackOutDir,
    hosts: withHosts ? [] : undefined,
    onUnknown(count): void {
      unknown += count;
    },
    onSkipped: (each) => skipped.push(each),
    onError: (error) => report.add([error.toDiagnostic()]),
  };
  let jobs: Job[] = [];
  for (const entry of entries) {
    try {
      jobs = jobs.concat(await jobsOf(entry, config, flags, search));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      search.onError(error);
    }
  }
  warnIfApart(inputs, jobs, flags, report);
  return { jobs, skipped, unknown, config, configPath };
}
