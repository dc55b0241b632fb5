/** From the sources of several stages of Vulkan GLSL to SPIR-V, by each route. */
import { compile, emitGlsl, emitSpirv, link, STAGES, type Stage } from '@tepui/compiler';
import { stagesOf } from '../drivers/emitted-program';
import type { SpirvProgram } from '../drivers/vulkan/pipeline';
import { compileWithGlslc, failure, type KernelRoute } from './kernels';
import { SUFFIXES } from './refusals';

export type Sources = Partial<Record<Stage, string>>;

/** The peer's modules come with our layout, and are for the version of Vulkan that it names. */
export function spirvProgram(route: Exclude<KernelRoute, 'wgsl'>, sources: Sources): SpirvProgram {
  const shaders = STAGES.flatMap((stage) => {
    const source = sources[stage];
    if (source === undefined) return [];
    const compiled = compile(source, { stage, api: 'vulkan' });
    return compiled.ok ? compiled.shader : failure(compiled);
  });
  const linked = link(shaders);
  const program = linked.ok ? linked.program : failure(linked);
  const emitted = emitSpirv(program, { optimize: route !== 'unoptimized spirv' });
  if (!emitted.ok) return failure(emitted);
  if (route !== 'glsl' && route !== 'glslc') return emitted;
  const minified = emitGlsl(program, { minify: true });
  if (!minified.ok) return failure(minified);
  const modules = stagesOf(minified).map(([stage, text]) => {
    const flags = [`-fshader-stage=${SUFFIXES[stage]}`, `--target-env=vulkan${emitted.layout.requiredApiVersion}`];
    return [stage, { code: compileWithGlslc((route === 'glslc' && sources[stage]) || text, flags) }];
  });
  return { stages: Object.fromEntries(modules), layout: emitted.layout };
}
