/**
 * A generator writes sums, choices and `else if`s of thousands of links. Every later layer recurses over the tree IR, and
 * every target bounds its nesting, so the checker cuts a long chain into runs that stand side by side.
 */

import { LONGEST_WHOLE_CHAIN, type Position } from '@tepui/base';
import { createAssignment, createConstant, createReference, createVariable } from '../ir/create';
import type { Expression } from '../ir/ir';
import { BOOL, INT } from '../types/builtin-types';
import type { Context } from './context';
import { sequence } from './expressions/folding';
import { isSpecializationExpression } from './expressions/specialization';

/** Short, since WGSL allows some 60 levels in all, llvmpipe 80, and validators slow down with the depth. */
const RUN = 16;

/** Whether a chain of `length` links is cut after `links` in one run. */
export function endsRun(links: number, length: number): boolean {
  return length > LONGEST_WHOLE_CHAIN && links >= RUN;
}

/** Whether a variable can stand for a run of `links`. If none can, the run goes on, as far as the limit. */
export function canHold(cx: Context, run: Expression, links: number): boolean {
  if (run.type.components > 0 && !run.type.hasOpaque && !isSpecializationExpression(run)) return true;
  const { treeDepth } = cx.limits;
  if (links > treeDepth)
    cx.reporter.abandon(
      'limit-tree-depth',
      `more than ${treeDepth} operators are chained here; split them up`,
      run.pos,
    );
  return false;
}

/** A variable that the source does not have, and so without a position. */
export function createTemporary(cx: Context, name: string, like: Pick<Expression, 'type' | 'precision'>): Expression {
  const { temporaries } = cx.code;
  const variable = cx.currentFunction
    ? createVariable(name, like.type, 'local', like.precision)
    : createVariable(`${name}${cx.globals.length}`, like.type, 'global', like.precision);
  variable.read = true;
  variable.written = true;
  (cx.currentFunction ? temporaries : cx.globals).push(variable);
  return createReference(variable);
}

/** Says which run of a chain of choices is to be tried next. */
export interface RunNumber {
  set(run: number): Expression;
  is(run: number): Expression;
}

export function createRunNumber(cx: Context, pos: Position): RunNumber {
  const precision = cx.language.es ? 'mediump' : 'none';
  const left = createTemporary(cx, 'run', { type: INT, precision });
  const constant = (run: number): Expression => createConstant(INT, [run], 'none', pos);
  return {
    set: (run) => createAssignment(left, constant(run), pos),
    is: (run) => ({ kind: 'binary', type: BOOL, precision: 'none', pos, operator: '==', left, right: constant(run) }),
  };
}

/** Evaluates each in turn and gives the last, as a tree of the least height. */
export function inTurn(parts: readonly Expression[], pos: Position): Expression {
  if (parts.length === 1) return parts[0];
  const half = parts.length >> 1;
  return sequence(inTurn(parts.slice(0, half), pos), inTurn(parts.slice(half), pos), pos);
}
