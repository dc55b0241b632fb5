/** Declarations such as `layout(std140) uniform;` and `layout(triangles) in;`: GLSL 4.60 section 4.4. */

import type { ast } from '@tepui/glsl-parser';
import { SHARED_BLOCKS } from '@tepui/glsl-parser/conditions';
import type { BlockPacking } from '../../../types/qualifiers';
import { allows, type Context, error } from '../../context';
import { PRIMITIVE_CULLING } from '../../features';
import { BLEND_EQUATIONS } from '../qualifiers/early-layouts';
import { checkLayoutLimit, chosen } from '../qualifiers/layout-qualifiers';
import * as at from '../qualifiers/places';
import type { Layout, LayoutEntry } from '../qualifiers/written';
import { readQualifiers, storageKeyword } from '../qualifiers/written-qualifiers';
import type { BlockDefaults } from '../state';
import { setLayout } from './stage-layout';

export function checkDefaultLayout(cx: Context, node: ast.QualifierDeclaration): void {
  const storage = storageKeyword(cx, node.qualifiers);
  const read = (place: at.Place): Layout => readQualifiers(cx, node.qualifiers, place).layout;
  if (cx.scope.depth > 0) error(cx, 'misplaced-declaration', 'a default layout must be declared at global scope', node);
  else if (!node.qualifiers.some((other) => other.kind === 'layout-qualifier'))
    error(cx, 'misplaced-declaration', "qualifiers need a type and a name, or else a 'layout'", node);
  else if (storage === 'in') declareInputLayout(cx, read(at.IN_DEFAULT), node);
  else if (storage === 'out') declareOutputLayout(cx, read(at.OUT_DEFAULT));
  else if (storage === 'uniform') declareUniformLayout(cx, read(at.UNIFORM_DEFAULT));
  else if (!cx.families.laterVersions?.declareLaterDefault(cx, node))
    error(cx, 'misplaced-declaration', "qualifiers alone must include 'in', 'out', 'uniform' or 'buffer'", node);
}

/** Returns false unless it is a default for buffers or shared blocks, or one with no storage at all. */
export function declareLaterDefault(cx: Context, node: ast.QualifierDeclaration): boolean {
  const storage = storageKeyword(cx, node.qualifiers);
  const { defaults } = cx.declarations;
  const read = (place: at.Place): Layout => readQualifiers(cx, node.qualifiers, place).layout;
  if (storage === 'shared' && allows(cx, SHARED_BLOCKS))
    defaults.shared = overrideDefaults(defaults.shared, read(at.SHARED_DEFAULT));
  else if (storage === 'buffer') defaults.buffer = overrideDefaults(defaults.buffer, read(at.BUFFER_DEFAULT));
  else if (storage || !allows(cx, PRIMITIVE_CULLING)) return false;
  else if (read(at.NO_STORAGE).size > 0) setLayout(cx, 'primitiveCulling', true, node);
  return true;
}

export function overrideDefaults(defaults: BlockDefaults, layout: Layout): BlockDefaults {
  const matrix = layout.get('matrix');
  return {
    packing: chosen<BlockPacking>(layout, 'packing') ?? defaults.packing,
    rowMajor: matrix ? matrix.name === 'row_major' : defaults.rowMajor,
  };
}

function declareUniformLayout(cx: Context, layout: Layout): void {
  const { defaults } = cx.declarations;
  defaults.uniform = overrideDefaults(defaults.uniform, layout);
  cx.families.bindless?.declareDefaultAccess(cx, layout);
}

function declareInputLayout(cx: Context, layout: Layout, span: ast.Span): void {
  cx.families.laterStages?.declareStageInputs(cx, layout, span);
  cx.families.fragmentOrder?.declareFragmentOrder(cx, layout);
  cx.families.invocations?.declareQuadLayouts(cx, layout);
  const [earlyTests, views] = [layout.get('early_fragment_tests'), layout.get('num_views')];
  if (earlyTests) setLayout(cx, 'earlyFragmentTests', true, earlyTests);
  if (!views) return;
  checkLayoutLimit(cx, views, 'gl_MaxViews', 0);
  setLayout(cx, 'numViews', views.value, views);
}

function declareOutputLayout(cx: Context, layout: Layout): void {
  const { defaults } = cx.declarations;
  cx.families.explicitLayouts?.checkFeedbackLayout(cx, layout, defaults.xfbBuffer);
  cx.families.laterStages?.declareStageOutputs(cx, layout);
  for (const [key, entry] of layout) {
    if (key === 'xfb_buffer') defaults.xfbBuffer = entry.value;
    else if (key.startsWith('blend_support_')) addBlendEquation(cx, entry);
  }
}

function addBlendEquation(cx: Context, { name, pos }: LayoutEntry): void {
  const all = name === 'blend_support_all_equations';
  const added = all ? BLEND_EQUATIONS.split(' ').map((equation) => `blend_support_${equation}`) : [name];
  cx.layout.blendEquations = [...new Set([...(cx.layout.blendEquations ?? []), ...added])];
  cx.declarations.layoutPositions.blendEquations ??= pos;
}
