import type { EmittableProgram, IncludeResolver, Program, Result } from '@tepui/compiler';
import { readBytes } from '@tepui/shader-build/files/read';
import { whicheverApi } from '@tepui/shader-build/program/choose-api';
import { linkFiles, linkings } from '@tepui/shader-build/program/link-files';
import type { CompileSettings } from '@tepui/shader-build/program/settings';
import type { Job } from './job';

/** A binary has no lines to point at, so its diagnostics name the file. */
export function nameBinary<T>(path: string, result: Result<T>): Result<T> {
  for (const diagnostic of result.diagnostics) diagnostic.message = `'${path}': ${diagnostic.message}`;
  return result;
}

export async function loadBinary(path: string, { limits }: CompileSettings): Promise<Result<{ program: Program }>> {
  const { loadProgram } = await import('@tepui/program-binary');
  return nameBinary(path, loadProgram(readBytes(path), { limits }));
}

/**
 * The program of a job, from any kind of input. Ohm and the decoder are loaded only for the inputs that need them.
 * `outputOf` gives what will be printed of it, if anything, which must not depend on a guess at the API.
 */
export async function programOf(
  { input, settings }: Job,
  include: IncludeResolver,
  outputOf?: (program: Program) => unknown,
): Promise<Result<{ program: EmittableProgram }>> {
  if (input.format === 'binary') return loadBinary(input.path, settings);
  if (input.format === 'glsl') {
    if (!outputOf) return linkFiles(input.files, settings, include);
    return whicheverApi(input.files, linkings(input.files, settings, include), ({ program }) => outputOf(program));
  }
  const { compileArb } = await import('@tepui/compiler/arb');
  const [{ source, stage, path }] = input.files;
  return compileArb(source, { stage, path });
}
