/** `tepui glslc`: the flags, output names, messages and exit status of shaderc's command. */

import { basename, extname } from 'node:path';
import { printable } from '@tepui/base';
import { type Diagnostic, disassembleSpirv, type Stage } from '@tepui/compiler';
import { InputError } from '@tepui/shader-build/files/input-error';
import { STANDARD_INPUT, type TextFile } from '@tepui/shader-build/files/read';
import { stageOfWord, stageWordInSource } from '@tepui/shader-build/files/stage';
import { type OutputFile, writeTogether } from '@tepui/shader-build/files/write';
import { version } from '../../package.json';
import { formatRule } from '../jobs/depfile';
import { print, printError, STANDARD_OUTPUT, writeOutput } from '../output';
import { plural } from '../report';
import { describeFlags, readArguments } from './arguments';
import { GLSLC_SYNTAX, type GlslcRun } from './glslc-flags';
import { countErrors, type Message, messagesOf } from './messages';
import { bytesOf, linkModules, listWords } from './modules';
import { defaultSettings, parseStage } from './settings';
import { createUnit, readInput, type Unit } from './unit';

const [SUCCESS, FAILURE] = [0, 1];
const WORDS_PER_LINE = 4;

const onlyPreprocesses = (run: GlslcRun): boolean => run.stops.has('preprocessed') || run.dependencies === 'only';

function checkUsage(run: GlslcRun): void {
  const { inputs, stops, output, format, dependencies, depfile, depfileTarget } = run;
  const namesRule = depfile !== undefined || depfileTarget !== undefined;
  if (inputs.length === 0) throw new InputError('no input files');
  if (namesRule && !dependencies) throw new InputError('-MF and -MT need -M, -MM or -MD');
  if (format && (onlyPreprocesses(run) || stops.has('assembly')))
    throw new InputError('-mfmt is for a binary module, and cannot go with -E, -M or -S');
  if (inputs.length === 1) return;
  if (stops.size === 0 && !onlyPreprocesses(run))
    throw new InputError('several files cannot be linked; use -c to compile each by itself');
  if (output !== undefined && output !== STANDARD_OUTPUT)
    throw new InputError('cannot specify -o when generating multiple output files');
  if (namesRule) throw new InputError('-MF and -MT take only one input file');
}

function stageOf({ path, source }: TextFile, run: GlslcRun): Stage {
  const word = stageWordInSource(source);
  const stage = word === undefined ? stageOfWord(extname(path).slice(1)) : parseStage(word);
  if (stage) return stage;
  if (onlyPreprocesses(run)) return 'fragment';
  throw new InputError(`'${path}' has no stage that Tepui knows; put -fshader-stage=<stage> before it`);
}

/** In the working directory. A stage's extension is kept, and any other is replaced. */
function usualOutput(path: string, run: GlslcRun): string {
  const name = path === STANDARD_INPUT ? '-' : basename(path);
  const keepsExtension = /\.(vert|tesc|tese|geom|frag|comp)$/.test(name);
  return (keepsExtension ? name : basename(name, extname(name))) + (run.stops.has('assembly') ? '.spvasm' : '.spv');
}

function outputOf(path: string, run: GlslcRun): string {
  if (onlyPreprocesses(run)) return run.output ?? STANDARD_OUTPUT;
  return run.output ?? (run.stops.size === 0 ? 'a.spv' : usualOutput(path, run));
}

function encode(code: Uint32Array, { stops, format }: GlslcRun): string | Uint8Array {
  if (stops.has('assembly')) return disassembleSpirv(code);
  if (format === 'c') return `{${listWords(code, WORDS_PER_LINE)}}\n`;
  return format === 'num' ? `${listWords(code, WORDS_PER_LINE)}\n` : bytesOf(code);
}

function translate(unit: Unit, run: GlslcRun): { content?: string | Uint8Array; diagnostics: Diagnostic[] } {
  if (onlyPreprocesses(run)) {
    const result = unit.preprocess();
    return { content: result.ok ? result.code : undefined, diagnostics: result.diagnostics };
  }
  const compiled = unit.compile();
  if (!compiled.ok) return compiled;
  const linked = linkModules([compiled.shader], run);
  const code = linked.ok ? linked.modules.get(unit.stage) : undefined;
  return { content: code && encode(code, run), diagnostics: [...compiled.diagnostics, ...linked.diagnostics] };
}

function filesFor(unit: Unit, content: string | Uint8Array, run: GlslcRun): OutputFile[] {
  const output = { path: outputOf(unit.path, run), content };
  if (!run.dependencies) return [output];
  const target = run.output ?? usualOutput(unit.path, run);
  const rule = formatRule({ outputs: [target], inputs: unit.dependencies() }, run.depfileTarget);
  if (run.dependencies === 'only') return [{ path: run.depfile ?? output.path, content: rule }];
  return [output, { path: run.depfile ?? `${target}.d`, content: rule }];
}

/** Prints the messages of one input, and gives them. */
function build(input: GlslcRun['inputs'][number], run: GlslcRun): Message[] {
  if (/\.(hlsl|spvasm)$/.test(input.path))
    throw new InputError(`'${input.path}' is not GLSL, which is all that Tepui reads`);
  const file = readInput(input.path, run);
  const unit = createUnit(file, input.stage ?? stageOf(file, run), run);
  const { content, diagnostics } = translate(unit, run);
  const messages = messagesOf(diagnostics, [unit], run);
  for (const { severity, place, text } of messages)
    printError(`${place ? `${place.path}:${place.line}` : printable(file.path)}: ${severity}: ${text}\n`);
  if (content === undefined || countErrors(messages) > 0) return messages;
  const files = filesFor(unit, content, run);
  writeTogether(files.filter(({ path }) => path !== STANDARD_OUTPUT));
  for (const each of files) if (each.path === STANDARD_OUTPUT) writeOutput(each.path, each.content);
  return messages;
}

function reportInputError(error: unknown): number {
  if (!(error instanceof InputError)) throw error;
  printError(`glslc: error: ${printable(error.message)}\n`);
  return FAILURE;
}

function buildAll(run: GlslcRun): number {
  let status = SUCCESS;
  const messages: Message[] = [];
  for (const input of run.inputs) {
    try {
      messages.push(...build(input, run));
    } catch (error) {
      status = reportInputError(error);
    }
  }
  const errors = countErrors(messages);
  const counts = [[messages.length - errors, 'warning'] as const, [errors, 'error'] as const];
  const summary = counts.flatMap(([count, noun]) => (count > 0 ? plural(count, noun) : [])).join(' and ');
  if (summary) printError(`${summary} generated.\n`);
  return errors > 0 ? FAILURE : status;
}

export function run(args: readonly string[]): number {
  try {
    const defaults: GlslcRun = { ...defaultSettings('vulkan'), inputs: [], stops: new Set() };
    // glslc turns this on for every shader. It allows `#line 1 "file"`.
    defaults.preamble.push('#extension GL_GOOGLE_include_directive : enable');
    const given = readArguments(args, GLSLC_SYNTAX, defaults);
    if (given.query) {
      const help = `Usage: tepui-glslc [options] file...\n\n${describeFlags(GLSLC_SYNTAX)}`;
      print(given.query === 'help' ? help : `tepui-glslc ${version}\n`);
      return SUCCESS;
    }
    checkUsage(given);
    if (given.optimize) given.debugInfo ??= 'none';
    return buildAll(given);
  } catch (error) {
    return reportInputError(error);
  }
}
