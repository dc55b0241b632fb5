import { coreName } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import type { GpuContext } from '../legalize/context';
import { interfaceSlots } from './interface-slots';
import type { Layout } from './layout';
import { planLooseUniforms } from './loose-uniforms';
import { planResources } from './plan-resources';

export function emptyLayout(): Layout {
  return {
    entryPoints: {},
    attributes: [],
    varyings: [],
    outputs: [],
    buffers: [],
    textures: [],
    samplers: [],
    specializationConstants: [],
    writesDepth: false,
    frontFace: 'ccw',
    requiredFeatures: [],
    requiredLimits: {},
  };
}

/** So it is when GL's picture is stored upside down: off screen, or where y is left alone and points down. */
function turnsTrianglesOver({ options, capabilities }: GpuContext): boolean {
  return options.coordinates === 'unchanged' ? capabilities.clipYPointsDown : options.orientation !== 'canvas';
}

/** Decides all of the layout but its varyings and limits. It runs before the optimiser, so as not to depend on it. */
export function planLayout(context: GpuContext): void {
  const { layout } = context;
  for (const shader of context.program.shaders) {
    layout.entryPoints[shader.stage] = context.options.entryPoints?.[shader.stage] ?? 'main';
    if (shader.stage === 'vertex') layout.attributes = interfaceSlots(shader, 'in');
    if (shader.stage === 'fragment') {
      layout.outputs = interfaceSlots(shader, 'out');
      layout.writesDepth = shader.globals.some(
        (variable) => variable.mode === 'out' && coreName(variable.name) === 'gl_FragDepth',
      );
    }
    if (STAGE_INFO[shader.stage].hasWorkgroups) layout.workgroupSize = [...(shader.layout.workgroupSize ?? [1, 1, 1])];
    if (shader.language.api !== 'vulkan' && turnsTrianglesOver(context)) layout.frontFace = 'cw';
  }
  layout.specializationConstants = context.families.specialization?.listConstants(context.program) ?? [];
  context.looseBlocks.push(...planLooseUniforms(context.program, context.options));
  planResources(context);
}
