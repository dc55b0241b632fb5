/** What built-in functions ask of their arguments besides a type (GLSL 4.60 chapter 8). */

import type { ast } from '@tepui/glsl-parser';
import { chainRoot, isLink } from '../../ir/access-chain';
import type { BuiltinParameter, BuiltinSignature, Constant, Expression } from '../../ir/ir';
import type { ResourceLimits } from '../../ir/shader';
import { IMAGE_FORMATS, isOneWord } from '../../types/image-formats';
import { allows, type Context, error, requireFeature } from '../context';
import { chainName, hasMemoryQualifier } from './access-chain';
import { MEMBER_INTERPOLANTS, SWIZZLED_INTERPOLANTS, VARIABLE_GATHER_OFFSET, VARIABLE_TEXEL_OFFSET } from './features';
import { isSpecializationExpression } from './specialization';

function describe(signature: BuiltinSignature, parameter: BuiltinParameter): string {
  return `the '${parameter.name}' argument of '${signature.name}'`;
}

/** The values that a constant argument may have, if they are limited. */
export function argumentRange(
  limits: ResourceLimits,
  signature: BuiltinSignature,
  position: number,
): [number, number] | undefined {
  if (signature.operation === 'EmitStreamVertex' || signature.operation === 'EndStreamPrimitive')
    return [0, Number(limits.gl_MaxVertexStreams ?? Infinity) - 1];
  const role = signature.texture?.roles[position];
  if (role === 'component') return [0, 3];
  // Gathers have limits of their own, which shaders cannot see.
  if (role !== 'offset' || signature.texture?.action === 'gather') return undefined;
  const lowest = Number(limits.gl_MinProgramTexelOffset);
  return Number.isFinite(lowest) ? [lowest, Number(limits.gl_MaxProgramTexelOffset ?? Infinity)] : undefined;
}

function checkRange(cx: Context, signature: BuiltinSignature, position: number, value: Constant, span: ast.Span): void {
  const range = argumentRange(cx.resourceLimits, signature, position);
  if (!range || value.values.every((n) => n >= range[0] && n <= range[1])) return;
  const message = `${describe(signature, signature.parameters[position])} must be from ${range[0]} to ${range[1]}`;
  error(cx, 'argument-out-of-range', message, span);
}

/** Section 8.14.2. */
function checkInterpolant(cx: Context, what: string, argument: Expression, span: ast.Span): void {
  if (chainRoot(argument)?.mode !== 'in') {
    error(cx, 'invalid-argument', `${what} must be an input of the shader`, span);
    return;
  }
  for (let link = argument; isLink(link); link = link.object) {
    const { type } = link.object;
    if (link.kind === 'swizzle') requireFeature(cx, SWIZZLED_INTERPOLANTS, `a swizzle in ${what}`, span);
    else if (link.kind === 'field' && type.kind === 'struct' && !type.isBlock && !allows(cx, MEMBER_INTERPOLANTS))
      error(cx, 'invalid-argument', `${what} cannot be a member of a struct`, span);
  }
}

export function checkDemand(
  cx: Context,
  signature: BuiltinSignature,
  position: number,
  argument: Expression,
  span: ast.Span,
): void {
  const parameter = signature.parameters[position];
  if (parameter.demand === 'interpolant') {
    checkInterpolant(cx, describe(signature, parameter), argument, span);
  } else if (parameter.demand === 'memory') {
    cx.families.storage?.checkInMemory(cx, describe(signature, parameter), argument, span);
  } else if (parameter.demand === 'payload') {
    cx.families.payloads?.checkPayloadArgument(cx, signature, argument, span);
  } else if (parameter.demand === 'constant') {
    checkConstant(cx, signature, position, argument, span);
  }
}

function checkConstant(
  cx: Context,
  signature: BuiltinSignature,
  position: number,
  argument: Expression,
  span: ast.Span,
): void {
  const parameter = signature.parameters[position];
  if (argument.kind === 'constant') {
    checkRange(cx, signature, position, argument, span);
  } else if (isSpecializationExpression(argument)) {
    if (signature.texture?.roles[position] === 'component' || signature.parameters[0].type.kind === 'ray-query')
      error(cx, 'not-constant', `${describe(signature, parameter)} cannot depend on a specialization constant`, span);
  } else {
    const mayVary =
      allows(cx, VARIABLE_TEXEL_OFFSET) ||
      (signature.texture?.action === 'gather' && allows(cx, VARIABLE_GATHER_OFFSET));
    if (mayVary && signature.texture?.roles[position] === 'offset') return;
    error(cx, 'not-constant', `${describe(signature, parameter)} must be a constant expression`, span);
  }
}

/** Section 8.12. */
export function checkImageAccess(cx: Context, signature: BuiltinSignature, image: Expression, span: ast.Span): void {
  const { name, imageAccess } = signature;
  const isAtomic = imageAccess === 'atomic';
  const forbid = (qualifier: 'readonly' | 'writeonly'): void => {
    if (!hasMemoryQualifier(image, qualifier)) return;
    error(cx, 'memory-qualifier-mismatch', `'${name}' cannot take '${chainName(image)}': it is ${qualifier}`, span);
  };
  if (isAtomic || imageAccess === 'read') forbid('writeonly');
  if (isAtomic || imageAccess === 'write') forbid('readonly');
  const format = chainRoot(image)?.qualifiers.format;
  if ((isAtomic || signature.intrinsic?.atomic) && format && !isOneWord(IMAGE_FORMATS[format]))
    error(cx, 'invalid-argument', `'${name}' needs an image with one 32-bit component, not '${format}'`, span);
}
