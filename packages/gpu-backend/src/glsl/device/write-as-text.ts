/** Writes the stages that depend on the device as their own text, and optimises the rest round an unchanged interface. */

import { type Diagnostic, NO_POSITION, type Reporter, type Result } from '@tepui/base';
import type { DeviceSource, Shader } from '@tepui/glsl-ir';
import { blockOf } from '@tepui/glsl-ir';
import { minifySource } from '@tepui/glsl-parser';
import type { LinkedStage, Program } from '@tepui/linker';
import { roleOf } from '../names/interface-names';
import type { EmittedGlsl, GlslLayout, GlslOptions } from '../options';
import { writeProgram } from '../write-program';
import { type Answers, compileSource, enabledIn } from './variants';

export function textOf({ text }: DeviceSource, { language }: LinkedStage, minify: boolean): string {
  if (!minify) return text;
  const result = minifySource(language.api === 'gl' ? text : text.replace(/^#version 100\n/, ''), {
    limits: { sourceSize: Infinity },
  });
  return result.ok ? result.code : text;
}

/** The text drops nothing, so the layout names even what no code uses. */
function addNames(layout: GlslLayout, { globals, stage }: Shader): void {
  for (const variable of globals) {
    const role = roleOf(variable, stage);
    const name = blockOf(variable)?.name ?? variable.name;
    // Assigning would not make `__proto__` a key.
    if (role)
      Object.defineProperty(layout.names[role], name, {
        value: name,
        enumerable: true,
        writable: true,
        configurable: true,
      });
  }
}

/** The source may have been compiled with higher `limits`, so passing one of those is no fault. */
function faultIn({ diagnostics }: Result<object>): Diagnostic | undefined {
  const fault = diagnostics.find(({ severity }) => severity === 'error');
  if (fault?.code === 'internal-error') throw new Error(fault.message);
  return fault?.code.startsWith('limit-') ? undefined : fault;
}

export function writeAsText(
  program: Program,
  sources: readonly DeviceSource[],
  options: GlslOptions,
  reporter: Reporter,
): EmittedGlsl {
  const { stages, layout } = writeProgram(program, options, reporter, true);
  const deviceChoices = new Set<string>();
  for (const linked of program.stages) {
    const source = sources.find(({ stage }) => stage === linked.stage);
    const written = stages[linked.stage];
    if (!source || !written) continue;
    written.code = textOf(source, linked, options.minify === true);
    const everywhere = (isDefined: boolean): Answers => new Map(source.macros.map((name) => [name, isDefined]));
    const compiled = [undefined, everywhere(true), everywhere(false)].map((answers) =>
      compileSource(source, program, answers),
    );
    const fault = program.loaded && faultIn(compiled[0]);
    if (fault)
      reporter.error('invalid-binary', `the binary does not hold a valid program: ${fault.message}`, NO_POSITION);
    for (const name of [...source.macros, ...source.limits]) deviceChoices.add(name);
    for (const shader of compiled.flatMap((result) => (result.ok ? result.shader : []))) {
      addNames(layout, shader);
      for (const name of shader.deviceSource?.limits ?? []) deviceChoices.add(name);
    }
    layout.extensions = [...new Set([...layout.extensions, ...enabledIn(source.text)])];
  }
  return { stages, layout: { ...layout, deviceChoices: [...deviceChoices] } };
}
