/** The calls of `@tepui/compiler` for ES 1.00 and 3.00 alone. It hands the layers none of their families of features. */

import type { Result } from '@tepui/base';
import { earlyBuiltins } from '@tepui/builtins';
import type { Shader } from '@tepui/glsl-ir';
import type {
  EmittableProgram,
  Emitted,
  GlslLayout,
  GlslOptions,
  Layout,
  SpirvOptions,
  WgslOptions,
} from '@tepui/gpu-backend';
import { emitGlsl as emitAnyGlsl } from '@tepui/gpu-backend/glsl';
import { emitSpirvWith } from '@tepui/gpu-backend/spirv';
import { emitWgslWith } from '@tepui/gpu-backend/wgsl';
import { type LinkOptions, linkWith, type Program } from '@tepui/linker';
import { type CompileOptions, compileWith, type LibraryCompileOptions } from './compile';
import {
  checkLanguage,
  ONE_SHADER_A_STAGE,
  refuseHalves,
  refuseProgram,
  refuseShaders,
  VOCABULARY,
} from './webgl-only';

export * from './common';

/** Preprocesses, parses and checks one shader. */
export function compile(source: string, options: CompileOptions | LibraryCompileOptions): Result<{ shader: Shader }> {
  return compileWith(source, options, { checkLanguage, vocabulary: VOCABULARY, builtins: earlyBuiltins, families: {} });
}

/** Links compiled shaders into a program, or with `exports` into a library. */
export function link(shaders: readonly Shader[], options: LinkOptions = {}): Result<{ program: Program }> {
  return refuseShaders(shaders) ?? linkWith(shaders, options, ONE_SHADER_A_STAGE);
}

/** Writes a WGSL module for WebGPU for each stage, or a library's functions. */
export function emitWgsl(program: EmittableProgram, options: WgslOptions = {}): Result<Emitted<string, Layout>> {
  return refuseProgram(program) ?? refuseHalves(options) ?? emitWgslWith(program, options, {});
}

/** Writes a SPIR-V module for Vulkan for each stage. */
export function emitSpirv(program: EmittableProgram, options: SpirvOptions = {}): Result<Emitted<Uint32Array, Layout>> {
  return refuseProgram(program) ?? refuseHalves(options) ?? emitSpirvWith(program, options, {});
}

/** Writes optimised GLSL for each stage, or a library's functions. */
export function emitGlsl(program: EmittableProgram, options: GlslOptions = {}): Result<Emitted<string, GlslLayout>> {
  return refuseProgram(program) ?? emitAnyGlsl(program, options);
}
