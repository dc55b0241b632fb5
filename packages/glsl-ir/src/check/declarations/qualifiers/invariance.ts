/** `invariant` and `precise` on variables declared earlier: GLSL 4.60 sections 4.8 and 4.9. */
import type { ast } from '@tepui/glsl-parser';
import type { Variable } from '../../../ir/ir';
import { allows, type Context, error } from '../../context';
import { ES_100 } from '../../features';
import { lookUp } from '../../look-up';
import { canBeInvariant } from '../interface/interface-qualifiers';

export function checkRequalification(cx: Context, node: ast.QualifierDeclaration): void {
  for (const qualifier of node.qualifiers) {
    const keyword = qualifier.kind === 'keyword-qualifier' ? qualifier.keyword : undefined;
    if (keyword !== 'invariant' && keyword !== 'precise')
      error(cx, 'misplaced-qualifier', "only 'invariant' and 'precise' can be added to a declared variable", qualifier);
    else if (keyword === 'invariant' && cx.scope.depth > 0)
      error(cx, 'invalid-invariant', "'invariant' can only be used at global scope", qualifier);
    else for (const name of node.names) requalify(cx, keyword, name);
  }
}

function requalify(cx: Context, keyword: 'invariant' | 'precise', node: ast.Identifier): void {
  const { name } = node;
  const symbol = lookUp(cx, name, node);
  if (symbol?.kind !== 'variable' && symbol?.kind !== 'member') {
    error(cx, 'undeclared-identifier', `there is no variable named '${name}' to make '${keyword}'`, node);
    return;
  }
  const { variable } = symbol;
  const { type } = variable;
  if (type.kind === 'error') return;
  const code = keyword === 'precise' ? 'invalid-precise' : 'invalid-invariant';
  if (keyword === 'invariant' && !isInvariantCandidate(cx, variable)) {
    error(cx, code, `'${name}' cannot be 'invariant', which is for the outputs of a shader`, node);
  } else if (keyword === 'precise' && cx.scope.depth > 0 && !cx.scope.findHere(name)) {
    error(cx, code, `'${name}' can only be made 'precise' in the scope that declares it`, node);
  } else if (symbol.kind === 'variable' && (variable.read || variable.written)) {
    error(cx, code, `'${name}' must be made '${keyword}' before it is used`, node, 'it is declared here', variable.pos);
  } else if (symbol.kind === 'variable') {
    variable.qualifiers = { ...variable.qualifiers, [keyword]: true };
  } else if (type.kind === 'struct') {
    // In place, since expressions made earlier hold this block's type.
    const field = type.fields[symbol.field];
    Object.assign(field, { qualifiers: { ...field.qualifiers, [keyword]: true } });
  }
}

function isInvariantCandidate(cx: Context, { name, mode }: Variable): boolean {
  // ES 1.00 section 4.6.1 lists the built-ins; gl_FrontFacing is as invariant as gl_Position, and cannot say so.
  if (name === 'gl_FragCoord' || name === 'gl_PointCoord') return allows(cx, ES_100) || canBeInvariant(cx, 'in');
  return (mode === 'in' || mode === 'out') && canBeInvariant(cx, mode);
}
