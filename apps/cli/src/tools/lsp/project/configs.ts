/** Which `tepui.config.json` speaks for a file, and which of its programs take the file. */
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { getOrMake } from '@tepui/base';
import { type Footprint, noteFile } from '@tepui/shader-build/files/footprint';
import { InputError } from '@tepui/shader-build/files/input-error';
import { ancestorsOf, isInside } from '@tepui/shader-build/files/links';
import { portablePath, readSource, withSlashes } from '@tepui/shader-build/files/read';
import { type Defines, THREE } from '@tepui/shader-build/program/settings';
import { loadConfig } from '../../../config/load';
import { permute } from '../../../config/permutations';
import type { Config, ConfiguredProgram } from '../../../config/schema';
import { readPattern } from '../../../jobs/pattern';
import { DEFAULT_CONFIG } from '../../../jobs/plan';

export interface FoundConfig {
  readonly path: string;
  readonly config: Config;
  /** Why the file cannot be used. `config` is then what it last said. */
  readonly error?: InputError;
}

/** Each is compiled after each edit. */
const MOST_PERMUTATIONS = 8;

export class Configs {
  private readonly byFolder = new Map<string, FoundConfig | null>();
  private readonly lastGood = new Map<string, Config>();

  constructor(private footprint?: Footprint) {}

  refresh(footprint: Footprint): void {
    this.footprint = footprint;
    this.byFolder.clear();
  }

  /** The nearest above a file. */
  of(path: string): FoundConfig | undefined {
    return this.inOrAbove(dirname(resolve(path))) ?? undefined;
  }

  private inOrAbove(folder: string): FoundConfig | null {
    return getOrMake(this.byFolder, folder, () => {
      const path = portablePath(join(folder, DEFAULT_CONFIG));
      noteFile(this.footprint, path);
      // Its dependencies decide the dialect.
      noteFile(this.footprint, join(folder, 'package.json'));
      if (existsSync(path)) return this.load(path);
      const [parent] = ancestorsOf(folder);
      return parent ? this.inOrAbove(parent) : null;
    });
  }

  private load(path: string): FoundConfig {
    try {
      const config = loadConfig(path);
      for (const { prelude } of [config, ...(config.programs ?? [])])
        if (prelude && prelude !== THREE) readSource(portablePath(prelude), { footprint: this.footprint });
      this.lastGood.set(path, config);
      return { path, config };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { path, config: this.lastGood.get(path) ?? {}, error };
    }
  }
}

export function takesFile({ files }: ConfiguredProgram, path: string): boolean {
  return files.some((input) => {
    const pattern = existsSync(input) ? undefined : readPattern(input);
    if (!pattern) return isInside(path, input);
    return isInside(path, pattern.directory) && pattern.matches(withSlashes(relative(pattern.directory, path)));
  });
}

/** A file that no program takes is checked as if the command line had named it and its folder. */
export function entriesOf({ programs = [] }: Config, path: string): ConfiguredProgram[] {
  const entries = programs.filter((entry) => takesFile(entry, path));
  return entries.length > 0 ? entries : [{ files: [dirname(path), path] }];
}

/** All the permutations if they are few, and otherwise enough to try each value. */
export function samplePermutations({ permutations = {} }: ConfiguredProgram): Defines[] {
  const axes = Object.entries(permutations);
  const count = axes.reduce((product, [, values]) => product * values.length, 1);
  if (count <= MOST_PERMUTATIONS) return permute(permutations, {}).map(({ defines }) => defines);
  const longest = Math.max(...axes.map(([, values]) => values.length));
  return Array.from({ length: Math.min(longest, MOST_PERMUTATIONS) }, (_, index) =>
    Object.fromEntries(axes.map(([name, values]) => [name, values[index % values.length]])),
  );
}
