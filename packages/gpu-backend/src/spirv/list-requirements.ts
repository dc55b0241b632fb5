/** Says in the layout what a host must ask of Vulkan: a version, extensions and features. */

import { withoutArrays } from '@tepui/glsl-ir';
import type { NirShader, NirVariable } from '@tepui/nir';
import type { Layout } from '../layout/layout';
import { requireFeature } from '../layout/required';
import type { Needs } from './device-features';
import { DEVICE_EXTENSIONS, requirementOf } from './spec';

/** A pipeline that draws several views needs one more feature for each of these stages. */
const MULTIVIEW_FEATURES = [
  ['geometryShader', 'multiviewGeometryShader'],
  ['tessellationShader', 'multiviewTessellationShader'],
];

function isStorageBuffer({ mode, type }: NirVariable): boolean {
  return mode === 'buffer' || withoutArrays(type).kind === 'atomic-counter';
}

/** Adds one stage's needs to those of the stages before it. */
export function listRequirements(layout: Layout, shader: NirShader, { capabilities, features }: Needs): void {
  const extensions = new Set(layout.requiredExtensions);
  let isPastFirstVersion = layout.requiredApiVersion === '1.1' || shader.globals.some(isStorageBuffer);
  for (const feature of features) requireFeature(layout, feature);
  for (const capability of capabilities) {
    const [, feature, source] = requirementOf(capability);
    if (feature) requireFeature(layout, feature);
    if (typeof source === 'string') extensions.add(DEVICE_EXTENSIONS[source]);
    if (typeof source === 'number') isPastFirstVersion = true;
  }
  const listed = layout.requiredFeatures;
  for (const [stage, feature] of listed.includes('multiview') ? MULTIVIEW_FEATURES : [])
    if (listed.includes(stage)) requireFeature(layout, feature);
  for (const feature of listed) if (feature in DEVICE_EXTENSIONS) extensions.add(DEVICE_EXTENSIONS[feature]);

  // Each of these extensions builds on Vulkan 1.1, or else on further extensions.
  layout.requiredApiVersion = isPastFirstVersion || extensions.size > 0 ? '1.1' : '1.0';
  layout.requiredExtensions = [...extensions].sort();
  if (capabilities.has('GroupNonUniformVote')) layout.requiredSubgroupOperations = ['vote'];
}
