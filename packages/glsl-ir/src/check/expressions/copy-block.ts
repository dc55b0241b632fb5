import type { Expression } from '../../ir/ir';
import { hasSideEffects } from '../../ir/side-effects';
import { type Field, type StructType, sameType } from '../../types/type';
import { allows, type Context } from '../context';
import { BLOCK_COPIES } from './features';
import { construct } from './folding';

/** One block as a value of another that has the same name and members, as in `outData = inData[i]`. */
export function copyBlock(cx: Context, source: Expression, type: StructType): Expression | undefined {
  const { type: from, pos } = source;
  if (from.kind !== 'struct' || !from.isBlock || from.name !== type.name || hasSideEffects(source)) return undefined;
  const { fields } = from;
  const isAlike = (field: Field, i: number): boolean =>
    field.type.components > 0 && field.name === fields[i].name && sameType(field.type, fields[i].type);
  if (!allows(cx, BLOCK_COPIES) || fields.length !== type.fields.length || !type.fields.every(isAlike))
    return undefined;
  const members = fields.map(
    ({ type, precision }, field): Expression => ({ kind: 'field', type, precision, pos, object: source, field }),
  );
  return construct(cx, type, members, pos);
}
