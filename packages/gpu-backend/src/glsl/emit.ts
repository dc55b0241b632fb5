import type { Result } from '@tepui/glsl-parser';
import { DEFAULT_LIMITS } from '@tepui/glsl-parser';
import { NO_LOCATOR, NO_POSITION, Reporter } from '@tepui/glsl-parser/internal';
import { gatherInfo, programToNir } from '@tepui/nir';
import type { EmittableProgram, Emitted } from '../emit-options';
import { describeLayout } from './describe-layout';
import { nameInterface } from './names/interface-names';
import type { GlslLayout, GlslOptions } from './options';
import { fitInterfaces, restoreDeclarations } from './passes/fit-interfaces';
import { lowerUnavailable } from './passes/lower-unavailable';
import { optimizeForText } from './passes/optimize';
import { prepare } from './passes/prepare';
import { retargetVariables } from './passes/retarget-variables';
import { type ShapedStage, shapeStage } from './shape-stage';
import { isWebGl, parseVersion, Target } from './target';
import { verifyRetargeted } from './verify';
import { writeShader } from './write/shader';

function shapeProgram(program: EmittableProgram, options: GlslOptions, reporter: Reporter): ShapedStage[] {
  const nir = programToNir(program);
  const targets = nir.shaders.map((shader) => new Target(shader.language, options, reporter));
  restoreDeclarations(program, nir);
  for (const [i, shader] of nir.shaders.entries()) {
    prepare(shader, options.optimize !== false && options.inexact !== false);
    if (targets[i].retargeted) lowerUnavailable(shader, targets[i]);
  }
  if (options.optimize !== false) optimizeForText(nir, options);
  for (const shader of nir.shaders) gatherInfo(shader);
  fitInterfaces(nir, targets);
  return nir.shaders.map((shader, i) => shapeStage(shader, targets[i], options));
}

/** Appendix A asks for a form, which the optimiser can in rare cases lose. Then the author's own form is kept. */
function shapeWithinRestrictions(program: EmittableProgram, options: GlslOptions, reporter: Reporter): ShapedStage[] {
  const complies = (stages: ShapedStage[]): boolean => stages.every(({ violations }) => violations.length === 0);
  const stages = shapeProgram(program, options, reporter);
  if (complies(stages) || options.optimize === false) return stages;
  const plain = shapeProgram(program, { ...options, optimize: false }, reporter);
  return complies(plain) ? plain : stages;
}

function emit(program: EmittableProgram, options: GlslOptions, reporter: Reporter): Emitted<string, GlslLayout> {
  if (options.version !== undefined && !parseVersion(options.version)) {
    const message = `the version must be 100, 300 es, 310 es, 320 es, or from 330 to 460, but is ${JSON.stringify(options.version)}`;
    reporter.abandon('invalid-option', message, NO_POSITION);
  }
  const shaped = shapeWithinRestrictions(program, options, reporter);
  for (const { shader, target, violations } of shaped) {
    reporter.locator = shader.locator;
    retargetVariables(shader, target);
    if (isWebGl(target.language.api)) for (const { what, pos, help } of violations) target.refuse(what, pos, help);
  }
  const names = nameInterface(shaped, program.separable, options, reporter);
  const stages: Emitted<string, GlslLayout>['stages'] = {};
  for (const [i, stage] of shaped.entries()) {
    reporter.locator = stage.shader.locator;
    const linked = program.kind === 'linked' ? program.stages[i] : undefined;
    const code = writeShader(stage, linked, names, options);
    if (stage.target.retargeted && reporter.errorCount === 0) verifyRetargeted(code, stage, names);
    stages[stage.shader.stage] = { code, info: stage.shader.info };
  }
  return { stages, layout: describeLayout(shaped, names) };
}

/** Writes a program as GLSL again: optimised, in another version, or minified. */
export function emitGlsl(program: EmittableProgram, options: GlslOptions = {}): Result<Emitted<string, GlslLayout>> {
  const reporter = new Reporter(NO_LOCATOR, DEFAULT_LIMITS.diagnostics);
  return reporter.guard(() => emit(program, options, reporter));
}
