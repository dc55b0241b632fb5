import type { GpuContext } from '../../legalize/context';

/** WebGPU's default, which most devices cannot raise, though they allow more textures. */
const MOST_SAMPLERS = 16;

/** In a stage with too many samplers, gives all the elements of each array the sampler of its first. */
export function shareSamplers(context: GpuContext): void {
  for (const shader of context.program.shaders) {
    context.reporter.locator = shader.locator;
    for (const variable of shader.globals) {
      if (context.layout.samplers.filter((sampler) => sampler.stages.includes(shader.stage)).length <= MOST_SAMPLERS)
        break;
      const resource = context.resources.get(variable);
      const [first, ...others] = resource?.textures.length ? resource.samplers : [];
      if (!resource || others.length === 0 || others[0] === first) continue;
      first.elements = resource.samplers.map((sampler) => sampler.name);
      resource.samplers.fill(first);
      const dropped = new Set(others);
      context.layout.samplers = context.layout.samplers.filter((sampler) => !dropped.has(sampler));
      const message = `WebGPU has ${MOST_SAMPLERS} samplers for a stage, so all of '${variable.name}' must be given the same one`;
      context.reporter.warning('changed-shared-sampler', message, variable.pos);
    }
  }
}
