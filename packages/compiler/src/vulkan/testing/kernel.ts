import { present } from '@tepui/base';
import { disassembleSpirv, type SpirvOptions } from '@tepui/gpu-backend/spirv';
import { loadProgram, saveProgram } from '@tepui/program-binary';
import { compile, emitGlsl, emitSpirv, emitWgsl, link } from '../../index';

/** A compute shader for Vulkan. `extensions` are named without `GL_EXT_`. */
export function kernel(extensions: string, code: string): string {
  const directives = extensions.match(/\w+/g)?.map((name) => `#extension GL_EXT_${name} : require\n`) ?? [];
  return `#version 450\n${directives.join('')}layout(local_size_x = 1) in;\n${code}`;
}

export function codesOf(source: string): string[] {
  return compile(source, { stage: 'compute', api: 'vulkan' }).diagnostics.map(({ code }) => code);
}

function sure<Result extends { ok: boolean; diagnostics: readonly { message: string }[] }>(result: Result) {
  if (!result.ok) throw new Error(result.diagnostics.map(({ message }) => message).join('\n'));
  return result as Extract<Result, { ok: true }>;
}

/** Linked, then saved and loaded, so that every test also shows that a binary keeps what it is about. */
function programOf(source: string) {
  const { shader } = sure(compile(source, { stage: 'compute', api: 'vulkan' }));
  return sure(loadProgram(saveProgram(sure(link([shader])).program))).program;
}

export function spirvOf(source: string, options: SpirvOptions = {}) {
  const { stages, layout } = sure(emitSpirv(programOf(source), options));
  return { text: disassembleSpirv(present(stages.compute, 'no stage').code), layout };
}

export function glslOf(source: string, minify = false): string {
  return present(sure(emitGlsl(programOf(source), { minify })).stages.compute, 'no stage').code;
}

export function wgslOf(source: string) {
  return emitWgsl(programOf(source));
}
