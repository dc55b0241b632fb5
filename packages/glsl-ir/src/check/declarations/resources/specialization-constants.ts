/** GLSL 4.60 section 4.11. */

import { getOrMake, type Position } from '@tepui/base';
import { createVariable } from '../../../ir/create';
import type { Expression, Variable } from '../../../ir/ir';
import { printExpression } from '../../../ir/print';
import { hoistedName } from '../../../ir/specialization-constants';
import { UNSET } from '../../../types/qualifiers';
import { type Context, error } from '../../context';
import type { LayoutEntry } from '../qualifiers/written';

export function hoistSpecializationConstant(cx: Context, variable: Variable): void {
  variable.name = hoistedName(variable.name, cx.globals.length);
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

/** The constant that an array's type names. Sizes that are spelt alike get the same one, and so are the same type. */
export function lengthConstantFor(cx: Context, size: Expression, pos: Position): Variable {
  let named: Variable | undefined;
  let value = size;
  while (value.kind === 'variable') {
    named = value.variable;
    if (named.qualifiers.constantId !== UNSET || !named.initializer) return named;
    value = named.initializer;
  }
  const make = (): Variable => named ?? addSpecializationConstant(cx, 'size', size, pos);
  return getOrMake(cx.declarations.lengthConstants, `${size.type.name} ${printExpression(value)}`, make);
}

export function checkConstantId(cx: Context, variable: Variable, id: LayoutEntry): void {
  const { isConst, type, initializer } = variable;
  if (type.kind === 'error' || initializer?.type.kind === 'error') return;
  if (!isConst || type.kind !== 'scalar') {
    error(cx, 'misplaced-layout', "'constant_id' can only be used on a 'const' scalar", id);
    return;
  }
  if (initializer && initializer.kind !== 'constant')
    error(cx, 'not-constant', `the default value of '${variable.name}' cannot depend on specialization constants`, id);
  const earlier = cx.declarations.constantIds.get(id.value);
  if (earlier === undefined) cx.declarations.constantIds.set(id.value, id.pos);
  else error(cx, 'conflicting-layout', `constant_id ${id.value} is used twice`, id, 'first used here', earlier);
  if (variable.mode === 'local') hoistSpecializationConstant(cx, variable);
  else variable.mode = 'spec-constant';
}
