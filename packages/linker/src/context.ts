import type { Diagnostic, DiagnosticCode, Locator, Position, Reporter } from '@tepui/base';
import { addHelp } from '@tepui/base';
import type { IrFunction, ResourceLimits, Shader, Type, Variable } from '@tepui/glsl-ir';
import { type Api, BROWSERS_REFUSE, isWebGl } from '@tepui/glsl-parser';
import type { LinkOptions } from './link-options';
import type { compareAliases } from './locations/aliases';
import type { Span } from './locations/allocator';
import type { LinkedStage, LinkedVariable } from './program';
import type { ReflectionFamilies } from './reflection/families';

/** The rules for what ES 1.00 and 3.00 lack, in families that an entry point hands to the linker. */
export interface LinkerFamilies extends ReflectionFamilies {
  /** Tessellation, geometry and compute shaders. */
  readonly laterStages?: {
    refuseMixedStages(context: LinkContext, shaders: readonly Shader[]): boolean;
    checkVaryingStream(context: LinkContext, output: Declaration, input: Declaration): void;
    checkTotalOutput(context: LinkContext, stage: StageDraft, total: number, largest?: Place): void;
    checkSharedAndCounters(context: LinkContext, stage: StageDraft): void;
    sizePerVertexArrays(context: LinkContext, shader: Shader, newTypes: Map<Variable, Type>): void;
    checkRequiredLayouts(context: LinkContext, stage: StageDraft): void;
    checkStreams(context: LinkContext, stage: StageDraft): void;
    checkPerVertexBetweenStages(context: LinkContext, producer: Shader, consumer: Shader): void;
  };
  /** Bindings, locations of uniforms, offsets and transform feedback, as the shaders' own text gives them. */
  readonly explicitLayouts?: {
    compareAliases: typeof compareAliases;
    checkCaptures(context: LinkContext, stage: StageDraft, captures: readonly Capture[], stride: number): void;
    shareBindings(stages: readonly StageDraft[]): void;
    checkUniformLocations(context: LinkContext, stages: readonly StageDraft[]): void;
    checkAtomicCounters(context: LinkContext, stages: readonly StageDraft[]): void;
    captureByQualifiers(context: LinkContext, stage: StageDraft): boolean;
  };
  /** A stage, or a library, that is made of several shaders. */
  readonly severalShaders?: {
    mergeShaders(context: LinkContext, shaders: readonly Shader[]): Shader | undefined;
  };
  /** Implicitly sized arrays, doubles and the fixed-function varyings. */
  readonly desktop?: {
    compareImplicitSizes(first: Declaration, second: Declaration): Problem | undefined;
    compareInitializers(first: Declaration, second: Declaration): Problem | undefined;
    copyShader(shader: Shader, newTypes: Map<Variable, Type>): Shader;
    checkDoubleAttributes(context: LinkContext, stage: StageDraft, inputs: readonly Global[]): void;
    checkPositionWritten(context: LinkContext, stage: StageDraft): void;
    checkColorInterpolation(context: LinkContext, producer: Shader, fragment: Shader): void;
  };
  /** Ray tracing, task and mesh stages. */
  readonly payloads?: { checkPayloads(context: LinkContext, stages: readonly StageDraft[]): void };
  readonly subroutines?: ReflectionFamilies['subroutines'] & {
    checkSubroutines(context: LinkContext, stage: StageDraft): void;
  };
}

export interface LinkContext {
  readonly families: LinkerFamilies;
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

export interface Declaration {
  readonly shader: Shader;
  readonly variable: Variable;
}

/** `start` and `count` are its bytes in the buffer. */
export interface Capture extends Span {
  readonly global: Global;
  readonly name: string;
  readonly path: readonly number[];
  readonly buffer: number;
  readonly alignment: number;
  readonly stream: number;
  readonly pos: Position;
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
