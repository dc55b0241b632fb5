/** The layouts of tessellation, geometry, mesh and compute shaders: GLSL 4.60 sections 4.4.1 and 4.4.2. */

import type { ast } from '@tepui/glsl-parser';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { type Context, error } from '../../context';
import { sizeIfPerVertex } from '../interface/per-vertex-arrays';
import { checkLayoutLimit, chosen } from '../qualifiers/layout-qualifiers';
import type { Layout, LayoutEntry } from '../qualifiers/written';
import { setLayout } from './stage-layout';
import { declareWorkgroupSize } from './workgroup-size';

function sizeEarlierArrays(cx: Context, mode: 'in' | 'out', span: ast.Span): void {
  for (const variable of cx.globals) if (variable.mode === mode) sizeIfPerVertex(cx, variable, span);
}

export function declareStageInputs(cx: Context, layout: Layout, span: ast.Span): void {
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
      case 'invocations':
        checkLayoutLimit(cx, entry, 'gl_MaxGeometryShaderInvocations', 0);
        setLayout(cx, key, entry.value, entry);
        break;
    }
  }
}

/** The upper limits are the device's. */
function declareMeshSize(cx: Context, key: 'verticesOut' | 'primitivesOut', entry: LayoutEntry): void {
  if (entry.value === 0) error(cx, 'layout-out-of-range', `'${entry.name}' is 0, but must be at least 1`, entry);
  else if (setLayout(cx, key, entry.value, entry)) sizeEarlierArrays(cx, 'out', entry);
}

export function declareStageOutputs(cx: Context, layout: Layout): void {
  for (const [key, entry] of layout) {
    switch (key) {
      case 'primitive':
        setLayout(cx, 'outputPrimitive', chosen(layout, key), entry);
        break;
      case 'max_vertices':
        if (cx.language.stage === 'mesh') declareMeshSize(cx, 'verticesOut', entry);
        else {
          checkLayoutLimit(cx, entry, 'gl_MaxGeometryOutputVertices', 0);
          setLayout(cx, 'verticesOut', entry.value, entry);
        }
        break;
      case 'max_primitives':
        declareMeshSize(cx, 'primitivesOut', entry);
        break;
      case 'vertices':
        if (checkLayoutLimit(cx, entry, 'gl_MaxPatchVertices', 0) && setLayout(cx, 'verticesOut', entry.value, entry))
          sizeEarlierArrays(cx, 'out', entry);
        break;
      case 'stream':
        cx.declarations.defaults.stream = entry.value;
        break;
    }
  }
}
