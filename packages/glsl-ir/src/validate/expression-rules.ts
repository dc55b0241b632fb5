/** The rules by which expressions get their types. They are stricter than GLSL's, as the IR converts explicitly. */

import type { ast } from '@tepui/glsl-parser';
import { chainRoot, chainStart } from '../ir/access-chain';
import type { Direction, Expression, Unary, Update, Variable } from '../ir/ir';
import { BOOL, childCount, childType, INT, numericType, textureOf } from '../types/builtin-types';
import { handleTarget } from '../types/handles';
import {
  cooperativeResult,
  fillsCooperative,
  holds,
  holdsAddress,
  isInteger,
  isScalarOrVector,
  isUnsized,
  isValueType,
  productType,
} from '../types/queries';
import { isCooperative, isNumeric, isReference, type NumericType, sameType, type Type } from '../types/type';
import { invalid } from './invalid-ir';

export function expectType(node: Expression, type: Type): Expression {
  if (node.type !== type && !sameType(node.type, type)) invalid(`a '${node.type.name}' stands for a '${type.name}'`);
  return node;
}

const ARITHMETIC_OPERATORS = ['+', '-', '*', '/', '%', '&', '|', '^', '<<', '>>'];

export function isArithmetic(operator: ast.BinaryOperator): operator is ast.ArithmeticOperator {
  return ARITHMETIC_OPERATORS.includes(operator);
}

function isNumber(type: Type): type is NumericType {
  return isNumeric(type) && type.scalar !== 'bool';
}

function componentwiseType(a: NumericType, b: NumericType): Type | undefined {
  if (a.scalar !== b.scalar) return undefined;
  return a === b || b.kind === 'scalar' ? a : a.kind === 'scalar' ? b : undefined;
}

function multipliedType(a: NumericType, b: NumericType): Type | undefined {
  if (a.kind === 'scalar' || b.kind === 'scalar' || (a.kind === 'vector' && b.kind === 'vector'))
    return componentwiseType(a, b);
  const inner = a.kind === 'vector' ? a.rows : a.columns;
  return a.scalar === b.scalar && inner === b.rows ? productType(a, b) : undefined;
}

function findBinaryType(operator: ast.BinaryOperator, a: Type, b: Type): Type | undefined {
  switch (operator) {
    case '*':
      return isNumber(a) && isNumber(b) ? multipliedType(a, b) : undefined;
    case '+':
    case '-':
    case '/':
      return isNumber(a) && isNumber(b) ? componentwiseType(a, b) : undefined;
    case '%':
    case '&':
    case '|':
    case '^':
      return isInteger(a) && isInteger(b) ? componentwiseType(a, b) : undefined;
    case '<<':
    case '>>':
      return isInteger(a) && isInteger(b) && (b.rows === 1 || b.rows === a.rows) ? a : undefined;
    case '<':
    case '>':
    case '<=':
    case '>=':
      return a === b && a.kind === 'scalar' && a !== BOOL ? BOOL : undefined;
    case '==':
    case '!=':
      return sameType(a, b) && isValueType(a) && !holds(a, isReference) && !holds(a, isCooperative) ? BOOL : undefined;
    case '&&':
    case '||':
    case '^^':
      return a === BOOL && b === BOOL ? BOOL : undefined;
    case ',':
      return b;
  }
}

export function binaryType(operator: ast.BinaryOperator, a: Type, b: Type): Type {
  return (
    findBinaryType(operator, a, b) ??
    cooperativeResult(operator, a, b) ??
    invalid(`'${operator}' is applied to '${a.name}' and '${b.name}'`)
  );
}

export function unaryType(operator: Unary['operator'], { type }: Expression): Type {
  const fits =
    operator === '-' ? isNumber(type) || isCooperative(type) : operator === '!' ? type === BOOL : isInteger(type);
  return fits ? type : invalid(`'${operator}' is applied to '${type.name}'`);
}

export function updatedType(operator: Update['operator'], { type }: Expression): Type {
  return isNumber(type) ? type : invalid(`'${operator}' is applied to '${type.name}'`);
}

export function assignedType(operator: ast.ArithmeticOperator | null, target: Expression, value: Expression): Type {
  if (isReference(target.type) && (operator === '+' || operator === '-') && value.type === numericType('uint64_t'))
    return target.type;
  return expectType(target, operator === null ? value.type : binaryType(operator, target.type, value.type)).type;
}

export function conditionalType(condition: Expression, whenTrue: Expression, whenFalse: Expression): Type {
  expectType(condition, BOOL);
  expectType(whenFalse, whenTrue.type);
  return whenTrue.type;
}

