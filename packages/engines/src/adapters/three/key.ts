import { blankComments } from '@tepui/base';
import type { ThreeParameters } from '../../dialect';
import { essenceOf, keyOf } from '../precompiled/keys';
import { type MaterialSource, requestFor } from './request';

/** The parameters that bring declarations, each with the words by which a shader can tell that it has them. */
const DECLARING: readonly [words: RegExp, without: ThreeParameters][] = [
  [/tone_?mapping/i, { toneMapping: 0 }],
  [/linearToOutputTexel/, { outputColorSpace: undefined }],
  [/USE_INSTANCING|instanceMatrix/, { instancing: false }],
  [/USE_INSTANCING_COLOR|USE_COLOR|instanceColor/, { instancingColor: false }],
  [/USE_SKINNING|skinIndex|skinWeight/, { skinning: false }],
];

function textsOf(material: MaterialSource): string[] {
  const made = requestFor(material, 'core');
  return made.ok ? [made.request.vertex, made.request.fragment] : [];
}

/** The same in all circumstances that the material's text does not ask about. */
export function keyOfMaterial(material: MaterialSource): string {
  // A raw material is given only its own macros.
  const own = blankComments(textsOf({ ...material, isRaw: true }).join('\n'));
  const unasked = DECLARING.flatMap(([words, without]) => (words.test(own) ? [] : [without]));
  const parameters = Object.assign({}, material.parameters, ...unasked);
  return keyOf('three', textsOf({ ...material, parameters }).map(essenceOf));
}
