/** For drawing tests. */
import type { Api, Stage } from '@tepui/compiler';
import { STAGES } from './drivers/emitted-program';
import type { GlSource } from './drivers/gl/context';
import type { Job, Output } from './job/job';
import { type Route, type RouteOptions, runJobs } from './routes';

export { runOnVulkan } from './drivers/vulkan/run';
export { runOnDawn } from './drivers/webgpu/run';
export type { Format, Job, Output, Texture } from './job/job';
export {
  buildProgram,
  closeDrivers,
  type EmitOptions,
  type Route,
  type RouteOptions,
  runJobs,
  type Target,
} from './routes';

/** The source of each stage. Without `api`, `#version` decides between `gl` and `gles`. */
export type Shaders = Partial<Record<Stage, string>> & { api?: Api; extensions?: readonly string[] };

export function toSource({ api, extensions, ...stages }: Shaders): GlSource {
  const shaders = STAGES.flatMap((stage) => (stages[stage] === undefined ? [] : [{ stage, source: stages[stage] }]));
  const isDesktop = /#version (?!100)\d+\b(?! es)/.test(shaders[0].source);
  return { api: api ?? (isDesktop ? 'gl' : 'gles'), extensions, shaders };
}

/** Compiles shaders for a route, and draws or dispatches once. */
export async function run(route: Route, shaders: Shaders, job: Job = {}, options?: RouteOptions): Promise<Output> {
  const [output] = await runJobs(route, toSource(shaders), [job], options);
  return output;
}
