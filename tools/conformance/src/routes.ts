/** The ways from GLSL to a driver: through one of the back ends, or untouched, as the reference. */

import * as compiler from '@tepui/compiler';
import { instantiate } from '@tepui/cpu-backend';
import { isWebGl } from '@tepui/glsl-parser';
import { runOnCpu } from './drivers/cpu';
import { type EmittedProgram, stagesOf } from './drivers/emitted-program';
import { closeChromium, runOnWebGl } from './drivers/gl/chromium';
import type { GlSource } from './drivers/gl/context';
import { runOnMesa } from './drivers/gl/mesa';
import type { VulkanImplementation } from './drivers/installation';
import { runOnVulkan } from './drivers/vulkan/run';
import { recordWithCreateProgram } from './drivers/webgpu/create-program';
import { closeDawn } from './drivers/webgpu/device';
import { runOnDawn } from './drivers/webgpu/run';
import type { Job, Output } from './job/job';

export type Target = 'wgsl' | 'spirv' | 'glsl';

/** `glsl` and `source` run in Chromium if the API is a WebGL, and on Mesa otherwise. */
export type Route = Target | 'source';

/** `cpu` runs the program as JavaScript, with no driver. */
export type AnyRoute = Route | 'cpu';

export type EmitOptions = Parameters<typeof compiler.emitWgsl>[1] &
  Parameters<typeof compiler.emitSpirv>[1] &
  Parameters<typeof compiler.emitGlsl>[1];

export interface RouteOptions {
  readonly link?: compiler.LinkOptions;
  readonly emit?: EmitOptions;
  /** By default SwiftShader, unless the program needs a feature that only lavapipe has. */
  readonly vulkan?: VulkanImplementation;
  /** Draws WGSL through `createProgram`, and not through pipelines of the harness's own. */
  readonly createProgram?: boolean;
  /** Runs even a WebGL program's GLSL on Mesa. */
  readonly mesa?: boolean;
}

/** The compiler gave errors. */
export class BuildError extends Error {
  /** Whether they all say that the target cannot express the program. */
  readonly unsupported: boolean;

  constructor(diagnostics: readonly compiler.Diagnostic[]) {
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    super(
      errors
        .map(({ code, message, location }) => `${code}: ${message}${location ? ` (line ${location.line})` : ''}`)
        .join('\n'),
    );
    this.unsupported = errors.length > 0 && errors.every(({ code }) => code.startsWith('unsupported-'));
  }
}

export function unwrap<T>(result: compiler.Result<T>): T {
  if (!result.ok) throw new BuildError(result.diagnostics);
  return result;
}

export function buildProgram(source: GlSource, options?: compiler.LinkOptions): compiler.Program {
  const extensions = isWebGl(source) ? source.extensions : undefined;
  const shaders = source.shaders.map(
    ({ stage, source: text }) => unwrap(compiler.compile(text, { stage, api: source.api, extensions })).shader,
  );
  return unwrap(compiler.link(shaders, options)).program;
}

/** What a route hands to a driver. */
export type Emitted =
  | { readonly target: 'wgsl'; readonly program: EmittedProgram<string> }
  | { readonly target: 'spirv'; readonly program: EmittedProgram<Uint32Array> }
  | { readonly target: 'glsl'; readonly program: GlSource; readonly varyingNames?: Readonly<Record<string, string>> };

/** Our GLSL, with the API that its version calls for. */
function asSource(source: GlSource, emitted: Pick<EmittedProgram<string>, 'stages'>): GlSource {
  const shaders = stagesOf(emitted).map(([stage, code]) => ({ stage, source: code }));
  const [, version, es] = /^#version (\d+)( es)?/.exec(shaders[0].source) ?? [];
  if (!version) return { ...source, shaders };
  if (isWebGl(source) && Number(version) <= 300) return { ...source, api: es ? 'webgl2' : source.api, shaders };
  return { api: es || version === '100' ? 'gles' : 'gl', shaders };
}

export function emitGlslSource(source: GlSource, options: RouteOptions): GlSource {
  return asSource(source, unwrap(compiler.emitGlsl(buildProgram(source, options.link), options.emit)));
}

export function emitFor(route: Route, source: GlSource, options: RouteOptions = {}): Emitted {
  if (route === 'source') return { target: 'glsl', program: source };
  const program = buildProgram(source, options.link);
  if (route === 'wgsl') return { target: route, program: unwrap(compiler.emitWgsl(program, options.emit)) };
  if (route === 'spirv') return { target: route, program: unwrap(compiler.emitSpirv(program, options.emit)) };
  const emitted = unwrap(compiler.emitGlsl(program, options.emit));
  return { target: route, program: asSource(source, emitted), varyingNames: emitted.layout.names.varyings };
}

/** Runs jobs that differ only in their data. */
export async function runEmitted(
  { target, program }: Emitted,
  jobs: readonly Job[],
  options: RouteOptions = {},
): Promise<Output[]> {
  switch (target) {
    case 'glsl':
      return isWebGl(program) && !options.mesa ? runOnWebGl(program, jobs) : runOnMesa(program, jobs);
    case 'wgsl':
      return runOnDawn(program, jobs, options.createProgram ? recordWithCreateProgram : undefined);
    case 'spirv':
      return runOnVulkan(program, jobs, options.vulkan);
  }
}

export async function runJobs(
  route: AnyRoute,
  source: GlSource,
  jobs: readonly Job[],
  options?: RouteOptions,
): Promise<Output[]> {
  if (route === 'cpu') {
    const program = buildProgram(source, options?.link);
    const optimize = options?.emit?.optimize !== false;
    return jobs.map((job) =>
      runOnCpu(program, unwrap(instantiate(program, { optimize, constants: job.constants })), job),
    );
  }
  return runEmitted(emitFor(route, source, options), jobs, options);
}

/** Dawn and Chromium keep the process alive until this is called. */
export async function closeDrivers(): Promise<void> {
  closeDawn();
  await closeChromium();
}
