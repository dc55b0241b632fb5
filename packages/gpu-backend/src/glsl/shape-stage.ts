import { ARRAY_VALUES, SWITCH_STATEMENTS, UNIFORM_BLOCKS } from '@tepui/glsl-ir';
import { NEVER, since } from '@tepui/glsl-parser';
import type { NirShader, NirVariable } from '@tepui/nir';
import { guardFetches } from '../legalize/guard-fetches';
import type { Statement } from '../text/statement';
import { structureShader } from '../text/structure';
import { dialectFor } from './dialect';
import type { GlslOptions } from './options';
import { clampIndices } from './passes/clamp-indices';
import { keepPrecision } from './passes/keep-precision';
import { lowerFreeIndices } from './passes/lower-free-indices';
import { findPinned } from './passes/pinned-values';
import { shieldBuiltins } from './passes/shield-builtins';
import { tidyOperands } from './passes/tidy-operands';
import type { Target } from './target';
import { findViolations, type Violation } from './tree/appendix-a';
import { type LowestPrecisions, raiseLocals } from './tree/local-precisions';
import { initializeArraysInMain, lowerArrayValues } from './tree/lower-array-values';
import { lowerSwitches } from './tree/lower-switches';
import { parametersToVariables } from './tree/parameters';
import { reuseLocals } from './tree/reuse-locals';
import { shortenStatements } from './tree/shorten-statements';
import { type Survey, surveyStage } from './tree/survey';
import { ensureReturn, zeroGlobals, zeroLocals, zeroOutputs } from './tree/undefined-values';

export interface ShapedFunction {
  readonly source: NirShader['functions'][number];
  readonly parameters: NirVariable[];
  body: Statement[];
}

/** A shader as statements, ready to be named and spelt. */
export interface ShapedStage {
  readonly shader: NirShader;
  readonly target: Target;
  readonly functions: ShapedFunction[];
  readonly survey: Survey;
  /** Of Appendix A, if the target is ES 1.00. */
  readonly violations: Violation[];
}

/** What the optimiser cannot be asked for, since it is known only from the source. */
export interface SourceFacts {
  readonly lowestPrecisions: LowestPrecisions;
  readonly idleBlocks: readonly NirVariable[];
  /** Declared whether or not the code uses them. */
  readonly shared: readonly NirVariable[];
}

export function shapeStage(shader: NirShader, target: Target, facts: SourceFacts, options: GlslOptions): ShapedStage {
  const minify = options.minify === true;
  const hasArrayValues = target.has(ARRAY_VALUES);
  const mustZero = target.leavesWeb;
  if (target.retargeted) shieldBuiltins(shader, target);
  if (mustZero) {
    zeroGlobals(shader);
    zeroOutputs(shader);
    clampIndices(shader, target);
    guardFetches(shader, target.has(since(430, NEVER)));
  }
  if (!hasArrayValues) initializeArraysInMain(shader);
  tidyOperands(shader);
  let pinned = findPinned(shader, target);
  if (target.retargeted && target.isEs100 && lowerFreeIndices(shader, pinned)) pinned = findPinned(shader, target);
  if (target.language.es && target.source.es) keepPrecision(shader, pinned);

  const bodies = structureShader(shader, dialectFor(minify, hasArrayValues, pinned));
  const violations: Violation[] = [];
  const functions = shader.functions.map((source, i): ShapedFunction => {
    const fn = { source, parameters: parametersToVariables(source, bodies[i]), body: bodies[i] };
    ensureReturn(source, fn.body);
    if (mustZero) zeroLocals(fn.body);
    raiseLocals(fn.body, facts.lowestPrecisions);
    reuseLocals(fn.parameters, fn.body, minify);
    fn.body = shortenStatements(fn.body, minify);
    if (!hasArrayValues) fn.body = lowerArrayValues(fn.body);
    if (target.retargeted && !target.has(SWITCH_STATEMENTS)) fn.body = lowerSwitches(fn.body);
    if (target.isEs100) findViolations(fn.body, shader.stage, violations);
    return fn;
  });
  const idleBlocks = target.has(UNIFORM_BLOCKS) ? facts.idleBlocks : [];
  return {
    shader,
    target,
    functions,
    survey: surveyStage(shader, functions, [...idleBlocks, ...facts.shared]),
    violations,
  };
}
