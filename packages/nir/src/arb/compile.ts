import {
  checkOptions,
  createReporter,
  expectSource,
  type Limits,
  NO_POSITION,
  type Result,
  refuseUtf16,
  SourceMap,
} from '@tepui/base';
import type { Stage } from '@tepui/glsl-parser';
import { PARSE_OPTION_RULES } from '@tepui/glsl-parser';
import type { NirProgram } from '../ir/nir';
import { checkProgram } from './check/check-program';
import { parseProgram } from './parse';
import { translateProgram } from './translate/translate-program';

export interface ArbOptions {
  /** If given, the program's header must agree. */
  stage?: Stage;
  /** Names the source in diagnostics and in the shader's info. */
  path?: string;
  limits?: Partial<Pick<Limits, 'sourceSize' | 'diagnostics'>>;
}

/** Less than GLSL's, since Ohm is slow; more than the 16,384 instructions that the most generous drivers take. */
const SOURCE_SIZE = 1024 * 1024;

/** Compiles `!!ARBvp1.0` or `!!ARBfp1.0` assembly to a program of one stage, which the emitters take. */
export function compileArb(source: string, options: ArbOptions = {}): Result<{ program: NirProgram }> {
  const reporter = createReporter(options);
  return reporter.guard(() => {
    expectSource(source);
    checkOptions(options, PARSE_OPTION_RULES);
    const { stage, path = '<source>', limits } = options;
    const sources = new SourceMap();
    reporter.locator = sources;
    const sourceSize = limits?.sourceSize ?? SOURCE_SIZE;
    if (source.length > sourceSize)
      reporter.abandon('limit-source-size', `the program is over ${sourceSize} characters long`, NO_POSITION);
    const file = sources.add(path, source);
    refuseUtf16(reporter, file);
    const parsed = parseProgram(file.text, reporter);
    if (stage && stage !== parsed.stage)
      reporter.error(
        'invalid-header',
        `this is a ${parsed.stage} program, but the stage is '${stage}'`,
        parsed.header.pos,
        parsed.header.end,
      );
    // The names in a statement that did not parse would only give errors that follow from it.
    if (reporter.errorCount > 0) return undefined;
    const checked = checkProgram(parsed, reporter);
    if (reporter.errorCount > 0) return undefined;
    const program: NirProgram = { kind: 'nir', shaders: [translateProgram(checked, path, sources)], separable: true };
    return { program };
  });
}
