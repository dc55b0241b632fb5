/** GLSL 4.60 section 4.4.2.1: captures are tightly packed, except that doubles and what holds them are aligned to 8. Halves need only 2. */

import { roundUp } from './memory-layout';
import { holds } from './queries';
import type { Type } from './type';
import { is64Bit, isNumeric } from './type';

export function feedbackAlignment(type: Type): number {
  if (holds(type, is64Bit)) return 8;
  return holds(type, (part) => isNumeric(part) && part.scalar !== 'float16_t') ? 4 : 2;
}

export function feedbackSize(type: Type): number {
  if (type.kind === 'array') return type.length * feedbackSize(type.element);
  if (type.kind !== 'struct') return type.components * feedbackAlignment(type);
  let size = 0;
  for (const field of type.fields) size = roundUp(size, feedbackAlignment(field.type)) + feedbackSize(field.type);
  return roundUp(size, feedbackAlignment(type));
}
