import type { Program, Result } from '@tepui/compiler';
import { createProgramCache } from '@tepui/program-binary';
import { createDirectoryStore } from '@tepui/program-binary/node';
import { effectOf } from './build-effect';
import type { BuildRequest } from './build-request';
import { whicheverApi } from './choose-api';
import { type EmittedTargets, emitTargets } from './emit';
import { after, linkings } from './link-files';

/** A hash of the compiler's sources, which bundling fills in. */
declare const COMPILER_BUILD: string;

/** Read `program` only if it is needed: after a cache hit, that is when it is decoded. */
export type Built = Result<{ readonly program: Program; emitted: EmittedTargets }>;
export type Builder = (request: BuildRequest) => Promise<Built> | Built;

function build(request: BuildRequest): Built {
  const { files, settings, targets, emit, include } = request;
  const builds = Array.from(linkings(files, settings, include), (linked): Built => {
    if (!linked.ok) return linked;
    const result = after(linked.diagnostics, emitTargets(linked.program, targets, emit));
    return result.ok ? { ...result, program: linked.program } : result;
  });
  return whicheverApi(files, builds, (built) => effectOf(request, built.program, built.emitted));
}

/** Compiles, links and emits, through the cache in a directory if one is given. */
export function createBuilder(cacheDir: string | undefined): Builder {
  if (cacheDir === undefined) return build;
  const store = createDirectoryStore(cacheDir);
  return createProgramCache<BuildRequest, EmittedTargets>({ store, version: COMPILER_BUILD, build }).build;
}
