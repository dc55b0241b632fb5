import type { IncludeResolver, Program, Result } from '@tepui/compiler';
import { createProgramCache } from '@tepui/program-binary';
import { createDirectoryStore } from '@tepui/program-binary/node';
import type { ShaderFile } from '../files/find-programs';
import { type EmittedTargets, emitTargets } from './emit';
import { after, linkFiles } from './link-files';
import type { CodeTarget, CompileSettings, EmitSettings } from './settings';

/** A hash of the compiler's sources, which bundling fills in. */
declare const COMPILER_BUILD: string;

export interface BuildRequest {
  files: readonly ShaderFile[];
  settings: CompileSettings;
  targets: readonly CodeTarget[];
  emit: EmitSettings;
  include: IncludeResolver;
}

/** Read `program` only if it is needed: after a cache hit, that is when it is decoded. */
export type Built = Result<{ readonly program: Program; emitted: EmittedTargets }>;
export type Builder = (request: BuildRequest) => Promise<Built> | Built;

function build({ files, settings, targets, emit, include }: BuildRequest): Built {
  const linked = linkFiles(files, settings, include);
  if (!linked.ok) return linked;
  const result = after(linked.diagnostics, emitTargets(linked.program, targets, emit));
  return result.ok ? { ...result, program: linked.program } : result;
}

/** Compiles, links and emits, through the cache in a directory if one is given. */
export function createBuilder(cacheDir: string | undefined): Builder {
  if (cacheDir === undefined) return build;
  const store = createDirectoryStore(cacheDir);
  return createProgramCache<BuildRequest, EmittedTargets>({ store, version: COMPILER_BUILD, build }).build;
}
