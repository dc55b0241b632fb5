import type { Position } from '@tepui/base';
import { NO_POSITION } from '@tepui/base';
import type { Scalar } from '../evaluate/value';
import { NO_QUALIFIERS, type Precision, UNSET } from '../types/qualifiers';
import type { Field, Type } from '../types/type';
import type { Constant, Expression, IrFunction, Variable, VariableMode } from './ir';

export function createVariable(
  name: string,
  type: Type,
  mode: VariableMode,
  precision: Precision = 'none',
  pos: Position = NO_POSITION,
): Variable {
  return {
    name,
    type,
    mode,
    precision,
    qualifiers: NO_QUALIFIERS,
    direction: 'in',
    isConst: false,
    builtin: false,
    redeclared: false,
    initializer: null,
    read: false,
    written: false,
    implicitlySized: false,
    precisionPos: NO_POSITION,
    pos,
  };
}

export function createFunction(
  name: string,
  returnType: Type,
  parameters: Variable[],
  pos: Position = NO_POSITION,
): IrFunction {
  return {
    name,
    returnType,
    returnPrecision: 'none',
    parameters,
    body: null,
    callees: [],
    subroutineTypes: [],
    subroutineIndex: UNSET,
    pos,
  };
}

export function createConstant(
  type: Type,
  values: readonly Scalar[],
  precision: Precision = 'none',
  pos: Position = NO_POSITION,
  name = '',
): Constant {
  return { kind: 'constant', type, precision, pos, values, name };
}

export function createReference(variable: Variable, pos: Position = NO_POSITION): Expression {
  return { kind: 'variable', type: variable.type, precision: variable.precision, pos, variable };
}

/** A plain `=`. */
export function createAssignment(target: Expression, value: Expression, pos: Position = NO_POSITION): Expression {
  return { kind: 'assign', type: target.type, precision: target.precision, pos, operator: null, target, value };
}

/** A member that no shader declares. */
export function createField(name: string, type: Type, precision: Precision = 'none'): Field {
  return { name, type, precision, qualifiers: NO_QUALIFIERS, pos: NO_POSITION };
}
