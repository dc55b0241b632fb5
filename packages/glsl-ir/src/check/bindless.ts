/**
 * GL_ARB_bindless_texture. While it is on, every sampler and image is a handle, but for a loose uniform, which stays
 * opaque and is converted where it is read. A built-in function takes its handle back to the opaque type.
 */

import { getOrMake, times } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { BINDLESS } from '@tepui/glsl-parser/conditions';
import { createConstant } from '../ir/create';
import type { Expression, Variable } from '../ir/ir';
import { hasSideEffects } from '../ir/side-effects';
import { INT, UVEC2 } from '../types/builtin-types';
import { createHandleType, handleTarget } from '../types/handles';
import { withBase } from '../types/queries';
import { type StructType, type Type, withoutArrays } from '../types/type';
import { allows, type Context, error } from './context';
import { chosen } from './declarations/qualifiers/layout-qualifiers';
import { BUFFER_MEMBER } from './declarations/qualifiers/places';
import type { Layout, Qualified, Written } from './declarations/qualifiers/written';
import { checkImageQualifiers } from './declarations/resources/images';
import { setLayout } from './declarations/stage/stage-layout';
import { coerce } from './expressions/conversion';
import { chargeFor, constantPart, construct } from './expressions/folding';
import { anyInvalid, INVALID, reject } from './expressions/invalid';

/** One for each opaque type, so that they compare by identity as built-in types do. */
const handleTypes = new Map<Type, StructType>();

export function asHandleType(cx: Context, type: Type): Type {
  const base = withoutArrays(type);
  if ((base.kind !== 'sampler' && base.kind !== 'image') || !allows(cx, BINDLESS)) return type;
  return withBase(
    type,
    getOrMake(handleTypes, base, () => createHandleType(base)),
  );
}

export function asOpaqueType(type: Type): Type {
  const target = handleTarget(withoutArrays(type));
  return target ? withBase(type, target) : type;
}

export function asHandle(cx: Context, value: Expression): Expression {
  const { type: from, precision, pos } = value;
  const type = asHandleType(cx, from);
  if (type === from) return value;
  if (from.kind !== 'array') return { kind: 'construct', type, precision, pos, args: [value] };
  if (type.components === 0 || hasSideEffects(value)) return value;
  chargeFor(cx, type, pos);
  const args = times(from.length, (i) => {
    const index = createConstant(INT, [i], 'none', pos);
    return asHandle(cx, { kind: 'index', type: from.element, precision, pos, object: value, index });
  });
  return { kind: 'construct', type, precision, pos, args };
}

export function asOpaque(value: Expression): Expression {
  const type = handleTarget(value.type);
  if (!type) return value;
  if (value.kind === 'construct' && value.args[0].type === type) return value.args[0];
  return { kind: 'construct', type, precision: 'none', pos: value.pos, args: [value] };
}

/** Section 5.4.1: `sampler2D(uvec2)` and `uvec2(sampler2D)`. Undefined for any other constructor. */
export function convertHandle(
  cx: Context,
  type: Type,
  args: Expression[],
  node: ast.CallExpression,
): Expression | undefined {
  const [first] = args;
  if (type === UVEC2 && args.length === 1 && handleTarget(first.type)) {
    if (first.kind === 'constant') return constantPart(cx, first, 0, type, 'none', node.pos);
    return { kind: 'field', type, precision: 'none', pos: node.pos, object: first, field: 0 };
  }
  if (!handleTarget(type)) return undefined;
  if (args.length > 1) return reject(cx, 'invalid-constructor', `a '${type.name}' is made from one 'uvec2'`, node);
  const bits = [coerce(cx, first, UVEC2, node.args[0])];
  return anyInvalid(bits) ? INVALID : construct(cx, type, bits, node.pos);
}

/** For a member, or a variable that is not a uniform. The extension lets them have the qualifiers of images. */
export function checkHandleQualifiers(cx: Context, declared: Qualified, written: Written, span: ast.Span): void {
  const isPlainData = written.place === BUFFER_MEMBER && !written.layout.has('format');
  if (allows(cx, BINDLESS) && !isPlainData) checkImageQualifiers(cx, declared, written, span);
}

const ACCESS_KEYS = { sampler: 'samplerAccess', image: 'imageAccess' } as const;

/** Section 4.4.6: `layout(bindless_sampler) uniform;`. */
export function declareDefaultAccess(cx: Context, layout: Layout): void {
  for (const key of Object.values(ACCESS_KEYS)) {
    const entry = layout.get(key);
    if (entry) setLayout(cx, key, chosen(layout, key), entry);
  }
}

/** Settles whether the host can give a loose uniform a handle in place of a unit. */
export function settleAccess(cx: Context, variable: Variable, { layout }: Written): void {
  for (const [kind, key] of Object.entries(ACCESS_KEYS)) {
    const entry = layout.get(key);
    const access = entry?.name ?? cx.layout[key];
    if (withoutArrays(variable.type).kind === kind) {
      if (access) variable.qualifiers = { ...variable.qualifiers, bindless: access === `bindless_${kind}` };
    } else if (entry) {
      error(cx, 'misplaced-layout', `'${entry.name}' cannot be used on a '${variable.type.name}'`, entry);
    }
  }
}
