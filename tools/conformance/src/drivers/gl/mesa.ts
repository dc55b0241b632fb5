import type { Job, Output } from '../../job/job';
import { isAssembly, runAssembly } from './assembly';
import type { GlSource } from './context';
import { mesaContext } from './mesa-context';
import { runOnGl } from './run';

/** Runs GLSL or ARB assembly on Mesa's llvmpipe. */
export function runOnMesa(source: GlSource, jobs: readonly Job[]): Output[] {
  if (isAssembly(source)) return jobs.map((job) => runAssembly(source, job));
  return runOnGl(mesaContext(source.api !== 'gl'), source, jobs);
}
