/** What the members of structs and of blocks have in common. */

import type { ast } from '@tepui/glsl-parser';
import { ERROR } from '../../../types/builtin-types';
import { type Field, type Type, withoutArrays } from '../../../types/type';
import { type Context, error } from '../../context';
import type { Written } from '../qualifiers/written';
import { applyArraySizes } from './array-types';
import { resolvePrecision } from './precision';

export function declareMember(cx: Context, base: Type, written: Written, declarator: ast.Declarator): Field {
  const { name, initializer, pos } = declarator;
  let type = applyArraySizes(cx, base, declarator.arraySizes, declarator);
  const { kind } = withoutArrays(type);
  if (kind === 'void' || kind === 'subroutine') {
    error(cx, 'invalid-type', `a member cannot have the type '${type.name}'`, declarator);
    type = ERROR;
  }
  if (initializer) error(cx, 'invalid-initializer', 'a member cannot have an initializer', initializer);
  const precision = resolvePrecision(cx, type, written.precision, declarator);
  const field = { name, type, precision, qualifiers: written.qualifiers, pos };
  cx.families.bindless?.checkHandleQualifiers(cx, field, written, declarator);
  return field;
}

export function addMember(cx: Context, fields: Map<string, Field>, field: Field): void {
  const earlier = fields.get(field.name);
  if (!earlier) {
    fields.set(field.name, field);
    return;
  }
  error(
    cx,
    'redefinition',
    `there is already a member named '${field.name}'`,
    field,
    'first declared here',
    earlier.pos,
  );
}
