import { arithmeticOf, features, holds, isNumeric, type Type } from '@tepui/glsl-ir';
import type { NirShader, NirVariable } from '@tepui/nir';
import type { Statement } from '../text/statement';
import { structureShader } from '../text/structure';
import { dialectFor } from './dialect';
import type { LoweredStage } from './pipeline';
import type { Target } from './target';
import { findViolations, type Violation } from './tree/appendix-a';
import { raiseLocals } from './tree/local-precisions';
import { lowerArrayValues } from './tree/lower-array-values';
import { lowerSwitches } from './tree/lower-switches';
import { parametersToVariables } from './tree/parameters';
import { reuseLocals } from './tree/reuse-locals';
import { shortenStatements } from './tree/shorten-statements';
import { type Survey, surveyStage } from './tree/survey';
import { ensureReturn, zeroLocals } from './tree/undefined-values';
import { forEachStatement } from './tree/walk';

export interface ShapedFunction {
  readonly source: NirShader['functions'][number];
  readonly parameters: NirVariable[];
  body: Statement[];
}

/** A shader as statements, ready to be named and spelt. */
export interface ShapedStage extends Pick<LoweredStage, 'shader' | 'target' | 'linked' | 'prototypes'> {
  readonly functions: ShapedFunction[];
  readonly survey: Survey;
  /** Of Appendix A, if the target is ES 1.00. */
  readonly violations: Violation[];
}

/** A choice between two structs needs a local, which an extension for storage alone does not allow. */
function enableForLocals(body: readonly Statement[], target: Target): void {
  for (const scalar of target.storedScalars) {
    const isOfIt = (type: Type): boolean => isNumeric(type) && type.scalar === scalar;
    forEachStatement(body, (statement) => {
      if (statement.kind === 'declare' && holds(statement.variable.type, isOfIt)) target.enable(arithmeticOf(scalar));
    });
  }
}

/** Takes a stage out of SSA, and runs the passes that work on statements. */
export function shapeStage(stage: LoweredStage, minify: boolean): ShapedStage {
  const { shader, target, lowestPrecisions, pinned, idle, prototypes, linked } = stage;
  const hasArrayValues = target.has(features.ARRAY_VALUES);
  const bodies = structureShader(shader, dialectFor(minify, hasArrayValues, pinned, target.storedScalars));
  const violations: Violation[] = [];
  const functions = shader.functions.map((source, i): ShapedFunction => {
    const fn = { source, parameters: parametersToVariables(source, bodies[i]), body: bodies[i] };
    ensureReturn(source, fn.body);
    // These two decide what a local holds, and so which locals the next can merge.
    if (target.leavesWeb) zeroLocals(fn.body);
    raiseLocals(fn.body, lowestPrecisions);
    reuseLocals(fn.parameters, fn.body, minify);
    fn.body = shortenStatements(fn.body, minify);
    // After the passes that could bring back what these remove.
    if (!hasArrayValues) fn.body = lowerArrayValues(fn.body);
    if (target.retargeted && !target.has(features.SWITCH_STATEMENTS)) fn.body = lowerSwitches(fn.body);
    enableForLocals(fn.body, target);
    // Appendix A is about the form that is written.
    if (target.isEs100) findViolations(fn.body, shader.stage, violations);
    return fn;
  });
  return { shader, target, linked, prototypes, functions, survey: surveyStage(shader, functions, idle), violations };
}
