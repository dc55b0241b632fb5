/** Marks variables as read or written, and checks that they can be (GLSL 4.60 sections 4.10 and 5.8). */

import { NO_POSITION } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { chainRoot, isLink } from '../../ir/access-chain';
import type { Expression, Variable } from '../../ir/ir';
import { ERROR } from '../../types/builtin-types';
import { type Context, error } from '../context';
import { checkLoopIndexWrite } from '../webgl/loops';
import { refuseInBrowsers } from '../webgl/report';
import { chainName } from './access-chain';

export function markRead(cx: Context, value: Expression, span: ast.Span): void {
  const variable = chainRoot(value);
  if (!variable) return;
  variable.read = true;
  if (variable.mode === 'buffer') cx.families.storage?.checkBufferRead(cx, value, span);
}

/** A read by `+=`, `++` or a built-in function. */
export function markReadLeniently(cx: Context, target: Expression, span: ast.Span): void {
  if (!cx.families.storage?.forgiveRead(cx, target, span)) markRead(cx, target, span);
}

function whyReadOnly(cx: Context, variable: Variable, target: Expression): string | undefined {
  if (variable.isConst) return 'it is const';
  const reason = cx.families.storage?.whyNotStored(cx, variable, target);
  if (reason) return reason;
  switch (variable.mode) {
    case 'uniform':
      return 'it is a uniform';
    case 'in':
    case 'system-value':
      return 'it is an input of the shader';
    default:
      return target.type.hasOpaque ? `'${target.type.name}' is an opaque type` : undefined;
  }
}

/** GLSL 4.60 section 4.3.6: an invocation writes the outputs of its own vertex only. */
export function checkOwnVertex(cx: Context, variable: Variable, first: Expression, span: ast.Span): void {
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
  const variable = chainRoot(root);
  if (!variable) {
    const constant = root.kind === 'constant' && (root.name ? `'${root.name}': it is const` : 'a constant');
    error(cx, 'not-assignable', `cannot assign to ${constant || 'this expression: it is not a variable'}`, span);
    return;
  }
  if (variable.mode === 'buffer') cx.families.references?.excuseAccess(cx, target, 'readonly', span);
  const reason = whyReadOnly(cx, variable, target);
  if (reason) {
    const message = `cannot assign to '${chainName(target)}': ${reason}`;
    error(cx, 'not-assignable', message, span, 'declared here', variable.builtin ? NO_POSITION : variable.pos);
    return;
  }
  if (variable.type.hasOpaque) {
    const message = `in WebGL no part of '${variable.name}' can be written, since it holds a sampler`;
    refuseInBrowsers(cx, 'webgl-restriction', message, span, 'copy the member to a variable of its own');
  }
  variable.written = true;
  if (variable.mode === 'out' && cx.language.stage === 'tess-control')
    cx.families.laterStages?.checkOwnVertex(cx, variable, first, span);
  checkLoopIndexWrite(cx, variable, span);
}
