import type { Diagnostic, DiagnosticCode, Locator, Position, Reporter } from '@tepui/base';
import { addHelp } from '@tepui/base';
import type { IrFunction, ResourceLimits, Shader } from '@tepui/glsl-ir';
import { type Api, BROWSERS_REFUSE, isWebGl } from '@tepui/glsl-parser';
import type { LinkOptions } from './link-options';
import type { LinkedStage, LinkedVariable } from './program';

export interface LinkContext {
  readonly reporter: Reporter;
  readonly options: LinkOptions;
  readonly api: Api;
  /** Every shader may be meant for a browser. */
  readonly isForWeb: boolean;
  readonly es: boolean;
  /** The highest among the shaders, which is the one whose link rules apply. */
  readonly version: number;
  readonly separable: boolean;
  readonly resourceLimits: ResourceLimits;
}

/** A `LinkedVariable` that is still being decided. */
export type Global = { -readonly [Key in keyof LinkedVariable]: LinkedVariable[Key] };

/** A `LinkedStage` that is still being decided. */
export interface StageDraft extends LinkedStage {
  /** The stage's only shader, or the merger of its several. */
  readonly shader: Shader;
  readonly globals: readonly Global[];
  readonly main: IrFunction;
}

/** One end of a diagnostic. The two ends are often in different shaders, so each has its own locator. */
export interface Place {
  readonly locator: Locator;
  readonly pos: Position;
  readonly label: string;
}

export function at(owner: { readonly locator: Locator }, pos: Position, label = ''): Place {
  return { locator: owner.locator, pos, label };
}

export interface Problem {
  readonly code: DiagnosticCode;
  readonly message: string;
  readonly here: Place;
  readonly there?: Place;
  readonly help?: string;
}

export function report({ reporter }: LinkContext, problem: Problem, severity: Diagnostic['severity'] = 'error'): void {
  const { code, message, here, there, help } = problem;
  reporter.locator = here.locator;
  const diagnostic = reporter[severity](code, message, here.pos);
  if (here.label) diagnostic.label = here.label;
  if (there) {
    reporter.locator = there.locator;
    diagnostic.notes.push(reporter.note(there.label, there.pos));
  }
  addHelp(diagnostic, help);
}

/** Reports what only browsers refuse: an error under WebGL, a warning with no API named, and else nothing. */
export function refuseInBrowsers(context: LinkContext, problem: Problem): void {
  if (isWebGl(context)) report(context, problem);
  else if (context.isForWeb) report(context, { ...problem, help: BROWSERS_REFUSE }, 'warning');
}
