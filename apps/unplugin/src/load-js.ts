/** `?target=js`: a library or a program as JavaScript. */
import { dirname, isAbsolute, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { IncludeResolver, Result } from '@tepui/compiler';
import { type CpuOptions, emitJs } from '@tepui/cpu-backend';
import { withSlashes } from '@tepui/shader-build/files/read';
import type { ShaderFile } from '@tepui/shader-build/files/shader-file';
import { warnOfMisspeltConstants, withOwnConstants } from '@tepui/shader-build/program/constants';
import { warnOfAssumptions, withDialect } from '@tepui/shader-build/program/dialect';
import { after, linkFiles } from '@tepui/shader-build/program/link-files';
import type { CompileSettings } from '@tepui/shader-build/program/settings';

/**
 * A path, since the plugin's name need not resolve from a shader's folder, and Rollup alone resolves no names. With
 * `importer` it is relative, as Turbopack takes no other kind.
 */
export function runtimeSpecifier(importer?: string): string {
  const file = fileURLToPath(new URL('./runtime.js', import.meta.url));
  const path = importer === undefined ? file : relative(dirname(importer), file);
  return withSlashes(isAbsolute(path) ? path : `./${path}`);
}

export function buildJs(
  given: readonly ShaderFile[],
  settings: CompileSettings,
  include: IncludeResolver,
  options: CpuOptions & { runtime: string },
): Result<{ code: string }> {
  const files = withDialect(given, settings, include);
  const linked = linkFiles(files, settings, include);
  if (!linked.ok) return linked;
  const { constants } = withOwnConstants({ constants: options.constants }, linked.program);
  const misspelt = warnOfMisspeltConstants(Object.keys(options.constants ?? {}), linked.program);
  const warnings = [...warnOfAssumptions(files), ...linked.diagnostics, ...misspelt];
  return after(warnings, emitJs(linked.program, { ...options, constants }));
}