export function fieldType({ type }: Expression, field: number): Type {
  if (type.kind !== 'struct') invalid(`a '${type.name}' has no fields`);
  return type.fields[field]?.type ?? invalid(`there is no field ${field}`);
}

export function dereferencedType({ type }: Expression): Type {
  return (isReference(type) && type.referent?.block) || invalid(`a '${type.name}' points to no block`);
}

export function swizzledType({ type }: Expression, components: readonly number[]): Type {
  if (!isScalarOrVector(type) || components.length < 1 || components.length > 4) invalid('a swizzle is malformed');
  for (const component of components) if (component < 0 || component >= type.rows) invalid('a swizzle is malformed');
  return numericType(type.scalar, components.length);
}

export function lengthType(array: Expression): Type {
  const { type } = array;
  if (isUnsized(type) && chainStart(array).kind === 'dereference') invalid('an array behind a reference has no length');
  return type.kind === 'array' || isCooperative(type) ? INT : invalid(`a '${type.name}' has no length`);
}

export function indexedType({ type }: Expression, index: Expression): Type {
  if (type.kind !== 'array' && type.kind !== 'vector' && type.kind !== 'matrix' && !isCooperative(type))
    invalid(`a '${type.name}' is indexed`);
  if (index.type.kind !== 'scalar' || !isInteger(index.type)) invalid(`a '${index.type.name}' is an index`);
  if (index.kind === 'constant' && !isCooperative(type)) {
    const isOpen = type.kind === 'array' && (type.length === 0 || type.lengthConstant !== '');
    if (index.values[0] < 0 || (!isOpen && index.values[0] >= childCount(type))) invalid('an index is out of range');
  }
  return childType(type, 0);
}

/** Whether these are the arguments that make an acceleration structure. */
export function isAddress(args: readonly Expression[]): boolean {
  return args.length === 1 && (args[0].type.name === 'uvec2' || args[0].type.name === 'uint64_t');
}

function canConstruct(type: Type, args: readonly Expression[]): boolean {
  if (args.length === 0) return false;
  if (args.length === 1 && (handleTarget(type) === args[0].type || handleTarget(args[0].type) === type)) return true;
  if (isReference(type) || (isNumeric(type) && isReference(args[0].type)))
    return args.length === 1 && holdsAddress(type) && holdsAddress(args[0].type);
  if (isNumeric(type)) {
    let given = 0;
    for (const { type: part } of args) {
      if (!isNumeric(part) || given >= type.components) return false;
      if (part.kind === 'matrix' && type.kind === 'matrix') return args.length === 1;
      given += part.components;
    }
    return given === 1 || given >= type.components;
  }
  if (type.kind === 'acceleration-structure') return isAddress(args);
  if (isCooperative(type)) return args.length === 1 && fillsCooperative(type, args[0].type);
  if (type.kind === 'sampler') {
    const texture = textureOf(type)?.name;
    return args.length === 2 && args[0].type.name === texture && args[1].type.kind === 'sampler-state';
  }
  if ((type.kind !== 'array' && type.kind !== 'struct') || !isValueType(type)) return false;
  return args.length === childCount(type) && args.every((part, i) => sameType(part.type, childType(type, i)));
}

export function checkConstruct(type: Type, args: readonly Expression[]): void {
  if (!canConstruct(type, args)) invalid(`a '${type.name}' is made from the wrong parts`);
}

/** The variable that is written through `target`, which must be an l-value. */
export function writtenVariable(target: Expression): Variable {
  const variable = chainRoot(target);
  if (!variable || !isValueType(target.type)) invalid('something that is not a variable is assigned to');
  const { mode, isConst, name } = variable;
  if (isConst || mode === 'in' || mode === 'uniform' || mode === 'system-value' || mode === 'spec-constant')
    invalid(`'${name}' is read-only, and is assigned to`);
  if (target.kind === 'swizzle' && target.components.some((component, i, all) => all.indexOf(component) !== i))
    invalid('a component is assigned to twice');
  return variable;
}

/** An argument that is written must also pass `writtenVariable`. */
export function checkArgument(argument: Expression, type: Type, direction: Direction): void {
  const given = argument.type;
  // What comes out of a call is converted on its way into the argument.
  const converts =
    direction !== 'in' &&
    isNumeric(type) &&
    isNumeric(given) &&
    type.rows === given.rows &&
    type.columns === given.columns;
  const takesAnyLength =
    type.kind === 'array' && type.length === 0 && given.kind === 'array' && given.element === type.element;
  if (!converts && !takesAnyLength) expectType(argument, type);
}

export function checkSubroutineSelector({ type }: Expression): void {
  if (type.kind !== 'subroutine') invalid(`a '${type.name}' selects a subroutine`);
}
