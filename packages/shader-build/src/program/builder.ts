import type { Program, Result } from '@tepui/compiler';
import { createProgramCache } from '@tepui/program-binary';
import { createDirectoryStore } from '@tepui/program-binary/node';
import { effectOf } from './build-effect';
import type { BuildRequest } from './build-request';
import { whicheverApi } from './choose-api';
import { warnOfAssumptions, withDialect } from './dialect';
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
    const result = after(
      [...warnOfAssumptions(files), ...linked.diagnostics],
      emitTargets(linked.program, targets, emit),
    );
    return result.ok ? { ...result, program: linked.program } : result;
  });
  return whicheverApi(files, builds, (built) => effectOf(request, built.program, built.emitted));
}

/** The dialect depends on what the project has installed, so it must be part of the cache's key. */
function settled(request: BuildRequest): BuildRequest {
  const { files, settings, include, keeps } = request;
  // One file of code has room for one stage.
  const separable =
    settings.separable ?? (keeps === 'code' && files.length === 1 && files[0].stage === 'fragment' ? true : undefined);
  return { ...request, files: withDialect(files, settings, include), settings: { ...settings, separable } };
}

/** Compiles, links and emits, through the cache in a directory if one is given. */
export function createBuilder(cacheDir: string | undefined): Builder {
  if (cacheDir === undefined) return (request) => build(settled(request));
  const store = createDirectoryStore(cacheDir);
  const cache = createProgramCache<BuildRequest, EmittedTargets>({ store, version: COMPILER_BUILD, build });
  return (request) => cache.build(settled(request));
}
