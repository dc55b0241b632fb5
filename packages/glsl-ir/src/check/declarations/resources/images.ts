/** Formats and memory qualifiers: GLSL 4.60 sections 4.4.7 and 4.10. */

import type { ast } from '@tepui/glsl-parser';
import { handleTarget } from '../../../types/handles';
import { IMAGE_FORMATS, isOneWord } from '../../../types/image-formats';
import { MEMORY_QUALIFIERS } from '../../../types/memory-qualifiers';
import type { Qualifiers } from '../../../types/qualifiers';
import { isTexture, withoutArrays } from '../../../types/type';
import { allows, type Context, error, type InLanguage } from '../../context';
import { ES, LOADS_WITHOUT_FORMAT } from '../../features';
import { STRUCT_MEMBER, UNIFORM_VARIABLE } from '../qualifiers/places';
import type { Qualified, Written } from '../qualifiers/written';
import { findKeyword } from '../qualifiers/written-qualifiers';

/** For a uniform, a parameter or a holder of handles, of any type. */
export function checkImageQualifiers(cx: Context, variable: Qualified, written: Written, span: ast.Span): void {
  const base = withoutArrays(variable.type);
  const type = handleTarget(base) ?? base;
  if (type.kind === 'error') return;
  const format = written.layout.get('format');
  if (type.kind !== 'image') {
    if (format) error(cx, 'misplaced-layout', `'${format.name}' can only be used on an image`, format);
    const misplaced = MEMORY_QUALIFIERS.filter((qualifier) => qualifier !== 'nonprivate' || !isTexture(type));
    const memory = findKeyword(written, ...misplaced);
    if (memory && type.kind !== 'reference')
      error(cx, 'misplaced-qualifier', `'${memory.keyword}' can only be used on an image or in a buffer block`, memory);
    return;
  }
  if (format && IMAGE_FORMATS[format.name].texel !== type.texel)
    error(cx, 'invalid-image', `'${type.name}' has ${type.texel} texels, but '${format.name}' does not`, format);
  if (!(written.place & (UNIFORM_VARIABLE | STRUCT_MEMBER)) || written.layoutFailed) return;

  const fault = findImageFault(cx, { ...variable.qualifiers, format: format?.name ?? '' });
  if (fault) error(cx, 'invalid-image', `'${variable.name}' ${fault}`, span);
}

/** What a language has against an image uniform with these qualifiers, in words that follow its name. */
export function findImageFault(cx: InLanguage, { format, readonly, writeonly }: Qualifiers): string | undefined {
  if (format) {
    const isAllowed = !allows(cx, ES) || isOneWord(IMAGE_FORMATS[format]) || readonly || writeonly;
    return isAllowed ? undefined : "must be 'readonly' or 'writeonly', unless its format is r32f, r32i or r32ui";
  }
  const lack = "needs a format, such as 'layout(rgba8)'";
  if (allows(cx, ES)) return lack;
  return writeonly || allows(cx, LOADS_WITHOUT_FORMAT) ? undefined : `${lack}, unless it is 'writeonly'`;
}
