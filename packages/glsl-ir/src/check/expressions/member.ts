/** The `.` operator: members of structs and blocks, and swizzles (GLSL 4.60 sections 5.5 and 5.7). */

import { didYouMean, getOrMake } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { createConstant } from '../../ir/create';
import type { Expression } from '../../ir/ir';
import { ERROR, numericType } from '../../types/builtin-types';
import { isHandle } from '../../types/handles';
import type { NumericType, StructType } from '../../types/type';
import { type Context, requireFeature } from '../context';
import { SCALAR_SWIZZLES } from './features';
import { constantPart } from './folding';
import { INVALID, reject } from './invalid';

const COMPONENT_NAMES = 'xyzwrgbastpq';
const MOST_FIELDS_TO_SEARCH = 16;

function nameSpan({ name, pos, end }: ast.MemberExpression): ast.Span {
  return { pos: Math.max(pos, end - name.length), end };
}

function findField(cx: Context, type: StructType, name: string): number {
  if (type.fields.length <= MOST_FIELDS_TO_SEARCH) return type.fields.findIndex((field) => field.name === name);
  return (
    getOrMake(cx.code.fieldIndices, type, () => new Map(type.fields.map((field, i) => [field.name, i]))).get(name) ?? -1
  );
}

function checkField(cx: Context, object: Expression, struct: StructType, node: ast.MemberExpression): Expression {
  const field = findField(cx, struct, node.name);
  if (field < 0) {
    const names = struct.fields.map(({ name }) => name);

    const message = `'${struct.name}' has no member named '${node.name}'`;
    return reject(cx, 'unknown-member', message, nameSpan(node), didYouMean(node.name, names));
  }
  const { type, precision } = struct.fields[field];
  if (object.kind === 'constant') return constantPart(cx, object, field, type, precision, node.pos);
  return { kind: 'field', type, precision, pos: node.pos, object, field };
}

function checkSwizzle(cx: Context, object: Expression, vector: NumericType, node: ast.MemberExpression): Expression {
  const picked: number[] = [];
  let firstSet = -1;
  for (let i = 0; i < node.name.length; i++) {
    const found = COMPONENT_NAMES.indexOf(node.name[i]);
    if (i === 0) firstSet = found >> 2;
    let problem = '';
    if (found < 0 || (found & 3) >= vector.rows) problem = `'${vector.name}' has no component '${node.name[i]}'`;
    else if (found >> 2 !== firstSet) problem = `'.${node.name}' mixes the component names xyzw, rgba and stpq`;
    else if (i === 4) problem = `'.${node.name}' selects more than four components`;
    if (problem) return reject(cx, 'invalid-swizzle', problem, nameSpan(node));
    picked.push(found & 3);
  }
  if (vector.kind === 'scalar' && !requireFeature(cx, SCALAR_SWIZZLES, 'a swizzle of a scalar', nameSpan(node)))
    return INVALID;
  // A copy has no spare room, where the first push reserved seventeen.
  const components = picked.slice();
  const type = numericType(vector.scalar, components.length);
  if (object.kind !== 'constant')
    return { kind: 'swizzle', type, precision: object.precision, pos: node.pos, object, components };
  return createConstant(
    type,
    components.map((component) => object.values[component]),
    object.precision,
    node.pos,
  );
}

export function checkMember(cx: Context, object: Expression, node: ast.MemberExpression): Expression {
  const { type } = object;
  if (type.kind === 'vector' || type.kind === 'scalar') return checkSwizzle(cx, object, type, node);
  if (type.kind === 'struct' && !isHandle(type)) return checkField(cx, object, type, node);
  if (type.kind === 'reference' && cx.families.references)
    return checkMember(cx, cx.families.references.dereference(cx, object, type, node.object), node);
  if (type === ERROR) return INVALID;
  const help = node.name === 'length' ? "it is a method: write '.length()'" : undefined;
  return reject(cx, 'unknown-member', `'${type.name}' has no member named '${node.name}'`, nameSpan(node), help);
}
