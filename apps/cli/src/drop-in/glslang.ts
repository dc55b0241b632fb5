/** `tepui glslang`: the flags, output names, messages and exit status of glslangValidator. */

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { printable } from '@tepui/base';
import { disassembleSpirv, type Result, type Shader } from '@tepui/compiler';
import { InputError } from '@tepui/shader-build/files/input-error';
import { extensionOf, stageOfWord } from '@tepui/shader-build/files/stage';
import { type OutputFile, writeTogether } from '@tepui/shader-build/files/write';
import { version } from '../../package.json';
import { formatRule } from '../jobs/depfile';
import { print, printError, STANDARD_OUTPUT, writeOutput } from '../output';
import { describeFlags, readArguments } from './arguments';
import { GLSLANG_SYNTAX, type GlslangRun } from './glslang-flags';
import { countErrors, type Message, messagesOf } from './messages';
import { bytesOf, linkModules, listWords, type Modules } from './modules';
import { defaultSettings } from './settings';
import { createUnit, readInput, type Unit } from './unit';

const [SUCCESS, BAD_USAGE, COMPILE_FAILED, LINK_FAILED] = [0, 1, 2, 3];
const WORDS_PER_LINE = 8;

const isLinking = (run: GlslangRun): boolean => !run.onlyPreprocesses && (run.links || run.rules === 'vulkan');

function checkUsage(run: GlslangRun): void {
  if (run.inputs.length === 0) throw new InputError('no input files');
  if (run.onlyPreprocesses && run.links) throw new InputError('-E cannot go with -l');
  const { output, depfile, variableName, writesNumbers, disassembles, spirvVersion } = run;
  const isAboutModule = [output, depfile, variableName, writesNumbers, disassembles].some((each) => each !== undefined);
  if ((isAboutModule && run.onlyPreprocesses) || ((isAboutModule || spirvVersion) && run.rules !== 'vulkan'))
    throw new InputError('no binary generation requested (e.g., -V)');
}

function openUnit(path: string, run: GlslangRun): Unit {
  if (/\.(hlsl|conf)$/.test(path)) throw new InputError(`'${path}' is not GLSL, which is all that Tepui reads`);
  const stage = run.stage ?? stageOfWord(/\.(\w+?)(?:\.glsl)?$/.exec(path)?.[1] ?? '');
  if (!stage) throw new InputError(`'${path}' has no stage that Tepui knows; name one with -S`);
  return createUnit(readInput(path, run), stage, run);
}

function formatMessage({ severity, place, text }: Message, run: GlslangRun): string {
  if (!place) return `${severity.toUpperCase()}: ${text}\n`;
  // `#line` may have given a number for a name.
  const path = run.showsAbsolutePaths && existsSync(place.path) ? printable(resolve(place.path)) : place.path;
  return `${severity.toUpperCase()}: ${path}:${place.line}${run.showsColumns ? `:${place.column}` : ''}: ${text}\n`;
}

/** glslang logs to standard output only when it neither links nor preprocesses. */
function log(text: string, run: GlslangRun): void {
  if (text !== '' && !run.isSilent) (isLinking(run) || run.onlyPreprocesses ? printError : print)(text);
}

/** Logs what came of one file, and tells whether it passed. */
function passes<R extends Result<object>>(result: R, unit: Unit, run: GlslangRun): result is R & { ok: true } {
  const messages = messagesOf(result.diagnostics, [unit], run);
  const errors = countErrors(messages);
  const lines = messages.map((message) => formatMessage(message, run));
  if (errors > 0) lines.push(`ERROR: ${errors} compilation errors.  No code generated.\n`);
  if (lines.length > 0) lines.push('\n');
  if (!run.isQuiet && (isLinking(run) || lines.length > 0)) lines.unshift(`${printable(unit.path)}\n`);
  log(lines.join(''), run);
  return result.ok && errors === 0;
}

function encode(code: Uint32Array, { variableName, writesNumbers }: GlslangRun): string | Uint8Array {
  if (variableName === undefined && !writesNumbers) return bytesOf(code);
  const words = listWords(code, WORDS_PER_LINE, '\t');
  const text = variableName ? `\t #pragma once\nconst uint32_t ${variableName}[] = {\n${words}\n};` : words;
  return `\t// Tepui ${version}\n${text}\n`;
}

function writeModules(modules: Modules, units: readonly Unit[], run: GlslangRun): void {
  if (run.output !== undefined && modules.size > 1)
    throw new InputError('-o names one file, and each stage needs its own');
  const files: OutputFile[] = [...modules].map(([stage, code]) => ({
    path: run.output ?? `${extensionOf(stage)}.spv`,
    content: encode(code, run),
  }));
  if (run.depfile !== undefined) {
    const rule = { outputs: files.map(({ path }) => path), inputs: units.flatMap((unit) => unit.dependencies()) };
    files.push({ path: run.depfile, content: formatRule(rule) });
  }
  writeTogether(files);
  if (run.disassembles) for (const code of modules.values()) writeOutput(STANDARD_OUTPUT, disassembleSpirv(code));
}

function preprocessAll(units: readonly Unit[], run: GlslangRun): number {
  let status = SUCCESS;
  for (const unit of units) {
    const result = unit.preprocess();
    if (passes(result, unit, run)) writeOutput(STANDARD_OUTPUT, result.code);
    else status = COMPILE_FAILED;
  }
  return status;
}

function buildAll(units: readonly Unit[], run: GlslangRun): number {
  const shaders = units.flatMap((unit): Shader[] => {
    const result = unit.compile();
    return passes(result, unit, run) ? [result.shader] : [];
  });
  if (shaders.length < units.length) return COMPILE_FAILED;
  if (!isLinking(run)) return SUCCESS;
  const linked = linkModules(shaders, run);
  const messages = messagesOf(linked.diagnostics, units, run);
  log(messages.map((message) => formatMessage(message, run)).join(''), run);
  if (!linked.ok || countErrors(messages) > 0) return LINK_FAILED;
  writeModules(linked.modules, units, run);
  return SUCCESS;
}

export function run(args: readonly string[]): number {
  try {
    const given = readArguments(args, GLSLANG_SYNTAX, { ...defaultSettings('default'), inputs: [] });
    if (given.query) {
      const help = `Usage: tepui-glslang [option]... [file]...\n\n${describeFlags(GLSLANG_SYNTAX)}`;
      print(given.query === 'help' ? help : `tepui-glslang ${version}\n`);
      return SUCCESS;
    }
    checkUsage(given);
    const units = given.inputs.map((path) => openUnit(path, given));
    if (given.onlyPreprocesses) return preprocessAll(units, given);
    const status = buildAll(units, given);
    if (status !== SUCCESS && given.rules === 'vulkan') print('SPIR-V is not generated for failed compile or link\n');
    return status;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printError(`glslang: Error: ${printable(error.message)} (use -h for usage)\n`);
    return BAD_USAGE;
  }
}
