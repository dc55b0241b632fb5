import {
  checkOptions,
  NO_POSITION,
  type OptionRule,
  type OptionRules,
  present,
  type Reporter,
  rule,
} from '@tepui/base';
import { expectOwnIr } from '@tepui/glsl-ir';
import { APIS, STAGES } from '@tepui/glsl-parser';
import { expectProgram } from '@tepui/linker';
import { type NirProgram, validateShader } from '@tepui/nir';
import type { EmitOptions, EmittableProgram } from './emit-options';
import type { GlslOptions } from './glsl/options';
import { SPIRV_VERSIONS, type SpirvOptions, TARGET_ENVS } from './spirv/options';
import type { WgslOptions } from './wgsl/options';

export const IDENTIFIER = rule.satisfying(
  'an identifier',
  (name) => typeof name === 'string' && /^[A-Za-z_]\w{0,1023}$/.test(name),
);

/** The options that hold names for the emitted code, each of which must satisfy `name`. */
export function namingRules(
  name: OptionRule,
): Record<'entryPoints' | 'bindings' | 'attributes' | 'varyings', OptionRule> {
  const place = { group: rule.integer(0), binding: rule.integer(0), name };
  const slots = rule.recordOf(rule.fields({ location: rule.integer(0, 1023), name }));
  return {
    entryPoints: rule.fields(Object.fromEntries(STAGES.map((stage) => [stage, name]))),
    bindings: rule.recordOf(rule.fields({ ...place, sampler: rule.fields(place) })),
    attributes: slots,
    varyings: slots,
  };
}

const UNIFORM_LIST: OptionRule = (value, name) =>
  (Array.isArray(value) ? rule.listOf(rule.string) : rule.recordOf(rule.integer(0)))(value, name);

/** One object can serve all three emitters. */
export const EMIT_OPTION_RULES: OptionRules<WgslOptions & SpirvOptions & GlslOptions> = {
  optimize: rule.boolean,
  inexact: rule.boolean,
  constants: rule.recordOf(
    rule.satisfying('a number or a boolean', (value) => ['number', 'boolean'].includes(typeof value)),
  ),
  prefix: rule.satisfying(
    "a letter and then letters, digits and single underscores, that starts with neither 'gl_' nor 'webgl_'",
    (prefix) => typeof prefix === 'string' && /^(?!(?:web)?gl_|.*__)(?:[A-Za-z]\w{0,127})?$/i.test(prefix),
  ),
  uniformParameters: rule.boolean,

  orientation: rule.oneOf(['offscreen', 'canvas', 'uniform']),
  mediump: rule.oneOf(['f32', 'f16']),
  group: rule.integer(0),
  firstBinding: rule.integer(0),
  fragColorTargets: rule.integer(1, 8),
  coordinates: rule.oneOf(['converted', 'unchanged']),
  uniformBuffers: rule.recordOf(
    rule.fields({ uniforms: UNIFORM_LIST, packing: rule.oneOf(['std140', 'std430']) }, ['uniforms']),
  ),
  ...namingRules(IDENTIFIER),

  keepFunctions: rule.boolean,
  integerTextureWrap: rule.oneOf(['repeat', 'clamp-to-edge', 'mirror-repeat']),
  boundFetches: rule.boolean,
  singleModule: rule.boolean,
  stageFunctions: rule.boolean,
  sourceMap: rule.boolean,
  featureLevel: rule.oneOf(['core', 'compatibility']),

  targetEnv: rule.oneOf(TARGET_ENVS),
  spirvVersion: rule.oneOf(SPIRV_VERSIONS),
  debugLines: rule.boolean,
  debugNames: rule.boolean,
  pointSize: rule.satisfying('a number above 0', (size) => Number.isFinite(size) && Number(size) > 0),
  clampIndices: rule.boolean,
  demoteOnDiscard: rule.boolean,

  minify: rule.boolean,
  mangle: rule.boolean,
  version: rule.satisfying('a string or a number', (version) => ['string', 'number'].includes(typeof version)),
  api: rule.oneOf(APIS),
};

/** For the options of which one target asks more than the others. */
export type StricterRules = Partial<typeof EMIT_OPTION_RULES>;

function checkNir({ shaders }: NirProgram, reporter: Reporter): void {
  for (const shader of shaders) {
    expectOwnIr(shader, 'the program');
    const [problem] = validateShader(shader);
    if (problem) reporter.abandon('invalid-nir', problem, NO_POSITION);
  }
}

/** NIR that a caller hands over may have been through anyone's passes, so it is validated. */
export const NIR_INPUT = { checkNir };

export function checkEmitArguments(
  program: EmittableProgram,
  options: EmitOptions,
  reporter: Reporter,
  nirInput: typeof NIR_INPUT | undefined,
  stricterRules?: StricterRules,
): void {
  if (program?.kind === 'nir') present(nirInput, 'this entry takes no NIR').checkNir(program, reporter);
  else {
    expectProgram(program);
    expectOwnIr(program.stages[0], 'the program');
  }
  checkOptions(options, stricterRules ? { ...EMIT_OPTION_RULES, ...stricterRules } : EMIT_OPTION_RULES);
}
