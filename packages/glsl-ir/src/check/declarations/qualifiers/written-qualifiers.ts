import type { ast } from '@tepui/glsl-parser';
import { BINDLESS, BUFFER_REFERENCES, GPU_SHADER_4, VULKAN } from '@tepui/glsl-parser/conditions';
import { NO_QUALIFIERS, type Qualifiers } from '../../../types/qualifiers';
import { allows, type Context, error, requireFeature, warning } from '../../context';
import { ANY_QUALIFIER_ORDER } from '../../features';
import { keywordRule } from './keyword-rule';
import { AFTER_LAYOUT } from './keyword-table';
import { layoutValue, readLayout } from './layout-qualifiers';
import * as at from './places';
import type { Layout, LayoutEntry, Written } from './written';

type Draft = { -readonly [K in keyof Written]: Written[K] };

const NO_LAYOUT: Layout = new Map();
const NO_KEYWORDS: readonly ast.KeywordQualifier[] = [];

export function findKeyword(written: Written, ...keywords: ast.QualifierKeyword[]): ast.KeywordQualifier | undefined {
  return written.keywords.find((node) => keywords.includes(node.keyword));
}

/** The first storage keyword, from which the place of a global declaration follows. */
export function storageKeyword(cx: Context, nodes: readonly ast.Qualifier[]): ast.QualifierKeyword | undefined {
  for (const node of nodes)
    if (node.kind === 'keyword-qualifier' && keywordRule(cx, node.keyword).group === 'storage') return node.keyword;
  return undefined;
}

/** Applies the rules that need no type: which qualifiers the place allows, how many of each, and in what order. */
export function readQualifiers(cx: Context, nodes: readonly ast.Qualifier[], place: at.Place): Written {
  const written: Draft = {
    place,
    keywords: NO_KEYWORDS,
    storage: null,
    precision: 'none',
    isConst: false,
    subroutine: null,
    layout: NO_LAYOUT,
    layoutFailed: false,
    qualifiers: NO_QUALIFIERS,
  };
  if (nodes.length === 0) return written;
  if (nodes.length > 1 && !allows(cx, ANY_QUALIFIER_ORDER)) checkOrder(cx, nodes);

  const keywords: ast.KeywordQualifier[] = [];
  let layout: Map<string, LayoutEntry> | undefined;
  for (const node of nodes) {
    if (node.kind === 'layout-qualifier') {
      if (layout) requireFeature(cx, ANY_QUALIFIER_ORDER, "a second 'layout' in one declaration", node);
      layout ??= new Map();
      if (!readLayout(cx, node, place, layout)) written.layoutFailed = true;
    } else if (node.kind === 'subroutine-qualifier') {
      if (place & (at.UNIFORM_VARIABLE | at.RETURN_TYPE) && !written.subroutine) written.subroutine = node;
      else error(cx, 'misplaced-qualifier', `'subroutine' cannot be used on ${at.describePlace(place)}`, node);
    } else if (acceptKeyword(cx, node, place, keywords)) {
      keywords.push(node);
      applyKeyword(cx, written, node);
    }
  }
  written.keywords = keywords;
  if (layout) {
    written.layout = layout;
    written.qualifiers = withLayout(written.qualifiers, layout);
  }
  return written;
}

/** GLSL 4.10 section 4.7 and ES 3.00 section 4.7, "Order of Qualification". */
function checkOrder(cx: Context, nodes: readonly ast.Qualifier[]): void {
  let previous: ast.KeywordQualifier | undefined;
  for (const node of nodes) {
    if (node.kind === 'subroutine-qualifier') continue;
    const isLayout = node.kind === 'layout-qualifier';
    const rank = isLayout ? AFTER_LAYOUT - 1 : keywordRule(cx, node.keyword).rank;
    if (rank === 0) continue;
    // GL_EXT_gpu_shader4 takes `centroid` on either side of an interpolation.
    if (previous?.keyword === 'centroid' && rank === AFTER_LAYOUT - 1 && allows(cx, GPU_SHADER_4)) continue;
    if (previous && rank < keywordRule(cx, previous.keyword).rank) {
      const what = `writing '${isLayout ? 'layout' : node.keyword}' after '${previous.keyword}'`;
      requireFeature(cx, ANY_QUALIFIER_ORDER, what, node);
      return;
    }
    if (!isLayout) previous = node;
  }
}

