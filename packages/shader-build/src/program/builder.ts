import type { IncludeResolver, Layout, Program, Result } from '@tepui/compiler';
import { createProgramCache } from '@tepui/program-binary';
import { createDirectoryStore } from '@tepui/program-binary/node';
import type { ShaderFile } from '../files/shader-file';
import { whicheverApi } from './choose-api';
import { type EmittedTargets, emitTargets } from './emit';
import { after, linkings } from './link-files';
import type { CodeTarget, CompileSettings, EmitSettings } from './settings';

/** A hash of the compiler's sources, which bundling fills in. */
declare const COMPILER_BUILD: string;

export interface BuildRequest {
  files: readonly ShaderFile[];
  settings: CompileSettings;
  targets: readonly CodeTarget[];
  emit: EmitSettings;
  include: IncludeResolver;
  /** What is kept besides the code: by default its layout, or nothing, or the program too. */
  keeps?: 'layout' | 'code' | 'program';
}

/** Read `program` only if it is needed: after a cache hit, that is when it is decoded. */
export type Built = Result<{ readonly program: Program; emitted: EmittedTargets }>;
export type Builder = (request: BuildRequest) => Promise<Built> | Built;

/** A layout, less the padding at the ends of blocks, and the winding if no triangle depends on it. */
function effectOf(layout: Partial<Layout>, placesVertices: boolean): object {
  const buffers = layout.buffers?.map((buffer) => ({ ...buffer, size: undefined }));
  return { ...layout, buffers, frontFace: placesVertices && layout.frontFace };
}

/** What the caller gets, to tell whether two builds are the same to it. */
function outputOf({ files, keeps, emit }: BuildRequest, built: { program: Program; emitted: EmittedTargets }): unknown {
  // A saved program is there to be emitted later.
  const later = keeps === 'program' ? emitTargets(built.program, ['spirv'], emit) : undefined;
  const placesVertices = files.some(({ stage }) => stage !== 'fragment' && stage !== 'compute');
  return [...Object.values(built.emitted), ...Object.values(later?.ok ? later.emitted : {})].map(
    ({ stages, layout }) => [
      Object.values(stages).map(({ code }) => code),
      keeps === 'code' || effectOf(layout, placesVertices),
    ],
  );
}

function build(request: BuildRequest): Built {
  const { files, settings, targets, emit, include } = request;
  const builds = Array.from(linkings(files, settings, include), (linked): Built => {
    if (!linked.ok) return linked;
    const result = after(linked.diagnostics, emitTargets(linked.program, targets, emit));
    return result.ok ? { ...result, program: linked.program } : result;
  });
  return whicheverApi(files, builds, (built) => outputOf(request, built));
}

/** Compiles, links and emits, through the cache in a directory if one is given. */
export function createBuilder(cacheDir: string | undefined): Builder {
  if (cacheDir === undefined) return build;
  const store = createDirectoryStore(cacheDir);
  return createProgramCache<BuildRequest, EmittedTargets>({ store, version: COMPILER_BUILD, build }).build;
}
