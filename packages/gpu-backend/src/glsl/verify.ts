/** Compiles output again, where the writers alone cannot know that it obeys its version. */

import type { Diagnostic, Result } from '@tepui/base';
import { createReporter, NO_POSITION, type Reporter } from '@tepui/base';
import { builtinLibrary } from '@tepui/builtins';
import type { ResourceLimits, Shader } from '@tepui/glsl-ir';
import { checkWith } from '@tepui/glsl-ir';
import { parseWith } from '@tepui/glsl-parser';
import { link, type Program } from '@tepui/linker';
import { mainOf } from '@tepui/nir';
import { type InterfaceNames, roleOf } from './names/interface-names';
import type { GlslNames } from './options';
import type { ShapedStage } from './shape-stage';
import { isWebGl } from './target';

function compileAgain(
  code: string,
  { target }: ShapedStage,
  resourceLimits?: ResourceLimits,
): Result<{ shader: Shader }> {
  const { stage, api } = target.language;
  const options = { stage, api, limits: { diagnostics: 1 } };
  const reporter = createReporter(options);
  return reporter.guard(() => {
    const parsed = parseWith(code, options, reporter);
    const shader = parsed && checkWith(parsed, { builtins: builtinLibrary, resourceLimits }, reporter);
    return shader && { shader };
  });
}

/** The source may have been compiled with higher `limits`, so passing one of those is no fault. */
export function faultIn({ diagnostics }: Result<object>): Diagnostic | undefined {
  const fault = diagnostics.find(({ severity }) => severity === 'error');
  if (fault?.code === 'internal-error') throw new Error(fault.message);
  return fault?.code.startsWith('limit-') ? undefined : fault;
}

/**
 * The writers report what they know a version to lack. The versions also differ in very many small rules, such as which
 * images need a format, so whatever a second compilation finds is reported too.
 */
export function verifyRetargeted(code: string, stage: ShapedStage, names: InterfaceNames, program?: Program): void {
  const { shader, target } = stage;
  // WebGL's limits are lower than those of other APIs, and a change of API is held to the new ones.
  const isSameApi = isWebGl(target.language.api) === isWebGl(target.source.api);
  const fault = faultIn(compileAgain(code, stage, isSameApi ? program?.resourceLimits : undefined));
  if (!fault) return;
  const word = /'(\w+)'/.exec(fault.message)?.[1];
  const pos = word && shader.globals.find((variable) => names.variables.get(variable) === word)?.pos;
  target.refuse(pos ? 'this declaration' : 'this shader', pos || mainOf(shader).pos, fault.message);
}

/** Loading does not repeat the rules of GLSL's versions, which only this target needs. */
export function verifyLoaded(
  codes: readonly string[],
  stages: readonly ShapedStage[],
  names: InterfaceNames,
  { resourceLimits, separable }: Program,
  reporter: Reporter,
): void {
  const placesOf = (role: keyof GlslNames): (readonly [string, { location: number; index: number }])[] =>
    stages.flatMap(({ shader }) =>
      shader.globals
        .filter((variable) => roleOf(variable, shader.stage) === role && variable.location >= 0)
        .map(
          (variable) =>
            [
              names.variables.get(variable) ?? '',
              { location: variable.location, index: Math.max(variable.index, 0) },
            ] as const,
        ),
    );
  const attribLocations = Object.fromEntries(placesOf('attributes').map(([name, { location }]) => [name, location]));
  const fragDataLocations = Object.fromEntries(placesOf('outputs'));
  const compiled = stages.map((stage, i) => compileAgain(codes[i], stage, resourceLimits));
  const shaders = compiled.flatMap((result) => (result.ok ? result.shader : []));
  const fault = faultIn(
    compiled.find(({ ok }) => !ok) ?? link(shaders, { separable, attribLocations, fragDataLocations }),
  );
  if (fault)
    reporter.error('invalid-binary', `the binary does not hold a valid program: ${fault.message}`, NO_POSITION);
}
