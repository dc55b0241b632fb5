/** GLSL 4.60 sections 4.4.1 ("Compute Shader Inputs") and 7.1.6. */

import type { ast } from '@tepui/glsl-parser';
import { VULKAN } from '@tepui/glsl-parser/conditions';
import { createConstant, createReference } from '../../../ir/create';
import type { Expression, Variable } from '../../../ir/ir';
import { UINT } from '../../../types/builtin-types';
import { NO_QUALIFIERS, UNSET } from '../../../types/qualifiers';
import { allows, type Context, error, resourceLimit } from '../../context';
import { layoutValue } from '../qualifiers/layout-qualifiers';
import type { Layout } from '../qualifiers/written';
import { addSpecializationConstant } from '../resources/specialization-constants';
import { setLayout } from './stage-layout';

const AXES = ['x', 'y', 'z'];

export function declareWorkgroupSize(cx: Context, layout: Layout, span: ast.Span): void {
  const [x, y, z] = AXES.map((axis) => layoutValue(layout, `local_size_${axis}`));
  const ids = AXES.map((axis) => layoutValue(layout, `local_size_${axis}_id`));
  if (ids.some((id) => id !== UNSET)) {
    const [a, b, c] = ids.map((id, axis) => (id === UNSET ? (cx.layout.workgroupSizeIds?.[axis] ?? UNSET) : id));
    cx.layout.workgroupSizeIds = [a, b, c];
    cx.declarations.layoutPositions.workgroupSizeIds ??= span.pos;
    // An id alone has the default size, which a later declaration may still give.
    cx.layout.workgroupSize ??= [1, 1, 1];
  }
  if (x === UNSET && y === UNSET && z === UNSET) return;
  const size = [Math.max(x, 1), Math.max(y, 1), Math.max(z, 1)] as const;
  if (setLayout(cx, 'workgroupSize', size, span) && !allows(cx, VULKAN)) checkLimits(cx, size, span);
}

function checkLimits(cx: Context, size: readonly number[], span: ast.Span): void {
  const limits = cx.resourceLimits.gl_MaxComputeWorkGroupSize;
  const axis = typeof limits === 'object' ? size.findIndex((length, i) => length > limits[i]) : -1;
  const invocations = size[0] * size[1] * size[2];
  const allowed = resourceLimit(cx, 'gl_MaxComputeWorkGroupInvocations');
  if (axis >= 0) {
    const message = `'local_size_${AXES[axis]}' is ${size[axis]}, but gl_MaxComputeWorkGroupSize is (${limits})`;
    error(cx, 'layout-out-of-range', message, span);
  } else if (invocations > allowed) {
    error(cx, 'layout-out-of-range', `the workgroup has ${invocations} invocations, but the limit is ${allowed}`, span);
  }
}

/** Gives `gl_WorkGroupSize` its value, or reports that there is none yet. */
export function giveWorkgroupSize(cx: Context, variable: Variable, span: ast.Span): boolean {
  const { workgroupSize: size, workgroupSizeIds: ids } = cx.layout;
  if (!size) {
    error(cx, 'missing-layout', "'gl_WorkGroupSize' cannot be used before 'layout(local_size_x = ...) in;'", span);
    return false;
  }
  const { type, precision } = variable;
  const { pos } = span;
  if (!ids) {
    variable.initializer = createConstant(type, size, precision, pos);
    return true;
  }
  const args = ids.map((constantId, axis): Expression => {
    const length = createConstant(UINT, [size[axis]], precision, pos);
    if (constantId === UNSET) return length;
    const constant = addSpecializationConstant(cx, `local_size_${AXES[axis]}`, length, pos);
    constant.qualifiers = { ...NO_QUALIFIERS, constantId };
    return createReference(constant, pos);
  });
  variable.mode = 'spec-constant';
  variable.initializer = { kind: 'construct', type, precision, pos, args };
  return true;
}
