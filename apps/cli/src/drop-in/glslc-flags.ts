import type { Stage } from '@tepui/compiler';
import { STANDARD_INPUT } from '@tepui/shader-build/files/read';
import { choose, flag, type Syntax, sets } from './arguments';
import { define, parseStage, type Settings, spirvVersions, targetEnvs } from './settings';
import { parseVersion } from './version-directive';

export interface GlslcRun extends Settings {
  inputs: { path: string; stage: Stage | undefined }[];
  /** For the inputs that follow. */
  stage?: Stage;
  /** `-c`, `-S` and `-E`. The one that stops earliest wins, whatever their order. */
  stops: Set<'module' | 'assembly' | 'preprocessed'>;
  dependencies?: 'only' | 'too';
  depfile?: string;
  depfileTarget?: string;
  output?: string;
  format?: 'bin' | 'c' | 'num';
  query?: 'help' | 'version';
}

// biome-ignore format: a table
export const GLSLC_SYNTAX: Syntax<GlslcRun> = {
  addInput: (run, path) => void run.inputs.push({ path: path === '-' ? STANDARD_INPUT : path, stage: run.stage }),
  flags: [
    flag('-c', 'Compile each file to a module of its own.', (run) => run.stops.add('module')),
    flag('-S', 'Write SPIR-V assembly.', (run) => run.stops.add('assembly')),
    flag('-E', 'Only preprocess, by default to standard output.', (run) => run.stops.add('preprocessed')),
    flag('-o <file>, -o<file>', "Write to this file, or with '-' to standard output.", sets((output) => ({ output }))),
    flag('-mfmt=<format>', 'Write a module as bin, as a C initializer (c) or as numbers (num).',
      sets((value) => ({ format: choose(value, { bin: 'bin', c: 'c', num: 'num' } as const) }))),
    flag('-D<macro[=value]>', 'Define a macro, by default as empty.', define),
    flag('-I <directory>, -I<directory>', 'Look for includes here too.', (run, path) => run.includeDirs.push(path)),
    flag('-std=<version>', 'Override #version, as with 310es or 450core.', sets((value) => ({ forcedVersion: parseVersion(value) }))),
    flag('-fshader-stage=<stage>', 'The stage of the files that follow.', sets((word) => ({ stage: parseStage(word) }))),
    flag('-x <language>, -x<language>', 'Only glsl.', (_, value) => choose(value, { glsl: true })),
    flag('-fentry-point=<name>', 'Only main.', (_, value) => choose(value, { main: true })),
    flag('-fauto-bind-uniforms', 'Give a binding to each resource that lacks one.', sets(() => ({ mapsBindings: true }))),
    flag('-fauto-map-locations', 'Give a location to each input and output that lacks one.', sets(() => ({ mapsLocations: true }))),
    flag('--target-env=<environment>', 'vulkan1.0, the default, to vulkan1.4.',
      sets((value) => ({ targetEnv: choose(value, { vulkan: 'vulkan1.0', ...targetEnvs() }) }))),
    flag('--target-spv=<version>', 'spv1.0 to spv1.6.', sets((value) => ({ spirvVersion: choose(value, spirvVersions('spv')) }))),
    flag('-O, -Os', 'Optimise, and without -g leave out names.', sets(() => ({ optimize: true }))),
    flag('-O0', 'Do not optimise. This is the default.', sets(() => ({ optimize: false }))),
    flag('-g', 'Keep names, and mark instructions with their file and line.', sets(() => ({ debugInfo: 'lines' }))),
    flag('-M, -MM', 'Write only a rule for Make.', sets(() => ({ dependencies: 'only', showsWarnings: false }))),
    flag('-MD', 'Write a rule for Make too.', sets(() => ({ dependencies: 'too' }))),
    flag('-MF <file>, -MF<file>', 'Write that rule to this file.', sets((depfile) => ({ depfile }))),
    flag('-MT <target>, -MT<target>', 'The target of that rule.', sets((depfileTarget) => ({ depfileTarget }))),
    flag('-w', 'Print no warnings.', sets(() => ({ showsWarnings: false }))),
    flag('-Werror', 'Make warnings errors.', sets(() => ({ warningsAreErrors: true }))),
    flag('-h, --help', 'Print this.', sets(() => ({ query: 'help' }))),
    flag('--version', "Print Tepui's version.", sets(() => ({ query: 'version' }))),
  ],
  refusals: [
    [/^-f(hlsl|resource-set-binding|uav-|cbuffer-)/, 'Tepui has no HLSL'],
    [/^-f\w+-binding-base/, "automatic bindings start at 0; write 'layout(binding = ...)'"],
    [/^(-flimit|--show-limits)/, "Tepui's limits are set with 'resourceLimits', in 'tepui build'"],
    [/^-fpreserve-bindings/, 'a resource that the code does not use is always left out'],
  ],
};
