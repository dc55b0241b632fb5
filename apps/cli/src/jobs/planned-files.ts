/** The files that a run will write and read, worked out before it writes any. */
import type { Stage } from '@tepui/compiler';
import { pathsOf } from '@tepui/shader-build/files/find-programs';
import { createIncludes, PRELUDE_PATH } from '@tepui/shader-build/files/includes';
import { InputError } from '@tepui/shader-build/files/input-error';
import { bundleShader } from '@tepui/shader-build/glslify/bundle';
import type { Target } from '../flags';
import type { PlannedOutput } from './collisions';
import type { BuildTask, Job } from './job';
import { OutputPaths, sourceMapPath } from './output-paths';
import { loadBinary } from './program-of';

/** What gets a file of code for each target. */
async function modulesOf({ input, settings }: Job): Promise<(Stage | 'library')[]> {
  if (input.format !== 'binary')
    return settings.exports ? ['library'] : [...new Set(input.files.map(({ stage }) => stage))];
  try {
    const loaded = await loadBinary(input.path, settings);
    return loaded.ok ? loaded.program.stages.map(({ stage, exports }) => (exports ? 'library' : stage)) : [];
  } catch (error) {
    // Its job will report that, and write nothing.
    if (error instanceof InputError) return [];
    throw error;
  }
}

export async function plannedOutputs({ destination, targets, types }: BuildTask, job: Job): Promise<PlannedOutput[]> {
  const origin = `'${pathsOf(job.input)[0]}'${job.isPermutation ? ` as '${job.name}'` : ''}`;
  const withMap = (path: string, target: Target): string[] =>
    target === 'wgsl' && job.emit.sourceMap ? [path, sourceMapPath(path)] : [path];
  if ('file' in destination) return withMap(destination.file, targets[0]).map((path) => ({ path, origin }));
  const paths = new OutputPaths(destination.directory, job);
  const modules = await modulesOf(job);
  const codePaths = (target: Target): string[] =>
    modules.flatMap((each) => withMap(each === 'library' ? paths.library(target) : paths.code(each, target), target));
  const ofTargets = targets.flatMap((target) =>
    target === 'binary' ? paths.binary : [...codePaths(target), paths.layout(target)],
  );
  return [...ofTargets, ...(types ? [paths.types] : [])].map((path) => ({ path, origin }));
}

/** What the jobs include in any `#if` branch. Permutations share their input, which is looked through once. */
export function plannedIncludes(jobs: readonly Job[]): Set<string> {
  const included = new Set<string>();
  for (const { input, includes, settings } of new Map(jobs.map((job) => [job.input, job])).values()) {
    if (input.format !== 'glsl') continue;
    const { resolve, found } = createIncludes(includes, input.files[0].path);
    for (const { path, source } of [...input.files, { path: PRELUDE_PATH, source: settings.prelude ?? '' }])
      if (/include|glslify/.test(source)) bundleShader(path, source, { include: resolve, limits: settings.limits });
    for (const path of found) included.add(path);
  }
  return included;
}
