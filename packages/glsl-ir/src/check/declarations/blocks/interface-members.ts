import type { ast } from '@tepui/glsl-parser';
import { isPerVertexKeyword, type Qualifiers, UNSET } from '../../../types/qualifiers';
import type { Field } from '../../../types/type';
import { type Context, error } from '../../context';
import { requireLocation } from '../interface/interface-qualifiers';
import { checkFlat, checkInterfaceType } from '../interface/interface-types';
import type { Written } from '../qualifiers/written';

/** A member of a block of inputs or outputs. */
export function checkInterfaceMember(
  cx: Context,
  field: Field,
  mode: 'in' | 'out',
  written: Written,
  block: Qualifiers,
  span: ast.Span,
): void {
  const { name, type, qualifiers } = field;
  // A built-in is held to its own type, which can be a boolean.
  if (!name.startsWith('gl_')) checkInterfaceType(cx, mode, type, true, span);
  if (mode === 'out' && qualifiers.perPrimitive && !block.perPrimitive)
    error(cx, 'misplaced-qualifier', `'${name}' cannot be 'perprimitiveEXT' unless its block is`, span);
  if (!isPerVertexKeyword(block.interpolation)) checkFlat(cx, mode, name, type, qualifiers, span);
  const [component, offset] = [written.layout.get('component'), written.layout.get('xfb_offset')];
  if (component) cx.families.explicitLayouts?.checkComponent(cx, type, component);
  if (component && block.location === UNSET) requireLocation(cx, qualifiers, written, component);
  if (offset) cx.families.explicitLayouts?.checkFeedbackOffset(cx, type, offset);
}