function acceptKeyword(
  cx: Context,
  node: ast.KeywordQualifier,
  place: at.Place,
  accepted: readonly ast.KeywordQualifier[],
): boolean {
  const { keyword } = node;
  const { group, places, availability, isMemory } = keywordRule(cx, keyword);
  for (const { keyword: other } of accepted) {
    if (other !== keyword && (group === 'flag' || keywordRule(cx, other).group !== group)) continue;
    const message = other === keyword ? `'${keyword}' is written twice` : `'${keyword}' cannot be used with '${other}'`;
    error(cx, 'conflicting-qualifiers', message, node);
    return false;
  }
  // `checkReferenceHolder` sees to it that the type is a reference.
  const mayQualifyReference = isMemory && place & at.REFERENCE_HOLDERS && allows(cx, BUFFER_REFERENCES);
  const mayQualifyHandle = isMemory && place & at.HANDLE_HOLDERS && allows(cx, BINDLESS);
  if (
    keyword === 'readonly' &&
    place & (at.UNIFORM_BLOCK | at.UNIFORM_MEMBER) &&
    allows(cx, VULKAN) &&
    !mayQualifyReference
  ) {
    // glslang takes it, and it says nothing that is not so.
    warning(cx, 'misplaced-qualifier', `'readonly' has no effect on ${at.describePlace(place)}`, node, 'remove it');
    return false;
  }
  if (!(places & place) && !mayQualifyHandle && !mayQualifyReference) {
    error(cx, 'misplaced-qualifier', `'${keyword}' cannot be used on ${at.describePlace(place)}`, node);
    return false;
  }
  if (place !== at.PARAMETER || group !== 'storage') {
    const needsPlace = keyword === 'in' || keyword === 'out' || keyword === 'inout';
    if (cx.warnsOfExtensions || !allows(cx, availability))
      requireFeature(cx, availability, needsPlace ? `'${keyword}' on a global variable` : `'${keyword}'`, node);
  }
  return true;
}

function applyKeyword(cx: Context, written: Draft, node: ast.KeywordQualifier): void {
  const { keyword } = node;
  const { group } = keywordRule(cx, keyword);
  if (keyword === 'highp' || keyword === 'mediump' || keyword === 'lowp') written.precision = keyword;
  else if (keyword === 'const') written.isConst = true;
  else if (group === 'storage') written.storage = node;
  else if (keyword === 'perprimitiveEXT') written.qualifiers = { ...written.qualifiers, perPrimitive: true };
  else if (keyword in NO_QUALIFIERS) written.qualifiers = { ...written.qualifiers, [keyword]: true };
  else if (group !== 'flag')
    written.qualifiers = { ...written.qualifiers, [group === 'auxiliary' ? 'sampling' : group]: keyword };
}

function withLayout(qualifiers: Qualifiers, layout: Layout): Qualifiers {
  return {
    ...qualifiers,
    location: layoutValue(layout, 'location'),
    component: layoutValue(layout, 'component'),
    index: layoutValue(layout, 'index'),
    set: layoutValue(layout, 'set'),
    binding: layoutValue(layout, 'binding'),
    offset: layoutValue(layout, 'offset'),
    align: layoutValue(layout, 'align'),
    xfbBuffer: layoutValue(layout, 'xfb_buffer'),
    xfbOffset: layoutValue(layout, 'xfb_offset'),
    stream: layoutValue(layout, 'stream'),
    constantId: layoutValue(layout, 'constant_id'),
    inputAttachmentIndex: layoutValue(layout, 'input_attachment_index'),
    noncoherent: layout.has('noncoherent'),
    pushConstant: layout.has('push_constant'),
    shaderRecord: layout.has('shaderrecordext'),
    format: layout.get('format')?.name ?? '',
  };
}
