import { NO_POSITION } from '@tepui/base';
import type { Expression } from '../../ir/ir';
import { ERROR } from '../../types/builtin-types';
import { error } from '../context';

/** Stands for an expression that has been reported. Whatever is built on it is `INVALID` too, without a report. */
export const INVALID: Expression = { kind: 'construct', type: ERROR, precision: 'none', pos: NO_POSITION, args: [] };

export function reject(...report: Parameters<typeof error>): Expression {
  error(...report);
  return INVALID;
}

export function anyInvalid(expressions: readonly Expression[]): boolean {
  return expressions.some((expression) => expression.type === ERROR);
}
