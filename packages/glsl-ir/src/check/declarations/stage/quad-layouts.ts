/** How invocations form quads: GL_KHR_compute_shader_derivatives, NV's extension of that name, and GL_EXT_shader_quad_control. */

import type { StageLayout } from '../../../ir/shader';
import { UNSET } from '../../../types/qualifiers';
import { type Context, error } from '../../context';
import { DERIVATIVE_GROUPS } from '../qualifiers/layout-table';
import type { Layout } from '../qualifiers/written';
import { setLayout } from './stage-layout';

export function declareQuadLayouts(cx: Context, layout: Layout): void {
  for (const [key, entry] of layout) {
    if (key === 'quad_derivatives') setLayout(cx, 'quadDerivatives', true, entry);
    else if (key === 'full_quads') setLayout(cx, 'fullQuads', true, entry);
    const named = DERIVATIVE_GROUPS.find(({ name }) => name.toLowerCase() === key.toLowerCase());
    if (named) setLayout(cx, 'derivativeGroup', named.group, entry);
  }
}

/** Why a workgroup cannot be cut into the groups of four that its derivatives need. A pipeline may set a size that has an id. */
export function findDerivativeGroupFault(layout: StageLayout): string | undefined {
  const { derivativeGroup, workgroupSize, workgroupSizeIds } = layout;
  if (!derivativeGroup || !workgroupSize) return undefined;
  const [x, y, z] = workgroupSize.map((size, axis) => ((workgroupSizeIds?.[axis] ?? UNSET) === UNSET ? size : 4));
  const given = workgroupSize.join(' x ');
  if (derivativeGroup === 'quads')
    return x % 2 || y % 2 ? `derivatives over quads need an even workgroup size in x and y, not ${given}` : undefined;
  return (x * y * z) % 4 ? `linear derivatives need a multiple of 4 invocations, not ${given}` : undefined;
}

export function checkDerivativeGroup(cx: Context): void {
  const fault = findDerivativeGroupFault(cx.layout);
  const pos = cx.declarations.layoutPositions.derivativeGroup;
  if (fault && pos !== undefined) error(cx, 'conflicting-layout', fault, { pos });
}
