/** GLSL 4.60 section 4.11. */
import type { Position } from '@tepui/base';
import { createVariable } from '../../../ir/create';
import type { Expression, Variable } from '../../../ir/ir';
import { type Context, error } from '../../context';
import type { LayoutEntry } from '../qualifiers/layout-qualifiers';

/** Array types name their length's constant, so one that is not a global gets a name that no other has. */
export function hoistSpecializationConstant(cx: Context, variable: Variable): void {
  variable.name = `${variable.name}__${cx.globals.length}`;
  variable.mode = 'spec-constant';
  cx.globals.push(variable);
}

export function addSpecializationConstant(cx: Context, name: string, value: Expression, pos: Position): Variable {
  const variable = createVariable(name, value.type, 'spec-constant', value.precision, pos);
  variable.isConst = true;
  variable.read = true;
  variable.initializer = value;
  hoistSpecializationConstant(cx, variable);
  return variable;
}

export function checkConstantId(cx: Context, variable: Variable, id: LayoutEntry): void {
  if (variable.type.kind === 'error' || variable.initializer?.type.kind === 'error') return;
  if (!variable.isConst || variable.type.kind !== 'scalar') {
    error(cx, 'misplaced-layout', "'constant_id' can only be used on a 'const' scalar", id);
    return;
  }
  if (variable.initializer && variable.initializer.kind !== 'constant')
    error(cx, 'not-constant', `the default value of '${variable.name}' cannot depend on specialization constants`, id);
  const earlier = cx.declarations.constantIds.get(id.value);
  if (earlier === undefined) cx.declarations.constantIds.set(id.value, id.pos);
  else error(cx, 'conflicting-layout', `constant_id ${id.value} is used twice`, id, 'first used here', earlier);
  variable.mode = 'spec-constant';
}
