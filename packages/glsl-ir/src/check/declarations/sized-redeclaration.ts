import type { ast } from '@tepui/glsl-parser';
import { createAssignment, createReference } from '../../ir/create';
import type { Expression, Statement, Variable } from '../../ir/ir';
import { allows, type Context } from '../context';
import { IMPLICIT_ARRAY_SIZES } from '../features';
import { giveSize, givesSize } from './types/implicit-sizes';

/** GLSL 4.60 section 4.1.9: an unsized array can be declared again in its scope, with a size. Returns that array. */
export function redeclareWithSize(
  cx: Context,
  { name, type, mode }: Variable,
  value: Expression | null,
  declarator: ast.Declarator,
  out: Statement[] | null,
): Variable | undefined {
  const symbol = cx.scope.findHere(name);
  if (symbol?.kind !== 'variable' || symbol.variable.mode !== mode) return undefined;
  const { variable } = symbol;
  if (!allows(cx, IMPLICIT_ARRAY_SIZES) || !givesSize(variable, type)) return undefined;
  giveSize(cx, variable, type, declarator);
  if (value && out) {
    variable.written = true;
    const expression = createAssignment(createReference(variable, value.pos), value, value.pos);
    out.push({ kind: 'evaluate', expression, pos: declarator.pos });
  } else if (value) variable.initializer = value;
  return variable;
}
