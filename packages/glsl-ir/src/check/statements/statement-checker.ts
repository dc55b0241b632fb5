import type { ast } from '@tepui/glsl-parser';
import type { Statement } from '../../ir/ir';
import type { Context } from '../context';

/** Appends the IR of a statement to `out`. Statements that hold others are handed this, so that no import is circular. */
export type StatementChecker = (cx: Context, node: ast.Statement, out: Statement[]) => void;
