/** Uniforms outside blocks: GLSL 4.60 sections 4.3.5 and 4.4.3. */

import type { ast } from '@tepui/glsl-parser';
import { VULKAN } from '@tepui/glsl-parser/conditions';
import type { Variable } from '../../../ir/ir';
import { NO_QUALIFIERS } from '../../../types/qualifiers';
import { withoutArrays } from '../../../types/type';
import { allows, type Context, error } from '../../context';
import { checkLayoutLimit } from '../qualifiers/layout-qualifiers';
import type { Written } from '../qualifiers/written';

export function checkUniform(cx: Context, variable: Variable, written: Written, span: ast.Span): void {
  const type = withoutArrays(variable.type);
  if (written.subroutine && (type.kind !== 'subroutine' || written.subroutine.types.length > 0))
    error(cx, 'misplaced-qualifier', "expected 'subroutine uniform TYPE name'", written.subroutine);
  if (!type.hasOpaque && allows(cx, VULKAN)) {
    const message = `in Vulkan GLSL, '${variable.name}' must be a member of a uniform block, as its type is not opaque`;
    error(cx, 'loose-uniform', message, span);
  }
  if (type.kind === 'image' || variable.qualifiers !== NO_QUALIFIERS)
    cx.families.storage?.checkImageQualifiers(cx, variable, written, span);
  cx.families.bindless?.settleAccess(cx, variable, written);
  if (type.kind === 'atomic-counter') cx.families.storage?.placeCounter(cx, variable, written, span);
  if (type.kind === 'subpass') cx.families.vulkanResources?.checkSubpassInput(cx, written, span);
  if (written.layout.size === 0) return;

  const [binding, offset, location, attachment] = ['binding', 'offset', 'location', 'input_attachment_index'].map(
    (name) => written.layout.get(name),
  );
  if (binding) cx.families.explicitLayouts?.checkBinding(cx, variable, binding);
  if (offset && type.kind !== 'atomic-counter')
    error(cx, 'misplaced-layout', "'offset' can only be used on an atomic counter or a member of a block", offset);
  if (location && type.kind === 'atomic-counter')
    error(cx, 'misplaced-layout', "'location' cannot be used on an atomic counter", location);
  else if (location) checkLayoutLimit(cx, location, 'gl_MaxUniformLocations', -1);
  if (attachment && type.kind !== 'subpass')
    error(cx, 'misplaced-layout', "'input_attachment_index' can only be used on a subpass input", attachment);
}

export function checkSubpassInput(cx: Context, written: Written, span: ast.Span): void {
  if (written.layoutFailed || written.layout.has('input_attachment_index')) return;
  error(cx, 'missing-layout', "a subpass input needs a 'layout(input_attachment_index = ...)'", span);
}
