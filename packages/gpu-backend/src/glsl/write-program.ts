import type { Reporter } from '@tepui/base';
import { gatherInfo, programToNir } from '@tepui/nir';
import type { EmittableProgram } from '../emit-options';
import { describeLayout } from './describe-layout';
import { nameInterface } from './names/interface-names';
import type { EmittedGlsl, GlslOptions } from './options';
import { broadcastColor } from './passes/broadcast-color';
import { fitInterfaces } from './passes/fit-interfaces';
import { capturesUnnamedVaryings, findIdleBlocks, keepStores, shareUniformLocations } from './passes/keep-interface';
import { keepShadowVectors } from './passes/keep-shadow-vectors';
import { lowerDerivedConstants, lowerOpenArrays } from './passes/lower-specialization';
import { lowerUnavailable } from './passes/lower-unavailable';
import { optimizeForText } from './passes/optimize';
import { prepare } from './passes/prepare';
import { retargetVariables } from './passes/retarget-variables';
import { settlePrecisions } from './passes/settle-precisions';
import { findSharedDeclarations } from './passes/shared-declarations';
import { type ShapedStage, shapeStage } from './shape-stage';
import { isWebGl, Target } from './target';
import { findLowestPrecisions } from './tree/local-precisions';
import { verifyLoaded, verifyRetargeted } from './verify';
import { writeShader } from './write/shader';

interface ShapedProgram {
  readonly stages: ShapedStage[];
  /** Whether something other than the next stage may read the varyings. */
  readonly keepsVaryings: boolean;
}

interface WriteOptions extends GlslOptions {
  readonly keepsInterface: boolean;
}

function shapeProgram(program: EmittableProgram, options: WriteOptions, reporter: Reporter): ShapedProgram {
  const translated = programToNir(program);
  const nir = {
    ...translated,
    separable: translated.separable || options.keepsInterface || capturesUnnamedVaryings(translated),
  };
  const { shaders } = nir;
  const targets = shaders.map((shader) => new Target(shader.language, options, reporter));
  const lowestPrecisions = shaders.map(findLowestPrecisions);
  if (program.kind === 'linked') shareUniformLocations(program, nir, targets);
  for (const [i, shader] of shaders.entries()) {
    if (program.kind === 'linked' && !targets[i].retargeted) keepShadowVectors(shader, program.stages[i]);
    lowerDerivedConstants(shader);
    prepare(shader, options.optimize !== false && options.inexact === true);
    if (!targets[i].retargeted) continue;
    broadcastColor(shader, targets[i], options.fragColorTargets);
    lowerUnavailable(shader, targets[i]);
  }
  for (const [i, target] of targets.entries())
    if (target.language.es && target.source.es) settlePrecisions(shaders[i], target);
  if (options.optimize !== false) optimizeForText(nir, options);
  shaders.forEach(lowerOpenArrays);
  keepStores(shaders[0], targets[0].language);
  for (const shader of shaders) gatherInfo(shader);
  fitInterfaces(nir, targets);
  const idleBlocks = program.kind === 'linked' ? findIdleBlocks(program, nir) : [];
  const shared = program.kind === 'linked' && options.keepsInterface ? findSharedDeclarations(program) : [];
  const stages = shaders.map((shader, i) =>
    shapeStage(
      shader,
      targets[i],
      { lowestPrecisions: lowestPrecisions[i], idleBlocks: idleBlocks[i] ?? [], shared: shared[i] ?? [] },
      options,
    ),
  );
  return { stages, keepsVaryings: nir.separable };
}

/** Appendix A asks for a form, which the optimiser can in rare cases lose. Then the author's own form is kept. */
function shapeWithinRestrictions(program: EmittableProgram, options: WriteOptions, reporter: Reporter): ShapedProgram {
  const complies = ({ stages }: ShapedProgram): boolean => stages.every(({ violations }) => violations.length === 0);
  const optimized = shapeProgram(program, options, reporter);
  if (complies(optimized) || options.optimize === false) return optimized;
  const plain = shapeProgram(program, { ...options, optimize: false }, reporter);
  return complies(plain) ? plain : optimized;
}

/**
 * Writes the program as the IR has it. With `keepsInterface`, a stage keeps all that another could match it by, so that
 * it also fits stages that are written apart.
 */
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
    retargetVariables(stage);
    if (isWebGl(target.language.api)) for (const { what, pos, help } of violations) target.refuse(what, pos, help);
  }
  const names = nameInterface(shaped, { keepsVaryings, keepsStructs: keepsInterface }, options, reporter);
  const stages: EmittedGlsl['stages'] = {};
  const linked = program.kind === 'linked' ? program : undefined;
  for (const [i, stage] of shaped.entries()) {
    reporter.locator = stage.shader.locator;
    const code = writeShader(stage, linked?.stages[i], names, options);
    if (stage.target.retargeted && reporter.errorCount === 0) verifyRetargeted(code, stage, names, linked);
    stages[stage.shader.stage] = { code, info: stage.shader.info };
  }
  if (linked?.loaded && reporter.errorCount === 0 && !shaped.some(({ target }) => target.retargeted)) {
    const codes = Object.values(stages).map(({ code }) => code);
    verifyLoaded(codes, shaped, names, linked, reporter);
  }
  return { stages, layout: describeLayout(shaped, names) };
}
