import { existsSync } from 'node:fs';
import { type FoundProgram, findPrograms, readShader, type Search } from '@tepui/shader-build/files/find-programs';
import { InputError } from '@tepui/shader-build/files/input-error';
import { portablePath, readText } from '@tepui/shader-build/files/read';
import { permute } from '../config/permutations';
import type { Config, ConfiguredProgram } from '../config/schema';
import type { Flags } from '../flags';
import { type Report, Status } from '../report';
import type { Job } from './job';

const DEFAULT_CONFIG = 'tepui.config.json';

/** What a run has depended on, for `--watch`. It fills even when the run fails. */
export interface Footprint {
  files: Set<string>;
  /** Those that were searched for shaders. */
  directories: Set<string>;
  /** Its own outputs, which are no reason to run again. */
  written: Set<string>;
}

export interface Plan {
  jobs: Job[];
  config: Config;
  configPath: string | undefined;
}

export function emptyFootprint(): Footprint {
  return { files: new Set(), directories: new Set(), written: new Set() };
}

function programsOf({ name, files }: ConfiguredProgram, search: Search): FoundProgram[] {
  if (name === undefined) return findPrograms(files, search);
  if (files.length === 1) {
    const found = findPrograms(files, search);
    if (found.length > 1)
      throw new InputError(`'${files[0]}' holds several programs, so they cannot share the name '${name}'`);
    return found.map((program) => ({ ...program, name }));
  }
  return [{ name, input: { format: 'glsl', files: files.map((path) => readShader(path)) } }];
}

/** The command line wins over a program's own settings, and those over the config's. */
function jobsOf(entry: ConfiguredProgram, config: Config, flags: Flags, search: Search, footprint: Footprint): Job[] {
  const preludePath = flags.prelude ?? entry.prelude ?? config.prelude;
  for (const path of [...entry.files, ...(preludePath ? [preludePath] : [])]) footprint.files.add(portablePath(path));
  const prelude = preludePath ? readText(preludePath) : undefined;
  const settings = {
    api: flags.api ?? entry.api ?? config.api,
    prelude: prelude?.source,
    separable: flags.separable ?? entry.separable ?? config.separable,
    limits: { ...config.limits, ...flags.limit },
  };
  const includes = {
    includeDirs: [...(flags.includeDir ?? []), ...(config.includeDirs ?? [])],
    includeRoots: flags.includeRoot ?? config.includeRoots,
    preludePath: prelude?.path,
  };
  const defines = { ...config.defines, ...entry.defines, ...Object.fromEntries(flags.define ?? []) };
  const permutations = permute(entry.permutations);
  return programsOf(entry, search).flatMap(({ name, input }) =>
    permutations.map((permutation) => ({
      name: name + permutation.suffix,
      input,
      settings: { ...settings, defines: { ...defines, ...permutation.defines } },
      includes,
      isPermutation: permutations.length > 1,
      warningsAreErrors: flags.W === 'error',
    })),
  );
}

/** The jobs of the named inputs or, where there are none, of the config file. An unusable input does not stop the rest. */
export async function planJobs(
  inputs: string[],
  flags: Flags,
  report: Report,
  footprint = emptyFootprint(),
): Promise<Plan> {
  const configPath = flags.config ?? (inputs.length === 0 && existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined);
  if (configPath) footprint.files.add(portablePath(configPath));
  const config: Config = configPath ? (await import('../config/load')).loadConfig(configPath) : {};
  const entries = inputs.length > 0 ? [{ files: inputs }] : (config.programs ?? []);
  if (entries.length === 0)
    throw new InputError(
      `name some shader files or directories, or list 'programs' in ${configPath ?? DEFAULT_CONFIG}`,
    );

  const search: Search = {
    stage: flags.stage,
    skip: flags.outDir ?? config.outDir,
    onDirectory: (path) => footprint.directories.add(portablePath(path)),
    onError: (error) => report.addInputError(error.message),
  };
  const jobs = entries.flatMap((entry) => {
    try {
      return jobsOf(entry, config, flags, search, footprint);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      search.onError(error);
      return [];
    }
  });
  if (jobs.length === 0 && report.status === Status.Fine) {
    const places = entries.flatMap(({ files }) => files).join("', '");
    throw new InputError(`there are no shaders in '${places}': none has a name such as a.vert, a.frag or a.frag.glsl`);
  }
  return { jobs, config, configPath };
}
