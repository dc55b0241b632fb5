import type { Api, Limits, Stage } from '@tepui/compiler';
import { APIS, STAGES } from '@tepui/compiler';
import { DEFAULT_LIMITS } from '@tepui/glsl-parser';
import { stageOfWord } from '@tepui/shader-build/files/stage';
import {
  CODE_TARGETS,
  DIALECT_NAMES,
  type DialectName,
  type EmitSettings,
  ORIENTATIONS,
  parseDefine,
  SPIRV_VERSIONS,
  TARGET_ENVS,
} from '@tepui/shader-build/program/settings';
import { InvalidArgumentError, Option } from 'commander';
import { constantOption, repeated, under, wholeNumber } from './flag-parsers';
import { type HostFlags, hostOptions } from './host-flags';
import type { DrawFlags } from './tools/draw-flags';

export const TARGETS = [...CODE_TARGETS, 'binary'] as const;
export type Target = (typeof TARGETS)[number];

/** The options of all commands, as commander hands them over. Each command declares the groups that it takes. */
export interface Flags extends EmitSettings, HostFlags, DrawFlags {
  stage?: Stage;
  /** Set by a command, not by the user. */
  fallbackStage?: Stage;
  findsLibraries?: boolean;
  /** Where the outputs go if neither a flag nor the config says. */
  fallbackOutDir?: string;
  api?: Api;
  define?: [name: string, value: string][];
  includeDir?: string[];
  includeRoot?: string[];
  prelude?: string;
  dialect?: DialectName;
  /** For a command that does not recognise one by itself. */
  fallbackDialect?: DialectName;
  limit?: Partial<Limits>;
  config?: string | false;
  separable?: boolean;
  link?: boolean;
  export?: string[];

  diagnostics?: 'frames' | 'short' | 'json';
  color?: boolean;
  W?: 'error';
  warnings?: boolean;
  watch?: boolean;
  jobs?: number;

  target?: Target[];
  outDir?: string;
  output?: string;
  constant?: [key: string, value: number | boolean][];
  O?: string;
  types?: boolean;
  depfile?: string;
  cache?: boolean;
  cacheDir?: string;

  check?: boolean;
  stdinPath?: string;

  json?: boolean;
  form?: 'ast' | 'ir' | 'nir';
}

function parseStage(word: string): Stage {
  const stage = stageOfWord(word);
  if (!stage) throw new InvalidArgumentError(`The stages are ${STAGES.join(', ')}.`);
  return stage;
}

function parseTarget(word: string): Target {
  const target = TARGETS.find((name) => name === word.toLowerCase().replace(/^(spv|spir-v)$/, 'spirv'));
  if (!target) throw new InvalidArgumentError(`The targets are ${TARGETS.join(', ')}.`);
  return target;
}

function parseLimit(text: string, earlier: Partial<Limits> | undefined): Partial<Limits> {
  const [name, value] = text.split('=');
  if (!Object.hasOwn(DEFAULT_LIMITS, name))
    throw new InvalidArgumentError(`The limits are ${Object.keys(DEFAULT_LIMITS).join(', ')}.`);
  return { ...earlier, [name]: wholeNumber(value ?? '') };
}

const path = repeated((text) => [text]);

