import type { ast } from '@tepui/glsl-parser';
import { VULKAN } from '@tepui/glsl-parser/conditions';
import type { Variable } from '../../../ir/ir';
import { exchangedType, isPerVertex } from '../../../types/location-count';
import { UNSET } from '../../../types/qualifiers';
import { allows, type Context, error } from '../../context';
import type { Written } from '../qualifiers/written';
import { requireLocation } from './interface-qualifiers';
import { checkFlat, checkInterfaceType } from './interface-types';

/** An `in` or `out` variable of the user's own, outside a block. */
export function checkInputOrOutput(
  cx: Context,
  variable: Variable,
  mode: 'in' | 'out',
  written: Written,
  span: ast.Span,
): void {
  const { name, qualifiers } = variable;
  if (isPerVertex(cx.language.stage, mode, qualifiers))
    cx.families.laterStages?.checkPerVertexArray(cx, variable, span);
  const type = exchangedType(cx.language.stage, variable);
  checkInterfaceType(cx, mode, type, false, span);
  checkFlat(cx, mode, name, type, qualifiers, span);
  if (mode === 'out')
    variable.qualifiers = cx.families.explicitLayouts?.resolveFeedback(cx, qualifiers, written) ?? qualifiers;
  if (written.storage?.keyword === 'inout') variable.qualifiers = { ...variable.qualifiers, fetches: true };
  if (qualifiers.location === UNSET && !written.layoutFailed)
    cx.families.vulkanResources?.requireVulkanLocation(cx, name, span);

  for (const [key, entry] of written.layout) {
    if (key === 'component' || key === 'index') requireLocation(cx, qualifiers, written, entry);
    if (key === 'component') cx.families.explicitLayouts?.checkComponent(cx, type, entry);
    else if (key === 'xfb_offset') cx.families.explicitLayouts?.checkFeedbackOffset(cx, variable.type, entry);
    else if (key === 'index' && entry.value > 1) error(cx, 'layout-out-of-range', "'index' must be 0 or 1", entry);
    else if (key === 'depth') error(cx, 'misplaced-layout', `'${entry.name}' can only be used on gl_FragDepth`, entry);
    else if (key === 'origin_upper_left' || key === 'pixel_center_integer')
      error(cx, 'misplaced-layout', `'${key}' can only be used on gl_FragCoord`, entry);
  }
}

/** GL_KHR_vulkan_glsl matches stages by location alone. */
export function requireVulkanLocation(cx: Context, name: string, span: ast.Span): void {
  if (allows(cx, VULKAN))
    error(cx, 'missing-layout', `in Vulkan GLSL, '${name}' needs a 'layout(location = ...)'`, span);
}
