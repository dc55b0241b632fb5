/** The compiler for what the engines write: vertex and fragment shaders of Vulkan GLSL 4.50. A page downloads no more. */
import { createReporter, type Reporter, type Result } from '@tepui/base';
import { coreBuiltins } from '@tepui/builtins';
import type { Emitted, Layout } from '@tepui/compiler';
import { checkWith, PLAIN_VULKAN_CHECKER_FAMILIES, type Shader } from '@tepui/glsl-ir';
import type { ParsedShader } from '@tepui/glsl-parser';
import { emitWgslWith, PLAIN_VULKAN_WGSL_FAMILIES } from '@tepui/gpu-backend/wgsl';
import { linkWith, PLAIN_VULKAN_LINKER_FAMILIES } from '@tepui/linker';

const LATEST_VERSION = 450;

/** Those that need no other family. A rule or a pass whose family is absent is skipped, so any other is refused. */
const EXTENSIONS = [
  'GL_ARB_separate_shader_objects',
  'GL_ARB_shading_language_420pack',
  'GL_EXT_blend_func_extended',
  'GL_EXT_control_flow_attributes',
  'GL_EXT_samplerless_texture_functions',
  'GL_GOOGLE_cpp_style_line_directive',
  'GL_GOOGLE_include_directive',
  'GL_KHR_vulkan_glsl',
];

function refuseExcess({ ast, language }: ParsedShader, reporter: Reporter): void {
  const refuse = (excess: string, { pos, end } = { pos: ast.pos, end: ast.pos }): never =>
    reporter.abandon(
      'needs-full-compiler',
      `${excess} needs '@tepui/compiler'; the adapter does not hold it`,
      pos,
      end,
    );
  if (language.version > LATEST_VERSION) refuse(`GLSL ${language.version}`);
  for (const item of ast.items) {
    const layouts = 'qualifiers' in item ? item.qualifiers.flatMap((each) => ('items' in each ? each.items : [])) : [];
    const constant = layouts.find(({ name }) => name.toLowerCase() === 'constant_id');
    if (constant) refuse('a specialisation constant', constant);
    if (item.kind !== 'extension') continue;
    const other = item.extensions.find(([name]) => !EXTENSIONS.includes(name) && !language.extensions.has(name));
    if (other) refuse(`'${other[0]}'`, item);
  }
}

export function checkStage(parsed: ParsedShader, path: string): Result<{ shader: Shader }> {
  const reporter = createReporter();
  reporter.locator = parsed.locator;
  return reporter.guard(() => {
    refuseExcess(parsed, reporter);
    return { shader: checkWith(parsed, { builtins: coreBuiltins, path }, reporter, PLAIN_VULKAN_CHECKER_FAMILIES) };
  });
}

/** The engines write for WebGPU's clip space. */
export function emitStage(shader: Shader): Result<Emitted<string, Layout>> {
  const linked = linkWith([shader], { separable: true }, PLAIN_VULKAN_LINKER_FAMILIES);
  return linked.ok ? emitWgslWith(linked.program, { coordinates: 'unchanged' }, PLAIN_VULKAN_WGSL_FAMILIES) : linked;
}
