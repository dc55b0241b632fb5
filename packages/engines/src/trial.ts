/** How far the stages of a program get under one reading, so that two readings can be compared. */
import { type Diagnostic, isError, sumOf } from '@tepui/base';
import { compile } from '@tepui/compiler';
import { parse, preprocess } from '@tepui/glsl-parser';
import type { AuthoredShader, DialectChoice } from './dialect';
import { type ExpandOptions, expandShader } from './expand';
import { relocateResult } from './relocate-result';

/** The step that fails. Each hides the errors of those after it. */
const STEPS = { preprocessing: 0, parsing: 1, checking: 2, none: 3 };

interface StageTrial {
  step: number;
  errors: Diagnostic[];
  hasMain: boolean;
}

export interface Trial {
  choice: DialectChoice;
  /** Each of these three is a sum over the stages. */
  steps: number;
  errors: number;
  /** The lines that come before the first error. */
  progress: number;
  /** Whether types were checked, so that no error hides another. */
  isParsed: boolean;
  hasMain: boolean;
}

function tryStage(shader: AuthoredShader, choice: DialectChoice, expanding: ExpandOptions): StageTrial {
  const expansion = expandShader(shader, choice, expanding);
  if (!expansion.ok) return { step: STEPS.preprocessing, errors: expansion.diagnostics, hasMain: false };
  const { source, options } = expansion;
  const result = compile(source, options);
  if (result.ok)
    return { step: STEPS.none, errors: [], hasMain: result.shader.functions.some(({ name }) => name === 'main') };
  const errors = relocateResult(result, expansion).diagnostics.filter(isError);
  if (parse(source, options).ok) return { step: STEPS.checking, errors, hasMain: false };
  return { step: preprocess(source, options).ok ? STEPS.parsing : STEPS.preprocessing, errors, hasMain: false };
}

/** Columns tell apart the readings of a shader that is all on one line. */
function progressAt(
  first: Diagnostic | undefined,
  { path = '<source>' }: AuthoredShader,
  { name }: DialectChoice,
): number {
  const at = first?.location;
  // What plain GLSL cannot find may be a chunk, of which an engine has more to say.
  if (!at || (name === 'none' && first.code === 'include-not-found')) return 0;
  const isInHostsText = at.path !== path && at.path.startsWith('<');
  return isInHostsText ? 0 : at.line + 1 - 1 / at.column;
}

export function attempt(shaders: readonly AuthoredShader[], choice: DialectChoice, options: ExpandOptions): Trial {
  const stages = shaders.map((shader) => ({ shader, ...tryStage(shader, choice, options) }));
  return {
    choice,
    steps: sumOf(stages, ({ step }) => step),
    errors: sumOf(stages, ({ errors }) => errors.length),
    progress: sumOf(stages, ({ errors, shader }) => progressAt(errors[0], shader, choice)),
    isParsed: stages.every(({ step }) => step >= STEPS.checking),
    hasMain: stages.every(({ hasMain }) => hasMain),
  };
}

export function isBetter(one: Trial, other: Trial): boolean {
  const [fewer, further] = [other.errors - one.errors, one.progress - other.progress];
  return (one.steps - other.steps || (one.isParsed && other.isParsed ? fewer || further : further || fewer)) > 0;
}
