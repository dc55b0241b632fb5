/** GLSL ES 1.00 Appendix A, section 4: WebGL takes only the loops that can be unrolled. */
import type { ast } from '@tepui/glsl-parser';
import type { Expression, Statement, Variable } from '../../ir/ir';
import { ERROR, FLOAT, INT } from '../../types/builtin-types';
import type { Context } from '../context';
import { refuseInBrowsers } from './report';

function report(cx: Context, rule: string, span: ast.Span): void {
  const help = "loop to a constant bound and 'break' early, or use '#version 300 es'";
  refuseInBrowsers(cx, 'webgl-restriction', `in WebGL's GLSL ES 1.00 ${rule}`, span, help);
}

function refersTo(expression: Expression, index: Variable): boolean {
  return expression.kind === 'variable' && expression.variable === index;
}

function isBound(condition: Expression | null, index: Variable): boolean {
  if (condition?.kind !== 'binary') return condition?.type === ERROR;
  return (
    /^([<>]=?|[=!]=)$/.test(condition.operator) &&
    refersTo(condition.left, index) &&
    condition.right.kind === 'constant'
  );
}

function isStep(step: Expression | null, index: Variable): boolean {
  if (step?.kind === 'update') return refersTo(step.target, index);
  if (step?.kind !== 'assign') return step?.type === ERROR;
  return (
    (step.operator === '+' || step.operator === '-') && refersTo(step.target, index) && step.value.kind === 'constant'
  );
}

/** Checks the header of a loop, and returns its index. */
export function checkWebGlLoop(
  cx: Context,
  node: ast.LoopStatement,
  init: readonly Statement[],
  condition: Expression | null,
  step: Expression | null,
): Variable | undefined {
  const keyword = { pos: node.pos, end: node.pos + node.form.length };
  if (node.form !== 'for') {
    report(cx, `there are no '${node.form}' loops`, keyword);
    return undefined;
  }
  const [first] = init;
  if (init.length !== 1 || first.kind !== 'declare' || node.init?.kind !== 'variables') {
    report(cx, "a 'for' loop must declare exactly one index", node.init ?? keyword);
    return undefined;
  }
  const { variable: index, value } = first;
  if (index.type === ERROR || value?.type === ERROR) return index;
  if ((index.type !== INT && index.type !== FLOAT) || value?.kind !== 'constant')
    report(cx, "a loop's index must be an 'int' or a 'float' that starts at a constant", node.init);
  else if (!isBound(condition, index))
    report(cx, `a loop's condition must compare '${index.name}' with a constant`, node.condition ?? keyword);
  else if (!isStep(step, index))
    report(
      cx,
      `a loop must step '${index.name}' with '++', '--', or '+=' or '-=' and a constant`,
      node.step ?? keyword,
    );
  return index;
}

export function checkLoopIndexWrite(cx: Context, variable: Variable, span: ast.Span): void {
  if (cx.code.loopIndices.includes(variable))
    report(cx, `the body of a loop cannot change its index '${variable.name}'`, span);
}
