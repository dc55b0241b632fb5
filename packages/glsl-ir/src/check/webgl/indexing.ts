import type { ast } from '@tepui/glsl-parser';
import { chainRoot } from '../../ir/access-chain';
import type { Expression } from '../../ir/ir';
import { someExpression } from '../../ir/walk';
import { baseKind } from '../../types/queries';
import type { Context } from '../context';
import { hasAppendixA, isForWebGl2, refuseInBrowsers } from './report';

function usesOnlyLoopIndices(cx: Context, index: Expression): boolean {
  return !someExpression(
    index,
    (part) => part.kind === 'call' || (part.kind === 'variable' && !cx.code.loopIndices.includes(part.variable)),
  );
}

/** GLSL ES 1.00 Appendix A, section 5, for an index that is not a constant. */
export function checkWebGlIndex(cx: Context, object: Expression, index: Expression, span: ast.Span): void {
  if (!hasAppendixA(cx)) return;
  const variable = chainRoot(object);
  if (variable?.name === 'gl_FragData' && object.type.kind === 'array' && isForWebGl2(cx)) {
    refuseInBrowsers(cx, 'webgl-restriction', "in WebGL 2 the index of 'gl_FragData' must be the constant 0", span);
    return;
  }
  // Browsers free the first index of a uniform, and not those of its parts.
  const isUniform = object.kind === 'variable' && variable?.mode === 'uniform';
  const isFree = cx.language.stage === 'vertex' && isUniform && baseKind(object) !== 'sampler';
  if (isFree || usesOnlyLoopIndices(cx, index)) return;
  const message = "in WebGL's GLSL ES 1.00 an index can only be made of constants and the indices of 'for' loops";
  const help =
    "only a vertex shader's uniforms take any index, right after their name; '#version 300 es' lifts this limit";
  refuseInBrowsers(cx, 'webgl-restriction', message, span, help);
}

/** WEBGL_draw_buffers: in a browser, `gl_FragData` has one element until the shader enables the extension. */
export function checkWebGlColorIndex(cx: Context, object: Expression, index: number, span: ast.Span): void {
  if (index === 0 || object.kind !== 'variable' || object.variable.name !== 'gl_FragData') return;
  if (!cx.language.extensions.has('GL_EXT_draw_buffers'))
    refuseInBrowsers(cx, 'webgl-restriction', `in WebGL 'gl_FragData[${index}]' needs GL_EXT_draw_buffers`, span);
}
