/**
 * GL_EXT_shader_16bit_storage and GL_EXT_shader_8bit_storage: with no extension for arithmetic beside them, their types
 * can only be loaded, stored and converted. Where glslang allows more than their specification, so does this.
 */

import { getOrMake, type Position } from '@tepui/base';
import { any, explainUnavailable } from '@tepui/glsl-parser';
import * as conditions from '@tepui/glsl-parser/conditions';
import type { Construct, Expression, Statement, Variable } from '../ir/ir';
import { walkStatements } from '../ir/walk';
import { blockOf, isAggregate } from '../types/queries';
import { arithmeticOf, SCALARS, type ScalarKind, widenedScalar } from '../types/scalars';
import { isFloat, isNumeric, type Type, withoutArrays } from '../types/type';
import { allows, type Context, error } from './context';

class StorageRules {
  private readonly ofStructs = new Map<Type, ScalarKind | null>();

  constructor(private readonly cx: Context) {}

  checkVariable({ name, type, pos }: Variable): void {
    this.refuse(type, `declaring '${name}' outside a uniform or a buffer`, pos);
  }

  checkStatement(node: Statement): void {
    if (node.kind === 'declare') this.checkVariable(node.variable);
    else if (node.kind === 'return' && node.value && isAggregate(node.value.type))
      this.refuse(node.value.type, `returning a '${node.value.type.name}'`, node.pos);
  }

  checkExpression(node: Expression): void {
    const { type, pos } = node;
    switch (node.kind) {
      case 'unary':
      case 'update':
        this.refuse(type, `'${node.operator}'`, pos);
        break;
      case 'binary':
        if (node.operator !== ',') this.refuseAny([node.left, node.right], `'${node.operator}'`, pos);
        break;
      case 'assign':
        if (isAggregate(type)) this.refuse(type, `assigning a whole '${type.name}'`, pos);
        break;
      case 'swizzle':
        if (node.object.type.kind === 'vector' && type.kind === 'vector')
          this.refuse(type, 'a swizzle of several components', pos);
        break;
      case 'index':
        if (node.object.type.kind === 'vector') this.refuse(type, 'indexing a vector', pos);
        break;
      case 'builtin':
        this.refuseAny(node.args, `calling '${node.signature.name}'`, pos);
        break;
      case 'construct':
        this.checkConstructor(node);
        break;
    }
  }

  private checkConstructor({ type, args, pos }: Construct): void {
    if (!isNumeric(type) || args.length > 1) this.refuse(type, `making a '${type.name}' from parts`, pos);
    if (!isNumeric(type)) return;
    const leavesKind = (arg: Expression): boolean => isFloat(arg.type) !== isFloat(type) || type.scalar === 'bool';
    this.refuseAny(args.filter(leavesKind), `converting to '${type.name}'`, pos);
  }

  private refuseAny(operands: readonly Expression[], what: string, pos: Position): void {
    const stored = operands.find(({ type }) => this.storedScalarIn(type));
    if (stored) this.refuse(stored.type, what, pos);
  }

  private refuse(type: Type, what: string, pos: Position): void {
    const scalar = this.storedScalarIn(type);
    if (!scalar) return;
    const message = `with '${scalar}', ${what} ${explainUnavailable(arithmeticOf(scalar), this.cx.language)}`;
    const help = `an extension for storage only loads and stores it, so compute with '${widenedScalar(scalar)}'`;
    error(this.cx, 'unavailable-feature', message, { pos }, help);
  }

  /** The first scalar in a type that the shader cannot compute with. */
  private storedScalarIn(type: Type): ScalarKind | null {
    const base = withoutArrays(type);
    if (isNumeric(base))
      return SCALARS[base.scalar].width < 32 && !allows(this.cx, arithmeticOf(base.scalar)) ? base.scalar : null;
    if (base.kind !== 'struct') return null;
    const inFields = (): ScalarKind | null =>
      base.fields.map((field) => this.storedScalarIn(field.type)).find(Boolean) ?? null;
    return getOrMake(this.ofStructs, base, inFields);
  }
}

/** Looks over the whole shader, so that one without these extensions pays nothing at each expression. */
export function checkStorageOnly(cx: Context): void {
  if (!allows(cx, any(conditions.STORAGE_8, conditions.STORAGE_16))) return;
  const rules = new StorageRules(cx);
  for (const variable of cx.globals)
    if (variable.mode !== 'uniform' && variable.mode !== 'buffer' && !blockOf(variable)) rules.checkVariable(variable);
  for (const { parameters, body } of cx.functions) {
    for (const parameter of parameters) rules.checkVariable(parameter);
    walkStatements(
      body ?? [],
      (node) => rules.checkExpression(node),
      (node) => rules.checkStatement(node),
    );
  }
}
