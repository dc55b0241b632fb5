import type { DiagnosticCode, Limits, Position } from '@tepui/base';
import { addHelp, type Reporter } from '@tepui/base';
import type { Availability, ast, Language } from '@tepui/glsl-parser';
import { explainUnavailable, isAvailable, warnedExtension } from '@tepui/glsl-parser';
import type { BuiltinLibrary } from '../builtin-library';
import type { Expression, IrFunction, Variable } from '../ir/ir';
import type { ResourceLimits, StageLayout } from '../ir/shader';
import type { Field, Type } from '../types/type';
import type { DeclarationState } from './declarations/state';
import type { Families } from './families';
import type { CodeState } from './functions/code-state';
import type { CheckObserver } from './observer';
import type { Scope } from './scope';

/** ES 1.00 and 3.00 need none. */
export type CheckerFamilies = Partial<Families<Context>>;

/** Everything that the checker knows at one point of a shader. */
export interface Context {
  /** Replaced at each `#extension`. */
  language: Language;
  /** Whether some extension is set to `warn`. */
  warnsOfExtensions: boolean;
  readonly reporter: Reporter;
  limits: Limits;
  readonly builtins: BuiltinLibrary;
  readonly families: CheckerFamilies;
  /** If the tables are not whole, the help for a name that they may have left out. */
  readonly helpForAbsent: string | undefined;
  resourceLimits: ResourceLimits;
  readonly isLibrary: boolean;
  /** Where the code first reads each of those. */
  readonly limitsRead: Map<string, Position>;
  readonly scope: Scope;
  readonly observer: CheckObserver | undefined;
  readonly globals: Variable[];
  readonly functions: IrFunction[];
  /** The function whose body is being checked. */
  currentFunction: IrFunction | null;
  /** The stage's layout as declared so far. */
  readonly layout: StageLayout;
  /** The highest constant index used on each unsized array, which is a variable or a member of a block. */
  readonly highestIndex: Map<Variable | Field, { readonly index: number; readonly pos: Position }>;
  readonly declarations: DeclarationState;
  readonly code: CodeState;
  /** An r-value, folded if it is constant. Its type is `ERROR` if it has been reported. */
  checkExpression(node: ast.Expression): Expression;
  /** The value converted to `type`. An unsized type takes the value's length. */
  checkInitializer(node: ast.Initializer, type: Type): Expression;
}

/** Where a diagnostic points: a node, or a declaration, which stands for the token at its position. */
export interface At {
  readonly pos: Position;
  readonly end?: Position;
}

/** `note` is advice, or with `notePos` the label of a second frame. A built-in has no place, and so gets no frame. */
export function error(
  cx: Context,
  code: DiagnosticCode,
  message: string,
  at: At,
  note?: string,
  notePos?: Position,
): void {
  const diagnostic = cx.reporter.error(code, message, at.pos, at.end);
  const frame = note && notePos !== undefined && cx.reporter.note(note, notePos);
  if (!frame) addHelp(diagnostic, note);
  else if (frame.location) diagnostic.notes.push(frame);
}

export function warning(cx: Context, code: DiagnosticCode, message: string, at: At, help?: string): void {
  addHelp(cx.reporter.warning(code, message, at.pos, at.end), help);
}

/** All that a rule needs if it depends only on the version. A checked shader will do. */
export interface InLanguage {
  readonly language: Language;
}

export function allows(cx: InLanguage, availability: Availability): boolean {
  return isAvailable(availability, cx.language);
}

/** Reports the use of something that the language lacks. `what` is singular: "a 'switch' statement". */
export function requireFeature(cx: Context, availability: Availability, what: string, span: ast.Span): boolean {
  if (!isAvailable(availability, cx.language)) {
    error(cx, 'unavailable-feature', `${what} ${explainUnavailable(availability, cx.language)}`, span);
    return false;
  }
  const extension = cx.warnsOfExtensions ? warnedExtension(availability, cx.language) : undefined;
  if (extension) warning(cx, 'extension-used', `${what} uses ${extension}`, span);
  return true;
}

/** A limit that is one number, such as `gl_MaxDrawBuffers`. One that the library lacks is no limit. */
export function resourceLimit(cx: Context, name: keyof ResourceLimits): number {
  const limit = cx.resourceLimits[name];
  return typeof limit === 'number' ? limit : Infinity;
}

/** Records a constant index into an unsized array, from which the array gets its length. */
export function recordIndex(cx: Context, array: Variable | Field, index: number, pos: Position): void {
  if (index > (cx.highestIndex.get(array)?.index ?? -1)) cx.highestIndex.set(array, { index, pos });
}
