/** The rules for blocks that a uniform block of ES 3.00 cannot break. */

import type { ast } from '@tepui/glsl-parser';
import { SCALAR_BLOCK_LAYOUT, VULKAN } from '@tepui/glsl-parser/conditions';
import type { Variable } from '../../../ir/ir';
import { isPerVertex } from '../../../types/location-count';
import { isUnsized } from '../../../types/queries';
import { allows, type Context, error } from '../../context';
import * as feature from '../../features';
import type { Written } from '../qualifiers/written';
import type { BlockDefaults } from '../state';

/** GL_KHR_vulkan_glsl: push constants are in no descriptor set, and a stage has one block of them. */
function checkPushConstant(cx: Context, { layout }: Written, span: ast.Span): void {
  const descriptor = layout.get('set') ?? layout.get('binding');
  if (descriptor)
    error(cx, 'conflicting-layout', `'${descriptor.name}' cannot be used with 'push_constant'`, descriptor);
  const earlier = cx.declarations.pushConstantBlock;
  if (earlier === null) cx.declarations.pushConstantBlock = span.pos;
  else
    error(
      cx,
      'conflicting-layout',
      "a shader can have only one 'push_constant' block",
      span,
      'first declared here',
      earlier,
    );
}

/** The defaults that the block's own layout then overrides. */
export function defaultsOfBlock(cx: Context, mode: 'uniform' | 'buffer' | 'shared', written: Written): BlockDefaults {
  const { layout } = written;
  const [packing, pushConstant] = [layout.get('packing'), layout.get('push_constant')];
  let defaults = cx.declarations.defaults[mode];
  if (pushConstant) {
    checkPushConstant(cx, written, pushConstant);
    defaults = { ...defaults, packing: 'std430' };
  } else if (packing?.name === 'std430' && mode === 'uniform' && !allows(cx, SCALAR_BLOCK_LAYOUT)) {
    const help = allows(cx, VULKAN) ? 'GL_EXT_scalar_block_layout allows it on a uniform block too' : undefined;
    error(cx, 'misplaced-layout', "'std430' is for buffer blocks; a uniform block can be 'std140'", packing, help);
  }
  return defaults;
}

export function checkLaterInstance(cx: Context, variable: Variable, written: Written, span: ast.Span): void {
  const { type, mode, qualifiers } = variable;
  if (isPerVertex(cx.language.stage, mode, qualifiers))
    cx.families.laterStages?.checkPerVertexArray(cx, variable, span);
  else if (isUnsized(type) && (mode === 'in' || mode === 'out'))
    error(cx, 'unsized-array', `an array of ${mode}put blocks needs a size`, span);
  if (type.kind === 'array' && type.element.kind === 'array' && allows(cx, feature.ES))
    error(cx, 'invalid-block', 'in GLSL ES, a block cannot be an array of arrays', span);
  if (type.kind === 'array' && mode === 'shared') error(cx, 'invalid-block', 'a shared block cannot be an array', span);
  if (type.kind === 'array' && qualifiers.pushConstant)
    error(cx, 'invalid-block', "a 'push_constant' block cannot be an array", span);
  if (qualifiers.shaderRecord) cx.families.payloads?.checkShaderRecord(cx, variable, written, span);
  const binding = written.layout.get('binding');
  if (binding) cx.families.explicitLayouts?.checkBinding(cx, variable, binding);
}
