/** From the qualifiers that the checker settled on, back to those that a source would write. */

import type { ast } from '@tepui/glsl-parser';
import { allows, type Context } from '../../check/context';
import { GLOBAL_IN_AND_OUT } from '../../check/features';
import type { Variable } from '../../ir/ir';
import { flagSettings, type LayoutSetting, numberSettings } from '../../ir/layout-settings';
import { MEMORY_QUALIFIERS } from '../../types/memory-qualifiers';
import { NO_QUALIFIERS, type Precision, type Qualifiers, UNSET } from '../../types/qualifiers';
import { invalid } from '../invalid-ir';
import { requireKeyword } from './session';
import { keyword, layout, NONE } from './syntax';

export interface Restatement {
  readonly qualifiers: Qualifiers;
  readonly precision?: Precision;
  readonly isConst?: boolean;
  readonly storage?: ast.QualifierKeyword;
  /** What the place gives without a word: a block's qualifiers to its members, or a default. */
  readonly implied?: Qualifiers;
  /** Those that `Qualifiers` has no field for. */
  readonly settings?: readonly LayoutSetting[];
}

export function storageOf(cx: Context, { mode, qualifiers }: Variable): ast.QualifierKeyword | undefined {
  if (mode === 'local' || mode === 'parameter' || mode === 'global' || mode === 'spec-constant') return undefined;
  if (mode === 'out' && qualifiers.fetches) return 'inout';
  const storage = mode === 'system-value' ? 'in' : mode;
  if ((storage !== 'in' && storage !== 'out') || allows(cx, GLOBAL_IN_AND_OUT)) return storage;
  const { stage } = cx.language;
  if (storage === (stage === 'fragment' ? 'in' : 'out')) return 'varying';
  return stage === 'vertex' ? 'attribute' : storage;
}

function settingsOf(own: Qualifiers, implied: Qualifiers): LayoutSetting[] {
  return [
    ...flagSettings(
      own.packing !== implied.packing && own.packing,
      own.rowMajor !== implied.rowMajor && (own.rowMajor ? 'row_major' : 'column_major'),
      own.pushConstant && 'push_constant',
      own.shaderRecord && 'shaderrecordext',
      own.noncoherent && 'noncoherent',
      own.format,
    ),
    ...numberSettings({
      location: own.location,
      component: own.component,
      index: own.index,
      set: own.set,
      binding: own.binding,
      offset: own.offset,
      align: own.align === implied.align ? UNSET : own.align,
      xfb_buffer: own.xfbBuffer,
      xfb_offset: own.xfbOffset,
      stream: own.stream === implied.stream ? UNSET : own.stream,
      constant_id: own.constantId,
      input_attachment_index: own.inputAttachmentIndex,
    }),
  ];
}

/** In the order that early versions insist on. */
function keywordsOf(own: Qualifiers, implied: Qualifiers): ast.QualifierKeyword[] {
  const words: ast.QualifierKeyword[] = [];
  if (own.precise && !implied.precise) words.push('precise');
  if (own.invariant) words.push('invariant');
  if (own.interpolation !== 'none') words.push(own.interpolation);
  if (own.sampling !== 'center') words.push(own.sampling);
  if (own.patch && !implied.patch) words.push('patch');
  if (own.perPrimitive && !implied.perPrimitive) words.push('perprimitiveEXT');
  for (const word of MEMORY_QUALIFIERS) if (own[word] && !implied[word]) words.push(word);
  return words;
}

export function restateQualifiers(cx: Context, restatement: Restatement): ast.Qualifier[] {
  const { qualifiers, precision = 'none', isConst, storage, implied = NO_QUALIFIERS, settings = NONE } = restatement;
  const isPlain = qualifiers === NO_QUALIFIERS && implied.packing === qualifiers.packing && !implied.rowMajor;
  const allSettings = isPlain ? settings : [...settings, ...settingsOf(qualifiers, implied)];
  const nodes: ast.Qualifier[] = allSettings.length > 0 ? [layout(allSettings)] : [];
  for (const word of isPlain ? NONE : keywordsOf(qualifiers, implied)) {
    requireKeyword(cx, word);
    nodes.push(keyword(word));
  }
  if (isConst) nodes.push(keyword('const'));
  if (storage) {
    requireKeyword(cx, storage);
    nodes.push(keyword(storage));
  }
  if (precision !== 'none') nodes.push(keyword(precision));
  return nodes;
}

export function findDifference(a: Qualifiers, b: Qualifiers): keyof Qualifiers | undefined {
  let key: keyof Qualifiers;
  if (a !== b) for (key in a) if (a[key] !== b[key]) return key;
  return undefined;
}

/** What the checker makes of the restatement must be what the IR has, or else no source gives the IR. */
export function expectQualifiers(name: string, stored: Qualifiers, made: Qualifiers): void {
  const key = findDifference(stored, made);
  if (key) invalid(`'${name}' cannot have '${key}' as ${stored[key]}`);
}
