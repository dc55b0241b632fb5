/** Declarations such as `layout(std140) uniform;` and `layout(triangles) in;`: GLSL 4.60 section 4.4. */

import type { ast } from '@tepui/glsl-parser';
import { STAGE_INFO } from '@tepui/glsl-parser';
import type { BlockPacking } from '../../../types/qualifiers';
import { type Context, error } from '../../context';
import { isPerVertexArray, sizePerVertexArray } from '../interface/per-vertex-arrays';
import { checkFeedbackLayout } from '../interface/transform-feedback';
import { checkLayoutLimit, chosen, type Layout, type LayoutEntry } from '../qualifiers/layout-qualifiers';
import { BLEND_EQUATIONS } from '../qualifiers/layout-table';
import * as at from '../qualifiers/places';
import { readQualifiers, storageKeyword } from '../qualifiers/written-qualifiers';
import type { BlockDefaults } from '../state';
import { setLayout } from './stage-layout';
import { declareWorkgroupSize } from './workgroup-size';

export function checkDefaultLayout(cx: Context, node: ast.QualifierDeclaration): void {
  const storage = storageKeyword(node.qualifiers);
  const { defaults } = cx.declarations;
  const read = (place: at.Place): Layout => readQualifiers(cx, node.qualifiers, place).layout;
  if (cx.scope.depth > 0) error(cx, 'misplaced-declaration', 'a default layout must be declared at global scope', node);
  else if (!node.qualifiers.some((other) => other.kind === 'layout-qualifier'))
    error(cx, 'misplaced-declaration', "qualifiers need a type and a name, or else a 'layout'", node);
  else if (storage === 'in') declareInputLayout(cx, read(at.IN_DEFAULT), node);
  else if (storage === 'out') declareOutputLayout(cx, read(at.OUT_DEFAULT));
  else if (storage === 'uniform') defaults.uniform = overrideDefaults(defaults.uniform, read(at.UNIFORM_DEFAULT));
  else if (storage === 'buffer') defaults.buffer = overrideDefaults(defaults.buffer, read(at.BUFFER_DEFAULT));
  else error(cx, 'misplaced-declaration', "qualifiers alone must include 'in', 'out', 'uniform' or 'buffer'", node);
}

export function overrideDefaults(defaults: BlockDefaults, layout: Layout): BlockDefaults {
  const matrix = layout.get('matrix');
  return {
    packing: chosen<BlockPacking>(layout, 'packing') ?? defaults.packing,
    rowMajor: matrix ? matrix.name === 'row_major' : defaults.rowMajor,
  };
}

function sizeEarlierArrays(cx: Context, mode: 'in' | 'out', span: ast.Span): void {
  for (const variable of cx.globals)
    if (variable.mode === mode && isPerVertexArray(cx, variable)) sizePerVertexArray(cx, variable, span);
}

function declareInputLayout(cx: Context, layout: Layout, span: ast.Span): void {
  if (STAGE_INFO[cx.language.stage].hasWorkgroups) declareWorkgroupSize(cx, layout, span);
  for (const [key, entry] of layout) {
    switch (key) {
      case 'primitive':
        if (
          setLayout(cx, 'inputPrimitive', chosen(layout, key), entry) &&
          STAGE_INFO[cx.language.stage].inputsPerVertexOf === 'primitive'
        )
          sizeEarlierArrays(cx, 'in', entry);
        break;
      case 'spacing':
      case 'winding':
        setLayout(cx, key, chosen(layout, key), entry);
        break;
      case 'point_mode':
        setLayout(cx, 'pointMode', true, entry);
        break;
      case 'early_fragment_tests':
        setLayout(cx, 'earlyFragmentTests', true, entry);
        break;
      case 'invocations':
        checkLayoutLimit(cx, entry, 'gl_MaxGeometryShaderInvocations', 0);
        setLayout(cx, key, entry.value, entry);
        break;
      case 'num_views':
        checkLayoutLimit(cx, entry, 'gl_MaxViews', 0);
        setLayout(cx, 'numViews', entry.value, entry);
        break;
    }
  }
}

function declareOutputLayout(cx: Context, layout: Layout): void {
  const { defaults } = cx.declarations;
  checkFeedbackLayout(cx, layout, defaults.xfbBuffer);
  for (const [key, entry] of layout) {
    switch (key) {
      case 'primitive':
        setLayout(cx, 'outputPrimitive', chosen(layout, key), entry);
        break;
      case 'max_vertices':
        checkLayoutLimit(cx, entry, 'gl_MaxGeometryOutputVertices', 0);
        setLayout(cx, 'verticesOut', entry.value, entry);
        break;
      case 'vertices':
        if (checkLayoutLimit(cx, entry, 'gl_MaxPatchVertices', 0) && setLayout(cx, 'verticesOut', entry.value, entry))
          sizeEarlierArrays(cx, 'out', entry);
        break;
      case 'stream':
        defaults.stream = entry.value;
        break;
      case 'xfb_buffer':
        defaults.xfbBuffer = entry.value;
        break;
      default:
        if (key.startsWith('blend_support_')) addBlendEquation(cx, entry);
    }
  }
}

function addBlendEquation(cx: Context, { name, pos }: LayoutEntry): void {
  const all = name === 'blend_support_all_equations';
  const added = all ? BLEND_EQUATIONS.split(' ').map((equation) => `blend_support_${equation}`) : [name];
  cx.layout.blendEquations = [...new Set([...(cx.layout.blendEquations ?? []), ...added])];
  cx.declarations.layoutPositions.blendEquations ??= pos;
}
