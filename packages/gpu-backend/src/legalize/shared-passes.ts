/**
 * Every target runs these, with its own passes between them: `lowerResources`, `lowerCoordinates`, `planLayout`,
 * `lowerBufferAccesses`, its optimiser, and `closeInterface`.
 */

import { gatherDrawingInfo } from '@tepui/nir';
import { isLaidOut } from '../layout/block-layout';
import { varyingSlots } from '../layout/interface-slots';
import type { GpuContext } from './context';
import { flattenResources } from './flatten-resources';
import { limitBindings } from './limit-bindings';
import { lowerBufferBools } from './lower-buffer-bools';
import { lowerCompatibilityBuiltins } from './lower-compatibility-builtins';
import { lowerLooseUniforms } from './lower-loose-uniforms';
import { forEachShader } from './pipeline';
import { placeSlots } from './place-slots';
import { refuseFetches } from './refuse-gl-only';
import { specializeResourceParameters } from './specialize-resource-parameters';
import { splitAggregateAccesses } from './split-aggregate-accesses';

/**
 * Makes GL's fixed-function state ordinary variables, takes textures out of structs and arrays of arrays, and gives
 * attributes and varyings the host's locations. There must be no `gl_in` or `gl_out` left.
 */
export function lowerResources(context: GpuContext): void {
  const { compatibility } = context.families;
  forEachShader(context, (shader) => {
    refuseFetches(shader, context.reporter);
    context.families.bindless?.refuseHandles(shader, context.reporter);
  });
  for (const shader of context.program.shaders)
    if (shader.stage === 'vertex' && shader.language.compatibility) compatibility?.lowerFtransform(shader);
  lowerCompatibilityBuiltins(context.program, context.options.fragColorTargets ?? 1);
  if (context.program.shaders.some(({ language }) => !language.es && language.api !== 'vulkan'))
    compatibility?.lowerCompatibilityVaryings(context.program);
  forEachShader(context, (shader) => {
    // Before flattening makes a variable for each.
    limitBindings(shader, context);
    context.families.desktop?.separateAttributes(shader);
    // Flattening needs to see which uniform each use of a texture means.
    specializeResourceParameters(shader, context.reporter);
    flattenResources(shader, context.resourceNames);
  });
  placeSlots(context);
}

/** Leaves only loads and stores of scalars, vectors and matrices in buffers, and no bool there. */
export function lowerBufferAccesses(context: GpuContext): void {
  forEachShader(context, (shader) => {
    splitAggregateAccesses(shader, isLaidOut);
    lowerBufferBools(shader);
  });
}

/**
 * Records the varyings and each stage's `info`, then moves loose uniforms and atomic counters into their buffers. Each
 * uniform or buffer variable is then a block or opaque, or an array of one dimension of those.
 */
export function closeInterface(context: GpuContext): void {
  context.layout.varyings = varyingSlots(context.program);
  forEachShader(context, (shader) => {
    context.infos.set(shader, context.families.laterStages?.gatherInfo(shader) ?? gatherDrawingInfo(shader));
    // Each goes before the last.
    for (const block of context.looseBlocks.toReversed()) lowerLooseUniforms(shader, block, context);
    context.families.storage?.lowerAtomicCounters(shader, context.resources);
  });
}
