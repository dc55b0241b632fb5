/** Chooses among the functions of one name (GLSL 4.60 section 6.1.1). */

import type { ast } from '@tepui/glsl-parser';
import { EXPLICIT_TYPES } from '@tepui/glsl-parser/conditions';
import { describeCall } from '../../ir/calls';
import type { Direction, Expression } from '../../ir/ir';
import { isFloat, isNumeric, sameType, type Type } from '../../types/type';
import { allows, type Context, type InLanguage } from '../context';
import { converts } from './conversion';
import { RANKED_OVERLOADS } from './features';
import { reject } from './invalid';

interface Parameter {
  readonly type: Type;
  readonly direction: Direction;
  readonly demand?: string;
}

/** What a function of the shader's and a built-in one have in common. */
export interface Callable {
  readonly name: string;
  readonly returnType: Type;
  readonly parameters: readonly Parameter[];
}

/** An expression, or a parameter that stands for one. */
interface Argument {
  readonly type: Type;
}

const MOST_CANDIDATES_SHOWN = 8;

/** Almost every call is settled by this test alone, which allocates nothing. */
export function matchesExactly(callable: Callable, args: readonly Argument[]): boolean {
  if (callable.parameters.length !== args.length) return false;
  for (let i = 0; i < args.length; i++) {
    const { type } = args[i];
    if (callable.parameters[i].type !== type && (type.kind !== 'array' || !sameType(callable.parameters[i].type, type)))
      return false;
  }
  return true;
}

function accepts(cx: InLanguage, parameter: Parameter, argument: Type): boolean {
  if (parameter.direction === 'inout' || parameter.demand === 'memory') return sameType(parameter.type, argument);
  return parameter.direction === 'in' ? converts(cx, argument, parameter.type) : converts(cx, parameter.type, argument);
}

export function matchesByConversion(cx: InLanguage, callable: Callable, args: readonly Argument[]): boolean {
  return (
    callable.parameters.length === args.length && args.every((arg, i) => accepts(cx, callable.parameters[i], arg.type))
  );
}

/** Best first, except that `Other` is neither better nor worse than the conversions to floats. */
enum Conversion {
  Exact,
  Promotion,
  ToFloat,
  ToDouble,
  Other,
}

function conversionOf({ type, direction }: Parameter, argument: Type, isExplicit: boolean): Conversion {
  if (type === argument || !isNumeric(type) || !isNumeric(argument)) return Conversion.Exact;
  const [from, to] = direction === 'out' ? [type, argument] : [argument, type];
  if (to.scalar === 'double' && from.scalar === 'float') return Conversion.Promotion;
  // GL_EXT_shader_explicit_arithmetic_types has two more promotions, and holds all other conversions equal.
  if (isExplicit)
    return to.scalar === 'int' || (to.scalar === 'double' && isFloat(from)) ? Conversion.Promotion : Conversion.Other;
  return to.scalar === 'double' ? Conversion.ToDouble : to.scalar === 'float' ? Conversion.ToFloat : Conversion.Other;
}

function isBetterConversion(a: Conversion, b: Conversion): boolean {
  return a < b && (a <= Conversion.Promotion || b !== Conversion.Other);
}

function isBetter(a: Callable, b: Callable, args: readonly Argument[], isExplicit: boolean): boolean {
  let better = false;
  for (let i = 0; i < args.length; i++) {
    const ours = conversionOf(a.parameters[i], args[i].type, isExplicit);
    const theirs = conversionOf(b.parameters[i], args[i].type, isExplicit);
    if (isBetterConversion(theirs, ours)) return false;
    better ||= isBetterConversion(ours, theirs);
  }
  return better;
}

/** The one match that is better than all the others. Of two with the same parameters, the earlier hides the later. */
export function bestMatch<T extends Callable>(
  cx: InLanguage,
  matches: readonly T[],
  args: readonly Argument[],
): T | undefined {
  const ranks = allows(cx, RANKED_OVERLOADS);
  const isExplicit = allows(cx, EXPLICIT_TYPES);
  let best = matches[0];
  for (const match of matches) if (ranks && isBetter(match, best, args, isExplicit)) best = match;
  for (const match of matches)
    if (!matchesExactly(match, best.parameters) && !(ranks && isBetter(best, match, args, isExplicit)))
      return undefined;
  return best;
}

export function describeSignature({ name, returnType, parameters }: Callable): string {
  const list = parameters.map(({ type, direction }) => (direction === 'in' ? type.name : `${direction} ${type.name}`));
  return `${returnType.name} ${name}(${list.join(', ')})`;
}

/** How near a candidate comes to a call, so that the likeliest ones are shown first. */
function likeness({ parameters }: Callable, args: readonly Expression[]): number {
  let score = parameters.length === args.length ? 1.5 : 0;
  for (let i = 0; i < args.length && i < parameters.length; i++)
    if (sameType(parameters[i].type, args[i].type)) score += i === 0 ? 2 : 1;
  return score;
}

/** Reports a call that fits none of the candidates or, if `ambiguous`, all of them equally well. */
export function rejectCall(
  cx: Context,
  candidates: readonly Callable[],
  args: readonly Expression[],
  ambiguous: boolean,
  span: ast.Span,
): Expression {
  const call = describeCall(candidates[0].name, args);

  const lines = [
    ...new Set(candidates.toSorted((a, b) => likeness(b, args) - likeness(a, args)).map(describeSignature)),
  ];
  const shown = lines.slice(0, MOST_CANDIDATES_SHOWN);
  if (lines.length > shown.length) shown.push(`and ${lines.length - shown.length} more`);
  const help = lines.length === 1 ? `the only candidate is '${lines[0]}'` : `candidates:\n  ${shown.join('\n  ')}`;
  return ambiguous
    ? reject(cx, 'ambiguous-call', `the call '${call}' fits several overloads equally well`, span, help)
    : reject(cx, 'no-matching-overload', `no function matches the call '${call}'`, span, help);
}
