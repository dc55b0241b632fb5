import type { EmittableProgram, IncludeResolver, Result } from '@tepui/compiler';
import { readBytes } from '@tepui/shader-build/files/read';
import { linkFiles } from '@tepui/shader-build/program/link-files';
import type { Job } from './job';

/** A binary has no lines to point at, so its diagnostics name the file. */
export function nameBinary<T>(path: string, result: Result<T>): Result<T> {
  for (const diagnostic of result.diagnostics) diagnostic.message = `'${path}': ${diagnostic.message}`;
  return result;
}

/** The program of a job, from any kind of input. Ohm and the decoder are loaded only for the inputs that need them. */
export async function programOf(
  { input, settings }: Job,
  include: IncludeResolver,
): Promise<Result<{ program: EmittableProgram }>> {
  if (input.format === 'binary') {
    const { loadProgram } = await import('@tepui/program-binary');
    return nameBinary(input.path, loadProgram(readBytes(input.path), { limits: settings.limits }));
  }
  if (input.format === 'glsl') return linkFiles(input.files, settings, include);
  const { compileArb } = await import('@tepui/compiler/arb');
  const [{ source, stage, path }] = input.files;
  return compileArb(source, { stage, path });
}
