/** Constructors (GLSL 4.60 section 5.4). */

import { mapOperands } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { BINDLESS } from '@tepui/glsl-parser/conditions';
import type { Expression } from '../../ir/ir';
import { childCount, childType, ERROR, textureOf } from '../../types/builtin-types';
import {
  type ArrayType,
  arrayOf,
  isNumeric,
  type NumericType,
  type StructType,
  type TextureType,
  type Type,
} from '../../types/type';
import { isAddress } from '../../validate/expression-rules';
import { allows, type Context, requireFeature } from '../context';
import { coerce } from './conversion';
import { ARRAY_VALUES, MATRIX_FROM_MATRIX, SAMPLER_CONSTRUCTORS } from './features';
import { construct } from './folding';
import { anyInvalid, INVALID, reject } from './invalid';

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `type`, with each unsized dimension taken from `model`. */
export function sizedLike(type: Type, model: Type): Type {
  if (type.kind !== 'array' || model.kind !== 'array') return type;
  const element = sizedLike(type.element, model.element);
  if (type.length === 0) return arrayOf(element, model.length, model.lengthConstant);
  return element === type.element ? type : arrayOf(element, type.length, type.lengthConstant);
}

/** The type of an array made from these elements, of which there is at least one. */
export function sizedByElements(type: ArrayType, elements: readonly Expression[]): ArrayType {
  return arrayOf(sizedLike(type.element, elements[0].type), type.length || elements.length, type.lengthConstant);
}

function constructNumeric(cx: Context, type: NumericType, args: Expression[], node: ast.CallExpression): Expression {
  let given = 0;
  for (let i = 0; i < args.length; i++) {
    const argument = args[i].type;
    if (!isNumeric(argument))
      return reject(cx, 'invalid-constructor', `cannot make a '${type.name}' from a '${argument.name}'`, node.args[i]);
    if (given >= type.components) {
      const message = `too many arguments: '${type.name}' has only ${countOf(type.components, 'component')}`;
      return reject(cx, 'invalid-constructor', message, node.args[i]);
    }
    if (type.kind === 'matrix' && argument.kind === 'matrix') {
      if (args.length > 1)
        return reject(cx, 'invalid-constructor', 'a matrix made from a matrix takes no other argument', node.args[i]);
      requireFeature(cx, MATRIX_FROM_MATRIX, 'making a matrix from a matrix', node);
      return construct(cx, type, args, node.pos);
    }
    given += argument.components;
  }
  if (given < type.components && given !== 1) {
    const message = `'${type.name}' needs ${type.components} components, and these arguments have ${given}`;
    return reject(cx, 'invalid-constructor', message, node);
  }
  return construct(cx, type, args, node.pos);
}

function constructAggregate(
  cx: Context,
  type: ArrayType | StructType,
  args: Expression[],
  node: ast.CallExpression,
): Expression {
  const count = childCount(type);
  if (args.length !== count) {
    const message = `'${type.name}' needs ${countOf(count, 'argument')}, not ${args.length}`;
    return reject(cx, 'invalid-constructor', message, node);
  }
  for (let i = 0; i < count; i++) args[i] = coerce(cx, args[i], childType(type, i), node.args[i]);
  return anyInvalid(args) ? INVALID : construct(cx, type, args, node.pos);
}

/** GLSL 4.60 section 5.4.5: `sampler2D(texture, sampler)`. Either kind of sampler makes a shadow sampler. */
export function combineSampler(
  cx: Context,
  type: TextureType,
  args: Expression[],
  node: ast.CallExpression,
): Expression {
  const texture = textureOf(type);
  if (!texture) return reject(cx, 'invalid-constructor', `a '${type.name}' cannot be constructed`, node);
  if (args.length !== 2 || args[0].type !== texture || args[1].type.kind !== 'sampler-state')
    return reject(cx, 'invalid-constructor', `a '${type.name}' is made from a '${texture.name}' and a 'sampler'`, node);
  return { kind: 'construct', type, precision: args[0].precision, pos: node.pos, args };
}

/** GL_EXT_ray_tracing section 5.4.1. */
export function constructFromAddress(
  cx: Context,
  type: Type,
  args: Expression[],
  node: ast.CallExpression,
): Expression {
  if (!isAddress(args))
    return reject(cx, 'invalid-constructor', `an '${type.name}' is made from one 'uvec2' or 'uint64_t'`, node);
  return { kind: 'construct', type, precision: 'none', pos: node.pos, args };
}

export function checkConstructor(cx: Context, type: Type, node: ast.CallExpression): Expression {
  const args = mapOperands(node.args, cx.checkExpression);
  if (type === ERROR || anyInvalid(args)) return INVALID;
  if (args.length === 0) return reject(cx, 'invalid-constructor', `'${type.name}' needs at least one argument`, node);
  const handle = allows(cx, BINDLESS) && cx.families.bindless?.convertHandle(cx, type, args, node);
  if (handle) return handle;
  const isConversion = type.kind === 'reference' || (args[0].type.kind === 'reference' && isNumeric(type));
  if (isConversion && cx.families.references) return cx.families.references.convertReference(cx, type, args, node);
  if (isNumeric(type)) return constructNumeric(cx, type, args, node);
  const { vulkanResources, payloads, matrices } = cx.families;
  if (type.kind === 'cooperative-matrix' && matrices) return matrices.constructMatrix(cx, type, args, node);
  if (type.kind === 'acceleration-structure' && payloads) return payloads.constructFromAddress(cx, type, args, node);
  if (type.kind === 'sampler' && vulkanResources && allows(cx, SAMPLER_CONSTRUCTORS))
    return vulkanResources.combineSampler(cx, type, args, node);
  if (type.hasOpaque || (type.kind !== 'array' && type.kind !== 'struct'))
    return reject(cx, 'invalid-constructor', `'${type.name}' has no constructor`, node.callee);
  if (type.kind === 'struct') return constructAggregate(cx, type, args, node);
  if (!requireFeature(cx, ARRAY_VALUES, 'an array constructor', node.callee)) return INVALID;
  if (args[0].type.components === 0)
    return reject(cx, 'invalid-constructor', `cannot make an array from a '${args[0].type.name}'`, node.args[0]);
  return constructAggregate(cx, sizedByElements(type, args), args, node);
}
