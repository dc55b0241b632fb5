/** The rules by which loaded expressions get their types. They are stricter than GLSL's: the IR converts explicitly. */
import {
  BOOL,
  childCount,
  childType,
  type Expression,
  isNumeric,
  type NumericType,
  numericType,
  sameType,
  type Type,
  type Variable,
} from '@tepui/glsl-ir';
import type { ast } from '@tepui/glsl-parser';
import { invalid } from '../bytes/bad-binary';
import { isValueType } from './declarations';

export function expectType(node: Expression, type: Type): Expression {
  if (node.type !== type && !sameType(node.type, type)) invalid(`a '${node.type.name}' stands for a '${type.name}'`);
  return node;
}

export function isNumber(type: Type): type is NumericType {
  return isNumeric(type) && type.scalar !== 'bool';
}

export function isInteger(type: Type): type is NumericType {
  return isNumeric(type) && (type.scalar === 'int' || type.scalar === 'uint');
}

function componentwiseType(a: NumericType, b: NumericType): Type | undefined {
  if (a.scalar !== b.scalar) return undefined;
  return a === b || b.kind === 'scalar' ? a : a.kind === 'scalar' ? b : undefined;
}

function productType(a: NumericType, b: NumericType): Type | undefined {
  if (a.kind === 'scalar' || b.kind === 'scalar' || (a.kind === 'vector' && b.kind === 'vector'))
    return componentwiseType(a, b);
  if (a.scalar !== b.scalar) return undefined;
  if (a.kind === 'vector') return a.rows === b.rows ? numericType(a.scalar, b.columns) : undefined;
  return a.columns === b.rows ? numericType(a.scalar, a.rows, b.columns) : undefined;
}

function findBinaryType(operator: ast.BinaryOperator, a: Type, b: Type): Type | undefined {
  switch (operator) {
    case '*':
      return isNumber(a) && isNumber(b) ? productType(a, b) : undefined;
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
      return sameType(a, b) && isValueType(a) ? BOOL : undefined;
    case '&&':
    case '||':
    case '^^':
      return a === BOOL && b === BOOL ? BOOL : undefined;
    case ',':
      return b;
  }
}

export function binaryType(operator: ast.BinaryOperator, a: Type, b: Type): Type {
  return findBinaryType(operator, a, b) ?? invalid(`'${operator}' is applied to '${a.name}' and '${b.name}'`);
}

export function isArithmetic(operator: ast.BinaryOperator): operator is ast.ArithmeticOperator {
  return /^(?:[-+*/%&|^]|<<|>>)$/.test(operator);
}

export function indexedType({ type }: Expression, index: Expression): Type {
  if (type.kind !== 'array' && type.kind !== 'vector' && type.kind !== 'matrix') invalid(`a '${type.name}' is indexed`);
  if (index.type.kind !== 'scalar' || !isInteger(index.type)) invalid(`a '${index.type.name}' is an index`);
  if (index.kind === 'constant') {
    const isOpen = type.kind === 'array' && (type.length === 0 || type.lengthConstant !== '');
    if (index.values[0] < 0 || (!isOpen && index.values[0] >= childCount(type))) invalid('an index is out of range');
  }
  return childType(type, 0);
}

function canConstruct(type: Type, args: readonly Expression[]): boolean {
  if (args.length === 0) return false;
  if (isNumeric(type)) {
    let given = 0;
    for (const { type: part } of args) {
      if (!isNumeric(part) || given >= type.components) return false;
      if (part.kind === 'matrix' && type.kind === 'matrix') return args.length === 1;
      given += part.components;
    }
    return given === 1 || given >= type.components;
  }
  if (type.kind === 'sampler') {
    const texture = type.name.replace('sampler', 'texture').replace('Shadow', '');
    return args.length === 2 && args[0].type.name === texture && args[1].type.kind === 'sampler-state';
  }
  if ((type.kind !== 'array' && type.kind !== 'struct') || !isValueType(type)) return false;
  return args.length === childCount(type) && args.every((part, i) => sameType(part.type, childType(type, i)));
}

export function checkConstruct(type: Type, args: readonly Expression[]): void {
  if (!canConstruct(type, args)) invalid(`a '${type.name}' is made from the wrong parts`);
}

/** The variable at the start of an access chain. */
export function rootOf(node: Expression): Variable | undefined {
  let part = node;
  while (part.kind === 'field' || part.kind === 'index' || part.kind === 'swizzle') part = part.object;
  return part.kind === 'variable' ? part.variable : undefined;
}

/** Also marks the variable as written, which later layers rely on. */
export function checkWritable(target: Expression): void {
  const variable = rootOf(target);
  if (!variable || !isValueType(target.type)) invalid('something that is not a variable is assigned to');
  const { mode, isConst, name } = variable;
  if (isConst || mode === 'in' || mode === 'uniform' || mode === 'system-value' || mode === 'spec-constant')
    invalid(`'${name}' is read-only, and is assigned to`);
  if (target.kind === 'swizzle' && target.components.some((component, i, all) => all.indexOf(component) !== i))
    invalid('a component is assigned to twice');
  variable.written = true;
}
