/** Gives a module the programs that the engines' adapters will ask for, so that its page needs no compiler. */
import { join } from 'node:path';
import { type FinalShader, precompile } from '@tepui/engines/precompiler';
import { InputError } from '@tepui/shader-build/files/input-error';
import type { Reading } from '@tepui/shader-build/files/read';
import { hostKindOf } from '@tepui/shader-build/hosts/host-kinds';
import type { Findings } from '@tepui/shader-build/hosts/hosted-program';
import type { Module } from '@tepui/shader-build/hosts/script/module';
import { literal } from '@tepui/shader-build/literal';
import { data } from './module-code';
import { type Options, recordingOf } from './options';
import { predictShaders } from './predict-shaders';
import { RECORDED, readRecording } from './recording';

const ADAPTER = /^@tepui\/engines\/(\w+)\/precompiled$/;

const RECORDER = `import { compileMissing as __tepuiCompileMissing } from '@tepui/engines/precompiler'; __tepuiCompileMissing((shader) => import.meta.hot.send(${literal(RECORDED)}, shader)); `;

function adaptersOf({ statements }: Module): string[] {
  return statements.flatMap((each) => ('source' in each && ADAPTER.exec(each.source?.value ?? '')?.[1]) || []);
}

/** A prediction that fails is left out, as that material may never be drawn so. A recording was drawn, so it must not. */
function programsFor(predicted: readonly FinalShader[], recorded: readonly FinalShader[], folder = ''): string {
  const { precompiled, failures } = precompile([...predicted, ...recorded]);
  const failed = recorded.find(({ key }) => failures.has(key))?.key;
  if (failed) throw new InputError(`'${join(folder, failed)}.json' no longer compiles: ${failures.get(failed)}`);
  if (precompiled.programs.length === 0) return '';
  return `import { addPrecompiled as __tepuiAdd } from '@tepui/engines/precompiled'; __tepuiAdd(${data(precompiled)}); `;
}

/**
 * Statements of one line, to go before the module's first. A recording goes to the modules that import its adapter. On
 * Vite's server those get the compiler instead, and add to it.
 */
export function precompiledStatements(
  module: Module,
  findings: Findings,
  options: Options,
  reading: Reading,
  isServed: boolean,
): string {
  const kind = hostKindOf(module.path);
  if (!options.precompile || kind === 'page' || /\.c[jt]s$/i.test(module.path)) return '';
  const [folder, adapters] = [recordingOf(options), adaptersOf(module)];
  const predicted = predictShaders(findings, module.path, options, reading);
  if (folder === undefined || adapters.length === 0) return programsFor(predicted, []);
  if (isServed) return programsFor(predicted, []) + RECORDER;
  return programsFor(predicted, readRecording(folder, adapters, reading), folder);
}
