import type { Shader } from '@tepui/glsl-ir';
import { STAGES } from '@tepui/glsl-parser';
import type { LinkOptions } from './link-options';
import type { DeviceSources } from './program';

export function gatherDeviceSources(shaders: readonly Shader[], options: LinkOptions): DeviceSources | undefined {
  if (shaders.every(({ deviceSource }) => !deviceSource)) return undefined;
  const sources = STAGES.flatMap((stage) => {
    const own = shaders.filter((shader) => shader.stage === stage);
    const source = own.find(({ deviceSource }) => deviceSource)?.deviceSource;
    if (!source || own.length === 1) return source ?? [];
    const { limits, statedLimits, location } = source;
    const obstacle = `its ${stage} stage is made of several shaders`;
    return { stage, limits, statedLimits, location, macros: [], text: '', obstacle };
  });
  const { attribLocations, fragDataLocations, transformFeedback } = options;
  // A copy, since the caller may use its options again.
  return {
    shaders: sources,
    linkOptions: JSON.parse(JSON.stringify({ attribLocations, fragDataLocations, transformFeedback })),
  };
}
