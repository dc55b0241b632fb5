import { type SpirvOptions, type SpirvVersion, STAGES, type Stage, type TargetEnv } from '@tepui/compiler';
import { InputError } from '@tepui/shader-build/files/input-error';
import { stageOfWord } from '@tepui/shader-build/files/stage';
import { SPIRV_VERSIONS, TARGET_ENVS } from '@tepui/shader-build/program/settings';

/** What the flags of either tool say about compiling. */
export interface Settings {
  /** `default` goes by `#version`, and takes none for ES 1.00. `desktop` takes none for 1.10. */
  rules: 'vulkan' | 'default' | 'desktop';
  defines: Map<string, string>;
  includeDirs: string[];
  /** Lines to read after the `#version`. */
  preamble: string[];
  /** What follows `#version`, whatever the source says. */
  forcedVersion?: string;
  mapsBindings: boolean;
  mapsLocations: boolean;
  showsWarnings: boolean;
  warningsAreErrors: boolean;
  targetEnv: TargetEnv;
  spirvVersion?: SpirvVersion;
  entryPoint?: string;
  optimize: boolean;
  /** By default, a module has names. */
  debugInfo?: 'lines' | 'none';
}

export function defaultSettings(rules: Settings['rules']): Settings {
  return {
    rules,
    defines: new Map(),
    includeDirs: [],
    preamble: [],
    mapsBindings: false,
    mapsLocations: false,
    showsWarnings: true,
    warningsAreErrors: false,
    targetEnv: 'vulkan1.0',
    optimize: false,
  };
}

/** Both tools take any version of SPIR-V with any Vulkan, and only the first shows in a module. */
export function spirvOptionsOf({
  targetEnv,
  spirvVersion,
  entryPoint = 'main',
  optimize,
  debugInfo,
}: Settings): SpirvOptions {
  const version = spirvVersion ? { spirvVersion } : { targetEnv };
  const entryPoints = Object.fromEntries(STAGES.map((stage) => [stage, entryPoint]));
  return { optimize, entryPoints, debugNames: debugInfo !== 'none', debugLines: debugInfo === 'lines', ...version };
}

/** As after `-D`, where a name alone is an empty macro. */
export function define({ defines }: Settings, text: string): void {
  const [name, ...value] = text.split('=');
  defines.set(name, value.join('='));
}

export function parseStage(word: string): Stage {
  const stage = stageOfWord(word);
  if (!stage) throw new InputError(`the stage '${word}' is not supported`);
  return stage;
}

function spelt<Value extends string>(prefix: string, values: readonly Value[]): Record<string, Value> {
  return Object.fromEntries(values.map((value) => [prefix + value, value]));
}

export const targetEnvs = (): Record<string, TargetEnv> => spelt('', TARGET_ENVS);
export const spirvVersions = (prefix: string): Record<string, SpirvVersion> => spelt(prefix, SPIRV_VERSIONS);
