import type { Result } from '@tepui/base';
import { createReporter, NO_POSITION, type Reporter } from '@tepui/base';
import { checkEmitArguments } from '../check-arguments';
import type { EmittableProgram, Emitted } from '../emit-options';
import { writeForDevices } from './device/write-for-devices';
import type { EmittedGlsl, GlslLayout, GlslOptions } from './options';
import { parseVersion } from './target';
import { writeProgram } from './write-program';

function emit(program: EmittableProgram, options: GlslOptions, reporter: Reporter): EmittedGlsl | undefined {
  checkEmitArguments(program, options, reporter);
  if (options.version !== undefined && !parseVersion(options.version)) {
    const message = `the version must be 100, 300 es, 310 es, 320 es, or from 330 to 460, but is ${JSON.stringify(options.version)}`;
    reporter.abandon('invalid-option', message, NO_POSITION);
  }
  return program.kind === 'linked' && program.deviceSources
    ? writeForDevices(program, program.deviceSources, options, reporter)
    : writeProgram(program, options, reporter);
}

/** Writes a program as GLSL again: optimised, in another version, or minified. */
export function emitGlsl(program: EmittableProgram, options: GlslOptions = {}): Result<Emitted<string, GlslLayout>> {
  const reporter = createReporter();
  return reporter.guard(() => emit(program, options, reporter));
}
