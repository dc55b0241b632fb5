/** Refuses what `@tepui/compiler/webgl` has left out the rules and the passes for. */

import { createReporter, NO_POSITION, type Reporter, type Result } from '@tepui/base';
import type { Shader } from '@tepui/glsl-ir';
import { type ast, describeVersion, EARLY_VOCABULARY, type Language, type Vocabulary } from '@tepui/glsl-parser';
import type { EmittableProgram, WgslOptions } from '@tepui/gpu-backend';
import type { LinkerFamilies } from '@tepui/linker';

export const VOCABULARY: Vocabulary = {
  helpForAbsent:
    "if it belongs to a later version of GLSL or to an extension, '@tepui/compiler' says which; '@tepui/compiler/webgl' knows only ES 1.00 and 3.00",
  ...EARLY_VOCABULARY,
};

/** No browser has it, and alone among the extensions of ES 3.00 it needs families. */
const DOT_PRODUCTS = 'GL_EXT_integer_dot_product';

function findExcess(language: Language): string | undefined {
  const { api, es, version, stage, isApiInferred } = language;
  if (!isApiInferred && (api === 'gl' || api === 'vulkan')) return `the API '${api}'`;
  if (!es || version > 300) return describeVersion(language);
  if (language.extensions.get(DOT_PRODUCTS) === 'enable') return DOT_PRODUCTS;
  return stage === 'vertex' || stage === 'fragment' ? undefined : `a ${stage} shader`;
}

function refuse(reporter: Reporter, excess: string, at?: ast.Span): never {
  const message = `${excess} needs '@tepui/compiler'; '@tepui/compiler/webgl' takes one vertex and one fragment shader of GLSL ES 1.00 or 3.00`;
  return reporter.abandon('needs-full-compiler', message, at?.pos ?? NO_POSITION, at?.end);
}

export function checkLanguage(language: Language, reporter: Reporter, at?: ast.Span): void {
  const excess = findExcess(language);
  if (excess) refuse(reporter, excess, at);
}

/** In ES, only a library gets as far as merging. */
export const ONE_SHADER_A_STAGE: LinkerFamilies = {
  severalShaders: { mergeShaders: ({ reporter }) => refuse(reporter, 'a library of several shaders') },
};

function refusal(excess: string | undefined): Result<never> | undefined {
  if (!excess) return undefined;
  const reporter = createReporter();
  return reporter.guard(() => refuse(reporter, excess));
}

/** A failure, if one of them needs the full entry. Arguments of the wrong shape are for the call itself to report. */
export function refuseShaders(shaders: readonly Pick<Shader, 'language'>[]): Result<never> | undefined {
  if (!Array.isArray(shaders)) return undefined;
  return refusal(shaders.map((shader) => shader?.language && findExcess(shader.language)).find(Boolean));
}

/** NIR can hold any operation, whatever language it came from. */
export function refuseProgram(program: EmittableProgram): Result<never> | undefined {
  return program?.kind === 'nir' ? refusal('a program in NIR') : refuseShaders(program?.stages);
}

export function refuseHalves(options: Pick<WgslOptions, 'mediump'>): Result<never> | undefined {
  if (options?.mediump !== 'f16') return undefined;
  const reporter = createReporter();
  const message = "mediump: 'f16' needs '@tepui/compiler'; '@tepui/compiler/webgl' computes only in 32 bits";
  return reporter.guard(() => reporter.abandon('needs-full-compiler', message, NO_POSITION));
}
