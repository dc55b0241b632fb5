import type { Reporter } from '@tepui/base';
import { isWebGl } from '@tepui/glsl-parser';
import type { EmittableProgram } from '../emit-options';
import { checkDeclarations } from './check-declarations';
import { describeLayout } from './describe-layout';
import { nameInterface } from './names/interface-names';
import type { EmittedGlsl, GlslOptions } from './options';
import { retargetVariables } from './passes/retarget-variables';
import { lowerProgram, type WriteOptions } from './pipeline';
import { type ShapedStage, shapeStage } from './shape-stage';
import { writeLibrary, writeShader } from './write/shader';

interface ShapedProgram {
  readonly stages: ShapedStage[];
  /** Whether something other than the next stage may read the varyings. */
  readonly keepsVaryings: boolean;
}

function shapeProgram(program: EmittableProgram, options: WriteOptions, reporter: Reporter): ShapedProgram {
  const { stages, keepsVaryings } = lowerProgram(program, options, reporter);
  return { stages: stages.map((stage) => shapeStage(stage, options.minify === true)), keepsVaryings };
}

/** Appendix A asks for a form, which the optimiser can in rare cases lose. Then the author's own form is kept. */
function shapeWithinRestrictions(program: EmittableProgram, options: WriteOptions, reporter: Reporter): ShapedProgram {
  const complies = ({ stages }: ShapedProgram): boolean => stages.every(({ violations }) => violations.length === 0);
  const optimized = shapeProgram(program, options, reporter);
  if (complies(optimized) || options.optimize === false) return optimized;
  const plain = shapeProgram(program, { ...options, optimize: false }, reporter);
  return complies(plain) ? plain : optimized;
}

/** Writes the program as the IR has it. */
export function writeProgram(
  program: EmittableProgram,
  asked: GlslOptions,
  reporter: Reporter,
  keepsInterface = false,
): EmittedGlsl {
  const options = { ...asked, mangle: asked.mangle && !keepsInterface, keepsInterface };
  const { stages: shaped, keepsVaryings } = shapeWithinRestrictions(program, options, reporter);
  for (const stage of shaped) {
    const { shader, target, violations } = stage;
    reporter.locator = shader.locator;
    // While each output is still the author's.
    checkDeclarations(stage);
    retargetVariables(stage);
    if (isWebGl(target.language)) for (const { what, pos, help } of violations) target.refuse(what, pos, help);
  }
  const names = nameInterface(shaped, { keepsVaryings, keepsStructs: keepsInterface }, options, reporter);
  if (shaped[0].shader.exports) {
    const library = writeLibrary(shaped[0], names, options);
    return { stages: {}, library, layout: describeLayout(shaped, names) };
  }
  const stages: EmittedGlsl['stages'] = {};
  for (const stage of shaped) {
    reporter.locator = stage.shader.locator;
    const code = writeShader(stage, names, options);
    stages[stage.shader.stage] = { code, info: stage.shader.info };
  }
  return { stages, layout: describeLayout(shaped, names) };
}
