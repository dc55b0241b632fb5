/** Describes a program to the language service, so that it is read as `tepui check` reads it. */
import type { Diagnostic, IncludeResolver } from '@tepui/compiler';
import type { ProgramSetup } from '@tepui/language-service';
import type { ProgramInput } from '@tepui/shader-build/files/find-programs';
import type { ShaderFile } from '@tepui/shader-build/files/shader-file';
import { withModules } from '@tepui/shader-build/glslify/with-modules';
import { checkHosted } from '@tepui/shader-build/hosts/check/check-hosted';
import { authored, choosingOptions } from '@tepui/shader-build/program/dialect';
import type { CompileSettings } from '@tepui/shader-build/program/settings';

export function setupOfFiles(
  given: readonly ShaderFile[],
  settings: CompileSettings,
  include: IncludeResolver,
): ProgramSetup {
  const files = given.map((file) => withModules(file, settings, include));
  const failures = files.flatMap(({ failure }) => failure ?? []);
  const { separable, attribLocations, fragDataLocations, transformFeedback, resourceLimits, limits } = settings;
  const link = { attribLocations, fragDataLocations, transformFeedback, resourceLimits, limits };
  return {
    shaders: files.map((file) => ({ ...authored(file, settings), path: file.path, source: file.mapped })),
    dialect: files[0].dialect,
    options: choosingOptions(files, settings, include),
    link: separable === undefined ? link : { separable, ...link },
    diagnostics: failures.length > 0 ? failures : undefined,
  };
}

export function setupOf(input: ProgramInput, settings: CompileSettings, include: IncludeResolver): ProgramSetup[] {
  if (input.format === 'glsl') return [setupOfFiles(input.files, settings, include)];
  if (input.format !== 'hosted') return [];
  const { compiled, diagnostics, partly, unchecked } = checkHosted(input.program, { settings, include, link: true });
  // Of a shader that is known only in part, nothing else can be said for sure.
  const keeps = ({ code }: Diagnostic): boolean =>
    partly + unchecked === 0 || diagnostics.some((each) => each.code === code);
  return [{ ...setupOfFiles(compiled.files, compiled.settings, include), diagnostics, keeps }];
}
