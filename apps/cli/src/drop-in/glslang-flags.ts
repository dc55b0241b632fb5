import type { Stage } from '@tepui/compiler';
import { InputError } from '@tepui/shader-build/files/input-error';
import { STANDARD_INPUT } from '@tepui/shader-build/files/read';
import { choose, flag, type Syntax, sets } from './arguments';
import { define, parseStage, type Settings, spirvVersions, targetEnvs } from './settings';
import { parseVersion } from './version-directive';

export interface GlslangRun extends Settings {
  inputs: string[];
  stage?: Stage;
  onlyPreprocesses?: boolean;
  links?: boolean;
  output?: string;
  depfile?: string;
  writesNumbers?: boolean;
  variableName?: string;
  disassembles?: boolean;
  isQuiet?: boolean;
  isSilent?: boolean;
  showsColumns?: boolean;
  showsAbsolutePaths?: boolean;
  query?: 'help' | 'version';
}

function parseTarget(value: string): Partial<GlslangRun> {
  if (value.startsWith('spirv')) return { spirvVersion: choose(value, spirvVersions('spirv')) };
  return { rules: 'vulkan', targetEnv: choose(value, targetEnvs()) };
}

function parseVariableName(name: string): string {
  if (!/^[A-Za-z_]\w*$/.test(name)) throw new InputError(`'${name}' cannot be the name of a variable in C`);
  return name;
}

// biome-ignore format: a table
export const GLSLANG_SYNTAX: Syntax<GlslangRun> = {
  addInput: (run, path) => void run.inputs.push(path),
  flags: [
    flag('-V, -V100', 'Write SPIR-V for Vulkan, by default to <stage>.spv.', sets(() => ({ rules: 'vulkan' }))),
    flag('--client <client>', 'vulkan100 is the same as -V.', sets((value) => ({ rules: choose(value, { vulkan100: 'vulkan' } as const) }))),
    flag('--target-env <environment>', 'vulkan1.0 to vulkan1.4, which imply -V, or spirv1.0 to spirv1.6.', sets(parseTarget)),
    flag('--target-spv <version>', 'spv1.0 to spv1.6.', sets((value) => ({ spirvVersion: choose(value, spirvVersions('spv')) }))),
    flag('-E', 'Only preprocess, to standard output.', sets(() => ({ onlyPreprocesses: true }))),
    flag('-l', 'Link the files. -V does too.', sets(() => ({ links: true }))),
    flag('-o <file>', 'Write the module to this file.', sets((output) => ({ output }))),
    flag('-x', 'Write it as hexadecimal numbers.', sets(() => ({ writesNumbers: true }))),
    flag('--vn <name>, --variable-name <name>', 'Write it as a C array of this name.', sets((name) => ({ variableName: parseVariableName(name) }))),
    flag('--spirv-dis', 'Also print it as assembly.', sets(() => ({ disassembles: true }))),
    flag('--depfile <file>', 'Write a rule for Make.', sets((depfile) => ({ depfile }))),
    flag('-S <stage>', 'The stage of the files.', sets((word) => ({ stage: parseStage(word) }))),
    flag('--stdin', 'Read standard input. It needs -S.', (run) => run.inputs.push(STANDARD_INPUT)),
    flag('-D<macro[=value]>, --D <macro[=value]>, --define-macro <macro[=value]>', 'Define a macro, by default as empty.', define),
    flag('-U<macro>, --U <macro>, --undef-macro <macro>', 'Undo an earlier -D.', (run, name) => run.defines.delete(name)),
    flag('-P<text>, --P <text>, --preamble-text <text>', 'Read this after the #version.', (run, text) => run.preamble.push(text)),
    flag('-I<directory>, -I <directory>', 'Look for includes here too.', (run, path) => run.includeDirs.push(path)),
    flag('--glsl-version <version>', 'Override #version, as with 310es or 450.', sets((value) => ({ forcedVersion: parseVersion(value) }))),
    flag('-d', 'Take a file with no #version for 1.10, and not ES 1.00.', (run) => { if (run.rules === 'default') run.rules = 'desktop'; }),
    flag('-e <name>, --entry-point <name>', "The entry point's name in the module.", sets((entryPoint) => ({ entryPoint }))),
    flag('--sep <name>, --source-entrypoint <name>', 'Only main.', (_, value) => choose(value, { main: true })),
    flag('--amb, --auto-map-binding, --auto-map-bindings', 'Give a binding to each resource that lacks one.', sets(() => ({ mapsBindings: true }))),
    flag('--aml, --auto-map-locations', 'Give a location to each input and output that lacks one.', sets(() => ({ mapsLocations: true }))),
    flag('-O, -Os', 'Optimise.', sets(() => ({ optimize: true }))),
    flag('-Od', 'Do not optimise. This is the default.', sets(() => ({ optimize: false }))),
    flag('-g', 'Mark instructions with their file and line.', sets(() => ({ debugInfo: 'lines' }))),
    flag('-g0', 'Leave out names.', sets(() => ({ debugInfo: 'none' }))),
    flag('--quiet', 'Do not print the names of the files.', sets(() => ({ isQuiet: true }))),
    flag('-s', 'Print no messages about shaders.', sets(() => ({ isSilent: true }))),
    flag('-w, --suppress-warnings', 'Print no warnings.', sets(() => ({ showsWarnings: false }))),
    flag('-Werror', 'Make warnings errors.', sets(() => ({ warningsAreErrors: true }))),
    flag('--error-column', 'Put columns in messages.', sets(() => ({ showsColumns: true }))),
    flag('--absolute-path', 'Put whole paths in messages.', sets(() => ({ showsAbsolutePaths: true }))),
    flag('-C, --enhanced-msgs', 'Tepui always goes on after an error, and has one kind of message.', () => undefined),
    flag('-h, --help', 'Print this.', sets(() => ({ query: 'help' }))),
    flag('-v, --version', "Print Tepui's version.", sets(() => ({ query: 'version' }))),
  ],
  refusals: [
    [/^(-D$|-fhlsl|--hlsl)/, 'Tepui has no HLSL'],
    [/^-G/, 'Tepui writes SPIR-V only for Vulkan; use -V'],
    [/^-R$/, "'tepui build' writes SPIR-V for loose uniforms, with their layout"],
    [/^-gVS?$/, 'Tepui has no non-semantic debug information; -g marks lines'],
    [/^-H$/, '--spirv-dis prints standard assembly'],
    [/^(-q$|--reflect)/, "use 'tepui reflect'"],
    [/^--shift-/, "automatic bindings start at 0; write 'layout(binding = ...)'"],
  ],
};
