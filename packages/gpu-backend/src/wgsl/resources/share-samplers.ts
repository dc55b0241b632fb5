import type { GpuContext } from '../../legalize/context';

/** WebGPU's default, which most devices cannot raise, though they allow more textures. */
const MOST_SAMPLERS = 16;

/** In a stage with too many samplers, gives all the elements of each array the sampler of its first. */
export function shareSamplers({ program, layout, resources, reporter }: GpuContext): void {
  for (const { stage, globals, locator } of program.shaders) {
    reporter.locator = locator;
    for (const variable of globals) {
      if (layout.samplers.filter(({ stages }) => stages.includes(stage)).length <= MOST_SAMPLERS) break;
      const resource = resources.get(variable);
      const [first, ...others] = resource?.textures.length ? resource.samplers : [];
      if (!resource || others.length === 0 || others[0] === first) continue;
      first.elements = resource.samplers.map(({ name }) => name);
      resource.samplers.fill(first);
      const dropped = new Set(others);
      layout.samplers = layout.samplers.filter((sampler) => !dropped.has(sampler));
      const message = `WebGPU has ${MOST_SAMPLERS} samplers for a stage, so all of '${variable.name}' filter and wrap as '${first.name}' does`;
      reporter.warning('changed-shared-sampler', message, variable.pos);
    }
  }
}
