/** The statements and headers that read the same whatever the layout round them. None has its semicolon. */

import { features, holdsArray, isNumeric } from '@tepui/glsl-ir';
import type { NirVariable } from '@tepui/nir';
import { compoundOf, isFilled } from '../../text/compound';
import type { Assign, Case, Declare, Evaluate, Jump, Loop, Return, Statement, Switch } from '../../text/statement';
import type { ShapedFunction } from '../shape-stage';
import { writeFunctionAttributes } from './attributes';
import type { Writer } from './context';
import { checkOperator } from './feature-checks';
import { scalarLiteral } from './literals';
import { handleQualifiers, keyword, memoryQualifiers } from './qualifiers';
import { swizzleOf } from './swizzles';
import { dimensions, specifier } from './types';

export function isEffect(statement: Statement): statement is Assign | Evaluate {
  return statement.kind === 'assign' || statement.kind === 'evaluate';
}

export function writeEffect(cx: Writer, statement: Assign | Evaluate): string {
  if (statement.kind === 'evaluate') return cx.expression(statement.value);
  const { place, components, value } = statement;
  const target = cx.expression(place) + (components ? swizzleOf(cx, place, components) : '');
  const compound = compoundOf(statement);
  if (!compound) return `${target}${cx.space}=${cx.space}${cx.expression(value)}`;
  const { op, operand } = compound;
  const counts = cx.minify || (isNumeric(value.type) && value.type.kind === 'scalar');
  if ((op === 'add' || op === 'sub') && counts && isFilled(operand, 1)) return target + (op === 'add' ? '++' : '--');
  checkOperator(cx, value);
  return `${target}${cx.space}${value.info.operator}=${cx.space}${cx.expression(operand)}`;
}

/** A `break`, a `continue`, a `discard`, or a `return` with no value. */
export function writeJump(cx: Writer, { kind, pos = cx.pos }: Jump | Return): string {
  const terminates = kind === 'discard' && cx.shader.layout.terminatesInvocation;
  return terminates ? keyword(cx, 'terminateInvocation', pos).trimEnd() : kind;
}

export function localSpecifier(cx: Writer, { type, precision, qualifiers, pos }: NirVariable): string {
  return (
    (qualifiers.precise ? keyword(cx, 'precise', pos) : '') +
    handleQualifiers(cx, { type, qualifiers, pos }) +
    specifier(cx, type, precision, pos)
  );
}

export function writeDeclarator(cx: Writer, { variable, value }: Declare): string {
  const name = cx.names.declare(variable) + dimensions(cx, variable.type);
  return value ? `${name}${cx.space}=${cx.space}${cx.expression(value)}` : name;
}

export function writeDeclaration(cx: Writer, declaration: Declare): string {
  return `${localSpecifier(cx, declaration.variable)} ${writeDeclarator(cx, declaration)}`;
}

/** The caller has opened a scope for `init`. */
export function writeLoopHeader(cx: Writer, { init, condition, step }: Loop): string {
  const { space, comma } = cx;
  const first = init ? writeDeclaration(cx, init) : '';
  const test = condition ? cx.expression(condition) : '';
  const steps = step.filter(isEffect).map((part) => writeEffect(cx, part));
  if (!cx.minify && !init && steps.length === 0) return `while (${test || 'true'})`;
  return `for${space}(${first};${test && space}${test};${steps.length > 0 ? space : ''}${steps.join(comma)})`;
}

/** The cases worth writing: with no default to fall to, an empty one says nothing. */
export function casesOf({ cases }: Switch): Case[] {
  if (cases.some(({ isDefault, body }) => isDefault && body.length > 0)) return cases;
  const active = cases.filter(({ body }) => body.length > 0);
  return active.length > 0 ? active : cases;
}

export function labelsOf(cx: Writer, { selector }: Switch, { labels, isDefault }: Case): string[] {
  const scalar = isNumeric(selector.type) ? selector.type.scalar : 'int';
  return isDefault ? ['default:'] : labels.map((label) => `case ${scalarLiteral(cx, scalar, label)}:`);
}

function writeParameter(cx: Writer, parameter: NirVariable): string {
  const { direction, type, precision, qualifiers, pos } = parameter;
  const before = (qualifiers.precise ? keyword(cx, 'precise', pos) : '') + (direction === 'in' ? '' : `${direction} `);
  const format = qualifiers.format && `layout(${qualifiers.format}) `;
  const name = cx.names.declare(parameter) + dimensions(cx, type);
  return `${format}${before}${memoryQualifiers(cx, qualifiers, pos)}${specifier(cx, type, precision, pos)} ${name}`;
}

/** Opens the function's scope. */
export function writeFunctionHeader(cx: Writer, { source, parameters }: ShapedFunction): string {
  const { returnType, returnPrecision, pos } = source;
  cx.pos = pos;
  cx.names.enterFunction(source);
  if (returnType.kind === 'array') cx.target.require(features.ARRAY_TYPES, 'a function that returns an array', pos);
  else if (cx.target.isChecked && holdsArray(returnType))
    cx.target.require(features.STRUCT_VALUES_WITH_ARRAYS, 'a function that returns a struct with an array', pos);
  const returns = specifier(cx, returnType, returnPrecision, pos) + dimensions(cx, returnType);
  const list = parameters.map((parameter) => writeParameter(cx, parameter)).join(cx.comma);
  return `${returns} ${cx.names.of(source)}(${list})${writeFunctionAttributes(cx, source)}`;
}
