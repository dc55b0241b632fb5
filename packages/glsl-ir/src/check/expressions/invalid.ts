import type { ast } from '@tepui/glsl-parser';
import { NO_POSITION } from '@tepui/glsl-parser/internal';
import type { Expression } from '../../ir/ir';
import { ERROR } from '../../types/builtin-types';
import { type Context, error } from '../context';

/** Stands for an expression that has been reported. Whatever is built on it is `INVALID` too, without a report. */
export const INVALID: Expression = { kind: 'construct', type: ERROR, precision: 'none', pos: NO_POSITION, args: [] };

export function reject(cx: Context, code: string, message: string, span: ast.Span, help?: string): Expression {
  const diagnostic = error(cx, code, message, span);
  if (help) diagnostic.notes.push({ message: help });
  return INVALID;
}

export function anyInvalid(expressions: readonly Expression[]): boolean {
  for (const expression of expressions) if (expression.type === ERROR) return true;
  return false;
}