export function sourceOptions(): Option[] {
  return under('Sources:', [
    new Option('-S, --stage <stage>', 'the stage of the named files: vert, frag, comp, mesh, rgen and so on').argParser(
      parseStage,
    ),
    new Option('--api <api>', 'whose rules to apply (default: by #version and what the program uses)').choices(APIS),
    new Option('-D, --define <name[=value]>', 'define a macro').argParser(repeated((text) => [parseDefine(text)])),
    new Option('-I, --include-dir <dir>', 'look for #include files here too').argParser(path),
    new Option('--include-root <dir>', 'allow #include only inside these directories').argParser(path),
    new Option('--dialect <name>', 'the engine or site that the shaders are for (default: recognised)').choices(
      DIALECT_NAMES,
    ),
    new Option('--prelude <file>', 'read this file first, after the #version'),
    new Option('--limit <name=number>', "change one of the compiler's limits").argParser(parseLimit),
    new Option('-l, --link', 'link all the inputs as one program, whatever their names'),
    new Option('--separable', 'link for a pipeline of separate programs'),
    new Option('--export <function>', "make a library of this function or overload, or with '*' of all").argParser(
      repeated((text) => [text]),
    ),
    new Option('--config <file>', 'take settings and programs from this file (default: tepui.config.json)'),
    new Option('--no-config', 'ignore tepui.config.json'),
  ]);
}

export function reportOptions(): Option[] {
  return under('Diagnostics:', [
    new Option('--diagnostics <format>', 'how to print errors (default: frames)').choices(['frames', 'short', 'json']),
    new Option('--color', 'colour them even off a terminal'),
    new Option('--no-color', 'never colour them'),
    new Option('-W <error>', '-Werror makes warnings errors').choices(['error']),
    new Option('-w, --no-warnings', 'print no warnings'),
  ]);
}

export function jobsOption(): Option {
  return new Option('-j, --jobs <count>', 'threads to use (default: by the cores and the work)').argParser(wholeNumber);
}

export function runOptions(): Option[] {
  return [new Option('--watch', 'run again whenever a shader or an include changes'), jobsOption()];
}

export function optimizeOption(): Option {
  return new Option('-O <level>', '-O0 turns the optimiser off').choices(['0', '1', '2', '3', 's']);
}

export function outputOption(description: string): Option {
  return new Option('-o, --output <file>', description);
}

export function cacheDirOption(): Option {
  return new Option('--cache-dir <dir>', 'where the cache is (default: ~/.cache/tepui)').env('TEPUI_CACHE_DIR');
}

export function buildOptions(): Option[] {
  const targets = repeated((text) => text.split(',').map(parseTarget));
  return under('Outputs:', [
    new Option('-t, --target <targets>', `one or more of ${TARGETS.join(', ')}`).argParser(targets),
    new Option('--out-dir <dir>', 'write the code and the layout of each program here (default: out)'),
    outputOption("write the only output to this file, or '-' for standard output").conflicts('outDir'),
    optimizeOption(),
    constantOption(),
    new Option('--minify', 'glsl: make it as small as possible'),
    new Option('--mangle', 'glsl: minify, and shorten the names that a host binds').implies({ minify: true }),
    new Option('--glsl-version <version>', "glsl: retarget to 100, '300 es', 330 and so on"),
    new Option('--target-env <vulkan>', 'spirv: what to write for (default: the oldest that will do)').choices(
      TARGET_ENVS,
    ),
    new Option('--spirv-version <version>', 'spirv: override the version that this implies').choices(SPIRV_VERSIONS),
    new Option('--orientation <mode>', 'wgsl, spirv: what is drawn to (default: offscreen)').choices(ORIENTATIONS),
    new Option('--mediump <type>', 'wgsl, spirv: f16 does mediump and lowp arithmetic in 16 bits').choices([
      'f32',
      'f16',
    ]),
    new Option('--group <number>', 'wgsl, spirv: the bind group or set to assign').argParser(wholeNumber),
    new Option('--first-binding <number>', 'wgsl, spirv: the lowest binding to assign').argParser(wholeNumber),
    ...hostOptions(),
    new Option('--prefix <text>', "wgsl, glsl: put this before each of a library's names"),
    new Option('--source-map', 'wgsl: also write a source map for each module'),
    new Option('--types', 'also write TypeScript types for the uniforms'),
    new Option('--depfile <file>', 'write the files that were read, for Make or Ninja'),
    new Option('--no-cache', 'neither read nor fill the program cache'),
    cacheDirOption(),
  ]);
}
