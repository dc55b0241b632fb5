/** Shows the IR as GLSL-like text, for people and tests. It is not meant to be compiled: `emitGlsl` is for that. */

import { times } from '@tepui/base';
import { evaluateChild } from '../evaluate/composites';
import type { Scalar, Value } from '../evaluate/value';
import { scalarKindOf } from '../evaluate/value';
import { childCount, childType } from '../types/builtin-types';
import { NO_QUALIFIERS, type Precision, type Qualifiers } from '../types/qualifiers';
import { SCALARS, type ScalarKind } from '../types/scalars';
import { isNumeric, type StructType, type Type, withoutArrays } from '../types/type';
import type { Expression, IrFunction, Statement, Variable } from './ir';
import type { Shader } from './shader';

function printScalar(scalar: ScalarKind, value: Scalar): string {
  const { kind, width, suffix } = SCALARS[scalar];
  if (kind === 'bool') return String(value !== 0);
  if (kind !== 'float' || typeof value === 'bigint') return `${value}${suffix}`;
  let shortest = value;
  for (let digits = 9; width <= 32 && digits > 0; digits--) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) shortest = rounded;
  }
  const text = Object.is(value, -0) ? '-0' : String(shortest);
  return (/^-?\d+$/.test(text) ? `${text}.0` : text) + suffix;
}

function printValue(value: Value): string {
  const { type, values } = value;
  if (isNumeric(type)) {
    const scalars = values.map((scalar) => printScalar(type.scalar, scalar)).join(', ');
    return type.kind === 'scalar' ? scalars : `${type.name}(${scalars})`;
  }
  if (type.kind === 'reference' || type.kind === 'cooperative-matrix')
    return `${type.name}(${printScalar(scalarKindOf(type), values[0])})`;
  if (type.kind !== 'array' && type.kind !== 'struct') return type.name;
  const parts = times(childCount(type), (i) =>
    printValue({ type: childType(type, i), values: evaluateChild(value, i) }),
  );
  return `${type.name}(${parts.join(', ')})`;
}

/** Parentheses show the tree's shape wherever one operator is inside another. */
function printOperand(node: Expression): string {
  const isOperator = ['unary', 'update', 'binary', 'assign', 'conditional'].includes(node.kind);
  return isOperator ? `(${printExpression(node)})` : printExpression(node);
}

function printCall(callee: string, args: readonly Expression[]): string {
  const printed = args.map((arg) =>
    arg.kind === 'binary' && arg.operator === ',' ? printOperand(arg) : printExpression(arg),
  );
  return `${callee}(${printed.join(', ')})`;
}

export function printExpression(node: Expression): string {
  switch (node.kind) {
    case 'constant':
      return printValue(node);
    case 'variable':
      return node.variable.name;
    case 'field': {
      const { type } = node.object;
      const object = printOperand(node.object);
      return `${object}${object && '.'}${type.kind === 'struct' ? type.fields[node.field].name : node.field}`;
    }
    case 'index':
      return `${printOperand(node.object)}[${printExpression(node.index)}]`;
    case 'swizzle':
      return `${printOperand(node.object)}.${node.components.map((component) => 'xyzw'[component]).join('')}`;
    case 'unary':
      return node.operator + printOperand(node.operand);
    case 'update':
      return node.prefix ? node.operator + printOperand(node.target) : printOperand(node.target) + node.operator;
    case 'binary': {
      // A chain such as `a + b + c + ...` is as deep as it is long, so its left side is followed in a loop.
      const tail: string[] = [];
      let head: Expression = node;
      for (; head.kind === 'binary'; head = head.left) tail.push(` ${head.operator} ${printOperand(head.right)}`);
      return '('.repeat(tail.length - 1) + printOperand(head) + tail.reverse().join(')');
    }
    case 'assign':
      return `${printOperand(node.target)} ${node.operator ?? ''}= ${printExpression(node.value)}`;
    case 'conditional':
      return `${printOperand(node.condition)} ? ${printOperand(node.whenTrue)} : ${printOperand(node.whenFalse)}`;
    case 'construct':
      return printCall(node.type.name, node.args);
    case 'call':
      return printCall(node.callee.name, node.args);
    case 'builtin':
      return printCall(node.signature.name, node.args);
    case 'subroutine-call':
      return printCall(printOperand(node.selector), node.args);
    case 'dereference':
      return printOperand(node.operand);
    case 'length':
      return `${printOperand(node.array)}.length()`;
  }
}

