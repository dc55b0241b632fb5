/** Marks variables as read or written, and checks that they can be (GLSL 4.60 sections 4.10 and 5.8). */

import { NO_POSITION } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { isLink, rootVariable } from '../../ir/access-chain';
import type { Expression, Variable } from '../../ir/ir';
import { ERROR } from '../../types/builtin-types';
import { type Context, error } from '../context';
import { checkLoopIndexWrite } from '../webgl/loops';
import { chainName, hasMemoryQualifier } from './access-chain';

export function markRead(cx: Context, value: Expression, span: ast.Span): void {
  const variable = rootVariable(value);
  if (!variable) return;
  variable.read = true;
  if (variable.mode === 'buffer' && hasMemoryQualifier(value, 'writeonly'))
    error(cx, 'writeonly-read', `cannot read '${chainName(value)}': it is writeonly`, span);
}

function whyReadOnly(variable: Variable, target: Expression): string | undefined {
  if (variable.isConst) return 'it is const';
  switch (variable.mode) {
    case 'uniform':
      return 'it is a uniform';
    case 'in':
    case 'system-value':
      return 'it is an input of the shader';
    case 'spec-constant':
      return 'it is a specialization constant';
    case 'buffer':
      return hasMemoryQualifier(target, 'readonly') ? 'it is readonly' : undefined;
    default:
      return target.type.hasOpaque ? `'${target.type.name}' is an opaque type` : undefined;
  }
}

/** GLSL 4.60 section 4.3.6: an invocation writes the outputs of its own vertex only. */
function checkOwnVertex(cx: Context, variable: Variable, first: Expression, span: ast.Span): void {
  if (variable.qualifiers.patch || variable.type.kind !== 'array') return;
  if (first.kind === 'index' && first.index.kind === 'variable' && first.index.variable.name === 'gl_InvocationID')
    return;
  const message = `a tessellation control shader can only write '${variable.name}' at the index 'gl_InvocationID'`;
  error(cx, 'invalid-index', message, span);
}

/** Checks that `target` is an l-value. */
export function markWritten(cx: Context, target: Expression, span: ast.Span): void {
  if (target.type === ERROR) return;
  let first = target;
  let root = target;
  for (; isLink(root); root = root.object) {
    first = root;
    if (root.kind === 'swizzle' && new Set(root.components).size < root.components.length)
      error(cx, 'not-assignable', 'cannot assign to a swizzle that repeats a component', span);
  }
  if (root.kind !== 'variable') {
    const constant = root.kind === 'constant' && (root.name ? `'${root.name}': it is const` : 'a constant');
    error(cx, 'not-assignable', `cannot assign to ${constant || 'this expression: it is not a variable'}`, span);
    return;
  }
  const { variable } = root;
  const reason = whyReadOnly(variable, target);
  if (reason) {
    const message = `cannot assign to '${chainName(target)}': ${reason}`;
    error(cx, 'not-assignable', message, span, 'declared here', variable.builtin ? NO_POSITION : variable.pos);
    return;
  }
  variable.written = true;
  if (variable.mode === 'out' && cx.language.stage === 'tess-control') checkOwnVertex(cx, variable, first, span);
  checkLoopIndexWrite(cx, variable, span);
}
