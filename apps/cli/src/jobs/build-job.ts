import { basename } from 'node:path';
import type { EmittableProgram, Result } from '@tepui/compiler';
import { STAGES } from '@tepui/compiler';
import { saveProgram } from '@tepui/program-binary';
import { declareProgram } from '@tepui/shader-build/declarations';
import { InputError } from '@tepui/shader-build/files/input-error';
import { isUnchanged, type OutputFile, writeTogether } from '@tepui/shader-build/files/write';
import { createBuilder } from '@tepui/shader-build/program/builder';
import { constantKeysOf, reportUnknownConstants } from '@tepui/shader-build/program/constants';
import { type EmittedCode, type EmittedTargets, emitTargets } from '@tepui/shader-build/program/emit';
import { after } from '@tepui/shader-build/program/link-files';
import type { CodeTarget } from '@tepui/shader-build/program/settings';
import { STANDARD_OUTPUT, writeOutput } from '../output';
import { toJson } from '../report';
import { codeFiles } from './code-files';
import { refuseToOverwrite } from './collisions';
import type { BuildTask, Job, JobContext, Work } from './job';
import { OutputPaths } from './output-paths';
import { programOf } from './program-of';
import { reflectionOf } from './reflection-of';

interface Product {
  readonly program: EmittableProgram;
  emitted: EmittedTargets;
}

function binaryOf(job: Job, { program, emitted }: Product): Uint8Array {
  if ('reflection' in program) return saveProgram(program, { emitted });
  throw new InputError(`'${job.name}' is ARB assembly, which cannot be saved as a binary`);
}

/** A file for each stage or for the library, and one that lists them beside the layout. */
function filesOfTarget(paths: OutputPaths, target: CodeTarget, { stages, layout, library }: EmittedCode): OutputFile[] {
  if (library) {
    const [path, { directives, functions }] = [paths.library(target), library];
    const listing = toJson({ library: { file: basename(path), directives, functions }, layout });
    return [...codeFiles(path, library), { path: paths.layout(target), content: listing }];
  }
  const files: OutputFile[] = [];
  const listed: Record<string, object> = {};
  for (const stage of STAGES) {
    if (!stages[stage]) continue;
    const path = paths.code(stage, target);
    files.push(...codeFiles(path, stages[stage]));
    listed[stage] = { file: basename(path), info: stages[stage].info, function: stages[stage].function };
  }
  return [...files, { path: paths.layout(target), content: toJson({ stages: listed, layout }) }];
}

function filesInDirectory(directory: string, { targets, types }: BuildTask, job: Job, product: Product): OutputFile[] {
  const paths = new OutputPaths(directory, job);
  const files = targets.flatMap((target): OutputFile[] => {
    if (target === 'binary') return [{ path: paths.binary, content: binaryOf(job, product) }];
    const emitted = product.emitted[target];
    return emitted ? filesOfTarget(paths, target, emitted) : [];
  });
  if (types) files.push({ path: paths.types, content: declareProgram(reflectionOf(job, product.program)) });
  return files;
}

function onlyOutput(path: string, { targets: [target] }: BuildTask, job: Job, product: Product): OutputFile[] {
  if (target === 'binary') return [{ path, content: binaryOf(job, product) }];
  const emitted = product.emitted[target];
  const stages = emitted?.library ? [emitted.library] : Object.values(emitted?.stages ?? {});
  if (stages.length === 1 || (target === 'wgsl' && job.emit.singleModule)) return codeFiles(path, stages[0]);
  throw new InputError(`'${job.name}' has ${stages.length} stages, and '-o' takes one; use '--out-dir'`);
}

export function buildWork(task: BuildTask): Work {
  const { destination } = task;
  const build = createBuilder(task.cacheDir);
  const targets = task.targets.filter((target) => target !== 'binary');
  const keepsCode = 'file' in destination ? 'code' : 'layout';
  const keeps = task.targets.includes('binary') ? 'program' : keepsCode;

  const make = async (job: Job, { include }: JobContext): Promise<Result<Product>> => {
    const { input, settings, emit } = job;
    if (input.format === 'glsl') return build({ files: input.files, settings, targets, emit, include, keeps });
    const loaded = await programOf(job, include);
    if (!loaded.ok) return loaded;
    const result = after(loaded.diagnostics, emitTargets(loaded.program, targets, emit));
    return result.ok ? { ...result, program: loaded.program } : result;
  };

  return async (job, context): Promise<void> => {
    const product = await make(job, context);
    if (!context.passes(product)) return;
    if (job.emit.constants) context.constants.push(...constantKeysOf(product.program));
    if (!context.passes({ ok: true, diagnostics: reportUnknownConstants(task.requiredConstants, context.constants) }))
      return;
    const files =
      'file' in destination
        ? onlyOutput(destination.file, task, job, product)
        : filesInDirectory(destination.directory, task, job, product);
    const paths = files.map(({ path }) => path);
    refuseToOverwrite(paths, context.included);
    if (paths[0] === STANDARD_OUTPUT) writeOutput(STANDARD_OUTPUT, files[0].content);
    else writeTogether(task.keepsUnchanged ? files.filter((file) => !isUnchanged(file)) : files);
    for (const path of paths) context.written.push(path);
  };
}
