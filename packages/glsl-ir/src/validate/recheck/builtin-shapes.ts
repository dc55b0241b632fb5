import type { Type } from '../../types/type';
import { expectQualifiers } from './qualifiers';

/** Whether a type is that of a built-in. A shader sizes the arrays that have no size. */
export function hasShapeOf(type: Type, model: Type, mayBeShorter = false): boolean {
  if (type.kind === 'array' && model.kind === 'array') {
    const fits = model.length === 0 || (mayBeShorter ? type.length <= model.length : type.length === model.length);
    return fits && !type.lengthConstant === !model.lengthConstant && hasShapeOf(type.element, model.element);
  }
  if (type.kind !== 'struct' || model.kind !== 'struct') return type === model;
  if (type.name !== model.name || type.isBlock !== model.isBlock) return false;
  if (!type.isBlock && type.fields.length !== model.fields.length) return false;
  return type.fields.every(({ name, type: part, qualifiers }) => {
    const known = model.fields.find((field) => field.name === name);
    if (known) expectQualifiers(name, qualifiers, known.qualifiers);
    return known !== undefined && hasShapeOf(part, known.type);
  });
}
