import type { DiagnosticCode, Note, Position } from '@tepui/base';
import { type Reporter, suggestName } from '@tepui/base';
import type { ArbStage, NamedRegister, Parameter, ParameterArray, Port, Texture } from '../program';
import type { Name, Span } from '../syntax';

export type Register = NamedRegister | Port | Parameter | ParameterArray;

export interface Context {
  readonly stage: ArbStage;
  readonly reporter: Reporter;
  readonly options: Map<string, Position>;
  /** `register` is null where the declaration was refused. */
  readonly names: Map<string, { register: Register | null; readonly pos: Position }>;
  /** The attribute that is bound at each location. */
  readonly attributes: Map<number, { readonly name: string; readonly pos: Position }>;
  readonly textures: Map<number, Texture>;
  /** The parameters in all arrays so far. */
  arrayParameters: number;
  readonly relativeArrays: Set<ParameterArray>;
  /** The parameters that are in one of `relativeArrays`. */
  readonly relativeParameters: Set<string>;
}

/** Leaves a statement whose error has been reported. */
export class Refused extends Error {}

export function refuse(cx: Context, code: DiagnosticCode, message: string, span: Span, ...notes: Note[]): never {
  cx.reporter.error(code, message, span.pos, span.end).notes.push(...notes);
  throw new Refused(message);
}

export function didYouMean(name: string, candidates: Iterable<string>): Note[] {
  const suggestion = suggestName(name, [...candidates]);
  return suggestion ? [{ message: `did you mean '${suggestion}'?` }] : [];
}

export function lookUp(cx: Context, name: Name): Register {
  const entry = cx.names.get(name.text);
  if (!entry)
    refuse(
      cx,
      'undeclared-identifier',
      `'${name.text}' is not declared`,
      name,
      ...didYouMean(name.text, cx.names.keys()),
    );
  if (!entry.register) throw new Refused();
  return entry.register;
}

export function requireOption(cx: Context, option: string, what: string, span: Span): void {
  if (!cx.options.has(option)) refuse(cx, 'unavailable-feature', `${what} needs 'OPTION ${option};'`, span);
}
