import type { Result } from '@tepui/base';
import { createReporter, NO_POSITION, type Reporter } from '@tepui/base';
import { checkEmitArguments, NIR_INPUT } from '../check-arguments';
import { fixGivenConstants } from '../constants/fix-constants';
import type { EmittableProgram, Emitted } from '../emit-options';
import { writeForDevices } from './device/write-for-devices';
import type { EmittedGlsl, GlslLayout, GlslOptions } from './options';
import { parseVersion } from './target';
import { writeProgram } from './write-program';

function emit(program: EmittableProgram, options: GlslOptions, reporter: Reporter): EmittedGlsl | undefined {
  if (options.version !== undefined && !parseVersion(options.version)) {
    const message = `the version must be 100, 300 es, 310 es, 320 es, or from 330 to 460, but is ${JSON.stringify(options.version)}`;
    reporter.abandon('invalid-option', message, NO_POSITION);
  }
  const given = fixGivenConstants(program, options, reporter);
  if (!given) return undefined;
  const emitted =
    program.kind === 'linked' && program.deviceSources
      ? writeForDevices(program, program.deviceSources, options, reporter)
      : writeProgram(given.program, options, reporter);
  if (emitted && given.fixed.length > 0) emitted.layout.fixedConstants = given.fixed;
  return emitted;
}

/** Writes a program as GLSL again: optimised, in another version, or minified. */
export function emitGlsl(program: EmittableProgram, options: GlslOptions = {}): Result<Emitted<string, GlslLayout>> {
  const reporter = createReporter();
  return reporter.guard(() => {
    checkEmitArguments(program, options, reporter, NIR_INPUT);
    return emit(program, options, reporter);
  });
}
