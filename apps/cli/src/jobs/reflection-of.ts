import type { EmittableProgram, Reflection } from '@tepui/compiler';
import { InputError } from '@tepui/shader-build/files/input-error';
import type { Job } from './job';

export function reflectionOf(job: Job, program: EmittableProgram): Reflection {
  if ('reflection' in program) return program.reflection;
  throw new InputError(`'${job.name}' is ARB assembly, which has no reflection; its layout lists what it binds`);
}
