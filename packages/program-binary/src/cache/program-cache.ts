import type { Diagnostic, Result } from '@tepui/base';
import type { IncludeResolver } from '@tepui/glsl-parser';
import type { Program } from '@tepui/linker';
import { FORMAT_VERSION } from '../container/container';
import { withDeviceTexts } from '../container/device-sources';
import type { EmittedByTarget } from '../container/emitted-code';
import { loadProgram } from '../program-binary';
import { createDigester } from './cache-key';
import { readEntry, writeEntry } from './entry';
import { IncludeRecorder, includesUnchanged } from './includes';
import type { ProgramStore } from './store';

/** Plain data that says all there is to say about a build, and the resolver for its `#include`s. */
export type BuildRequest = object & { readonly include?: IncludeResolver };

export interface ProgramCacheOptions<Request extends BuildRequest, Emitted extends EmittedByTarget> {
  store: ProgramStore;
  /** The compiler's version, and whatever else `build` depends on besides the request. */
  version: string;
  /** Compiles, links and perhaps emits. It must use the `include` of the request that it is given. */
  build(request: Request): Result<{ program: Program; emitted?: Emitted }>;
}

export interface CachedBuild<Emitted extends EmittedByTarget> {
  hit: boolean;
  emitted: Emitted;
  /** After a hit it is decoded on first use, which a caller who wants only the emitted code never pays for. */
  readonly program: Program;
}

export interface ProgramCache<Request extends BuildRequest, Emitted extends EmittedByTarget> {
  /** Gives what `build` would, warnings included. Builds that fail are not cached. */
  build(request: Request): Promise<Result<CachedBuild<Emitted>>>;
}

function unavailable(error: unknown): Diagnostic {
  const message = `the program cache is not in use: ${error instanceof Error ? error.message : error}`;
  return { severity: 'warning', code: 'cache-unavailable', message, notes: [] };
}

export function createProgramCache<Request extends BuildRequest, Emitted extends EmittedByTarget = EmittedByTarget>(
  options: ProgramCacheOptions<Request, Emitted>,
): ProgramCache<Request, Emitted> {
  const { store, version } = options;
  const digestOf = createDigester(store.sha256);
  type Outcome = Result<CachedBuild<Emitted>>;

  /** The checksum held, so loading fails only if the program needs raised limits or the entry was forged. */
  function loadOrRebuild(bytes: Uint8Array, request: Request): Program {
    const loaded = loadProgram(bytes);
    const result = loaded.ok ? loaded : options.build(request);
    if (!result.ok) throw new Error(`a cached program could not be built again: ${result.diagnostics[0]?.message}`);
    return result.program;
  }

  async function lookUp(key: string, request: Request): Promise<Outcome | undefined> {
    const bytes = await store.get(key);
    const entry = bytes && readEntry(bytes);
    if (!bytes || entry?.key !== key || !(await includesUnchanged(entry.includes, request.include, digestOf)))
      return undefined;
    let program: Program | undefined;
    return {
      ok: true,
      hit: true,
      // It is what `build` returned for this same request.
      emitted: entry.emitted as Emitted,
      diagnostics: entry.diagnostics,
      get program() {
        program ??= loadOrRebuild(bytes, request);
        return program;
      },
    };
  }

  async function build(request: Request): Promise<Outcome> {
    let key: string | undefined;
    let trouble: Diagnostic | undefined;
    try {
      key = await digestOf([FORMAT_VERSION, version, { ...request, include: undefined }]);
      const hit = await lookUp(key, request);
      if (hit) return hit;
    } catch (error) {
      trouble = unavailable(error);
    }
    const recorder = new IncludeRecorder(request.include);
    const built = options.build(request.include ? { ...request, include: recorder.resolve } : request);
    if (!built.ok) return built;
    // A build that emits nothing has no targets, whatever its type promises.
    const { diagnostics, emitted = {} as Emitted } = built;
    // Before the recorder finishes, since the branches for other devices can include more files.
    const program = withDeviceTexts(built.program);
    try {
      if (key)
        await store.set(
          key,
          writeEntry(program, emitted, { key, includes: await recorder.finish(digestOf), diagnostics }),
        );
    } catch (error) {
      trouble = unavailable(error);
    }
    return { ok: true, hit: false, emitted, program, diagnostics: trouble ? [...diagnostics, trouble] : diagnostics };
  }

  return { build };
}