function printQualifiers(qualifiers: Qualifiers): string {
  const defaults = new Map(Object.entries(NO_QUALIFIERS));
  const given = Object.entries(qualifiers).filter(([key, value]) => value !== defaults.get(key));
  if (given.length === 0) return '';
  return `[${given.map(([key, value]) => (value === true ? key : typeof value === 'number' ? `${key} = ${value}` : value)).join(', ')}] `;
}

function printTypedName(precision: Precision, type: Type, name: string): string {
  return `${precision === 'none' ? '' : `${precision} `}${type.name} ${name}`.trimEnd();
}

function printVariable(variable: Variable, value: Expression | null): string {
  const storage = variable.mode === 'parameter' ? variable.direction : variable.mode;
  const isImplicit = storage === 'local' || storage === 'global' || (variable.mode === 'parameter' && storage === 'in');
  const prefix =
    printQualifiers(variable.qualifiers) + (variable.isConst ? 'const ' : '') + (isImplicit ? '' : `${storage} `);
  return (
    prefix +
    printTypedName(variable.precision, variable.type, variable.name) +
    (value ? ` = ${printExpression(value)}` : '')
  );
}

function printBlock(statements: readonly Statement[], indent: string): string {
  const inner = `${indent}  `;
  return `{\n${statements.map((statement) => `${inner}${printStatement(statement, inner)}\n`).join('')}${indent}}`;
}

function printStatement(node: Statement, indent: string): string {
  switch (node.kind) {
    case 'declare':
      return `${printVariable(node.variable, node.value)};`;
    case 'evaluate':
      return `${printExpression(node.expression)};`;
    case 'if': {
      const otherwise = node.whenFalse.length > 0 ? ` else ${printBlock(node.whenFalse, indent)}` : '';
      return `if (${printExpression(node.condition)}) ${printBlock(node.whenTrue, indent)}${otherwise}`;
    }
    case 'loop': {
      const condition = node.condition ? printExpression(node.condition) : 'true';
      const body = printBlock(node.body, indent);
      if (!node.testFirst) return `do ${body} while (${condition});`;
      return node.step ? `for (; ${condition}; ${printExpression(node.step)}) ${body}` : `while (${condition}) ${body}`;
    }
    case 'switch': {
      const cases = node.cases.map(({ labels, isDefault, body }) => {
        const heads = [...labels.map((label) => `case ${label}:`), ...(isDefault ? ['default:'] : [])];
        return `${indent}  ${heads.join(' ')} ${printBlock(body, `${indent}  `)}\n`;
      });
      return `switch (${printExpression(node.selector)}) {\n${cases.join('')}${indent}}`;
    }
    case 'return':
      return node.value ? `return ${printExpression(node.value)};` : 'return;';
    default:
      return `${node.kind};`;
  }
}

export function printFunction(fn: IrFunction): string {
  const parameters = fn.parameters.map((parameter) => printVariable(parameter, null)).join(', ');
  const header = `${printTypedName(fn.returnPrecision, fn.returnType, fn.name)}(${parameters})`;
  return fn.body ? `${header} ${printBlock(fn.body, '')}` : `${header};`;
}

function printStruct({ name, fields, isBlock }: StructType): string {
  const lines = fields.map(
    (field) => `  ${printQualifiers(field.qualifiers)}${printTypedName(field.precision, field.type, field.name)};\n`,
  );
  return `${isBlock ? 'block' : 'struct'} ${name} {\n${lines.join('')}}`;
}

/** The structs and blocks of the global variables, then those variables, then the functions. */
export function printShader({ globals, functions }: Pick<Shader, 'globals' | 'functions'>): string {
  const structs = new Set<StructType>();
  const collect = (type: Type): void => {
    const element = withoutArrays(type);
    if (element.kind !== 'struct' || structs.has(element)) return;
    for (const field of element.fields) collect(field.type);
    structs.add(element);
  };
  for (const { type } of globals) collect(type);
  const variables = globals.map((variable) => `${printVariable(variable, variable.initializer)};`).join('\n');
  return `${[...[...structs].map(printStruct), variables, ...functions.map(printFunction)].filter(Boolean).join('\n\n')}\n`;
}
