import { checkOptions, expectInput, type OptionRule, type OptionRules, rule } from '@tepui/base';
import { expectOwnIr, expectOwnType, type Shader } from '@tepui/glsl-ir';
import { PARSE_OPTION_RULES } from '@tepui/glsl-parser';
import type { LinkOptions } from './link-options';
import type { Program } from './program';

const ALL_EXPORTS = rule.satisfying('true, or an array with at least one name', (value) => value === true);
const INDEXED_LOCATION = rule.fields({ location: rule.number, index: rule.number }, ['location']);
const OUTPUT_LOCATION: OptionRule = (value, name) =>
  (typeof value === 'object' ? INDEXED_LOCATION : rule.number)(value, name);

const EXPORTS: OptionRule = (value, name) =>
  (Array.isArray(value) && value.length > 0 ? rule.listOf(rule.string) : ALL_EXPORTS)(value, name);

/** One object can serve `compile` and `link`. */
const LINK_OPTION_RULES: OptionRules<LinkOptions> = {
  exports: EXPORTS,
  separable: rule.boolean,
  attribLocations: rule.recordOf(rule.number),
  fragDataLocations: rule.recordOf(OUTPUT_LOCATION),
  transformFeedback: rule.fields(
    { varyings: rule.listOf(rule.string), mode: rule.oneOf(['interleaved', 'separate']) },
    ['varyings'],
  ),
  ...PARSE_OPTION_RULES,
};

export function checkLinkArguments(shaders: readonly Shader[], options: LinkOptions): void {
  const areShaders =
    Array.isArray(shaders) && shaders.every((shader) => shader?.stage && shader.globals && shader.functions);
  expectInput(areShaders, "an array with the 'shader' of each compile()");
  for (const shader of shaders) {
    expectOwnIr(shader, 'a shader');
    // A desktop shader need have no function.
    if (shader.globals.length > 0) expectOwnType(shader.globals[0].type, 'a shader');
  }
  checkOptions(options, LINK_OPTION_RULES);
}

/** The usual slips are to pass the whole result of `link`, or the `program` of one that failed. */
export function expectProgram(program: Program): void {
  expectInput(program?.kind === 'linked' && Array.isArray(program.stages), "the 'program' of link()");
  program.verify?.();
}
