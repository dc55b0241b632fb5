/** From a compute shader's source to what each of the runners takes. */
import { spawnSync } from 'node:child_process';
import {
  compile,
  type Diagnostic,
  emitGlsl,
  emitSpirv,
  emitWgsl,
  formatDiagnostics,
  link,
  type Program,
} from '@tepui/compiler';
import { glslcPath } from '../drivers/installation';
import type { Buffers, Dispatch, Kernel } from './dispatch';
import { runSpirvKernel } from './vulkan-kernel';
import { runWgslKernel } from './webgpu-kernel';

export function failure({ diagnostics }: { diagnostics: readonly Diagnostic[] }): never {
  throw new Error(formatDiagnostics(diagnostics));
}

export function kernelProgram(source: string): Program {
  const compiled = compile(source, { stage: 'compute', api: 'vulkan' });
  const linked = compiled.ok ? link([compiled.shader]) : failure(compiled);
  return linked.ok ? linked.program : failure(linked);
}

export function spirvKernel(source: string, options?: Parameters<typeof emitSpirv>[1]): Kernel<Uint32Array> {
  const emitted = emitSpirv(kernelProgram(source), options);
  return emitted.ok && emitted.stages.compute
    ? { code: emitted.stages.compute.code, layout: emitted.layout }
    : failure(emitted);
}

export function wgslKernel(source: string, options?: Parameters<typeof emitWgsl>[1]): Kernel<string> {
  const emitted = emitWgsl(kernelProgram(source), options);
  return emitted.ok && emitted.stages.compute
    ? { code: emitted.stages.compute.code, layout: emitted.layout }
    : failure(emitted);
}

export function compileWithGlslc(source: string, flags: readonly string[] = ['--target-env=vulkan1.3']): Uint32Array {
  const args = ['-fshader-stage=compute', ...flags, '-o', '-', '-'];
  const { error, status, stdout, stderr } = spawnSync(glslcPath(), args, { input: source, maxBuffer: 1 << 26 });
  if (error || status !== 0) throw error ?? new Error(`glslc: ${stderr}\n${source}`);
  return new Uint32Array(Uint8Array.from(stdout).buffer);
}

function minified(source: string): string {
  const emitted = emitGlsl(kernelProgram(source), { minify: true });
  return emitted.ok && emitted.stages.compute ? emitted.stages.compute.code : failure(emitted);
}

/** `glslc` is the source as the peer compiles it, and `glsl` our minified GLSL as the peer compiles it. */
export type KernelRoute = 'spirv' | 'unoptimized spirv' | 'wgsl' | 'glsl' | 'glslc';

/** Runs a compute shader of Vulkan GLSL on lavapipe 26. */
export async function runKernel(route: KernelRoute, source: string, dispatch?: Dispatch): Promise<Buffers> {
  if (route === 'wgsl') return runWgslKernel(wgslKernel(source), dispatch);
  const kernel = spirvKernel(source, { optimize: route === 'spirv' });
  if (route !== 'glsl' && route !== 'glslc') return runSpirvKernel(kernel, dispatch);
  const code = compileWithGlslc(route === 'glsl' ? minified(source) : source);
  return runSpirvKernel({ code, layout: kernel.layout }, dispatch, 'everything');
}
