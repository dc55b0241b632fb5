/** What a build means to its user, to tell whether it matters which API the program was built for. */
import { type Layout, type Program, preprocess, STAGE_INFO } from '@tepui/compiler';
import type { BuildRequest } from './build-request';
import { readInDialect } from './dialect';
import { type EmittedCode, type EmittedTargets, emitTargets } from './emit';

/** Leaves out the padding at the ends of blocks, and the winding if no triangle depends on it. */
function effectOfLayout({ files }: BuildRequest, layout: Partial<Layout>): object {
  const placesVertices = files.some(({ stage }) => STAGE_INFO[stage].pipeline === 'graphics' && stage !== 'fragment');
  const buffers = layout.buffers?.map((buffer) => ({ ...buffer, size: undefined }));
  return { ...layout, buffers, frontFace: placesVertices && layout.frontFace };
}

function effectOfCode(request: BuildRequest, { stages, layout, library }: EmittedCode): unknown[] {
  const codes = library ? [library.code] : Object.values(stages).map(({ code }) => code);
  return [codes, request.keeps === 'code' || effectOfLayout(request, layout)];
}

/** GLSL that is written again leaves to the driver all that its source did, so only `#ifdef VULKAN` can tell. */
function effectOfGlsl({ files, settings, include }: BuildRequest, { stages }: Program): unknown[] {
  const api = stages[0].language.api === 'vulkan' ? 'vulkan' : settings.api;
  return files.map((file) => {
    const result = readInDialect(file, { ...settings, api }, include, preprocess);
    return result.ok && result.code;
  });
}

export function effectOf(request: BuildRequest, program: Program, { glsl, ...others }: EmittedTargets): unknown[] {
  // A saved program is there to be emitted later.
  const later =
    request.keeps === 'program'
      ? emitTargets(program, [request.settings.exports ? 'wgsl' : 'spirv'], request.emit)
      : undefined;
  const emitted = [...Object.values(others), ...Object.values(later?.ok ? later.emitted : {})];
  return [glsl && effectOfGlsl(request, program), ...emitted.map((each) => effectOfCode(request, each))];
}
