import { UNSET } from '@tepui/glsl-ir';
import type { NirShader } from '@tepui/nir';
import type { GpuContext } from '../legalize/context';
import { interfaceSlots } from './interface-slots';
import type { Layout, SpecializationConstant } from './layout';
import { type LooseBlock, planLooseUniforms } from './loose-uniforms';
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

function specializationConstantsOf(shader: NirShader): SpecializationConstant[] {
  const constants: SpecializationConstant[] = [];
  for (const variable of shader.globals) {
    // The checker's stand-ins for the workgroup's size are listed below, under better names.
    if (
      variable.mode === 'spec-constant' &&
      variable.qualifiers.constantId !== UNSET &&
      !/^local_size_[xyz]__/.test(variable.name)
    )
      constants.push({
        name: variable.name,
        type: variable.type.name,
        id: variable.qualifiers.constantId,
        default: variable.initializer?.data[0] ?? 0,
      });
  }
  shader.layout.workgroupSizeIds?.forEach((id, axis) => {
    if (id !== UNSET)
      constants.push({
        name: `gl_WorkGroupSize.${'xyz'[axis]}`,
        type: 'uint',
        id,
        default: shader.layout.workgroupSize?.[axis] ?? 1,
      });
  });
  return constants;
}

/** Decides all of the layout but its varyings and limits. It runs before the optimiser, so as not to depend on it. */
export function planLayout(context: GpuContext): LooseBlock {
  const { layout } = context;
  const constants = new Map<number, SpecializationConstant>();
  for (const shader of context.program.shaders) {
    layout.entryPoints[shader.stage] = context.options.entryPoints?.[shader.stage] ?? 'main';
    if (shader.stage === 'vertex') layout.attributes = interfaceSlots(shader, 'in');
    if (shader.stage === 'fragment') {
      layout.outputs = interfaceSlots(shader, 'out');
      layout.writesDepth = shader.globals.some(
        (variable) => variable.mode === 'out' && variable.name.startsWith('gl_FragDepth'),
      );
    }
    if (shader.stage === 'compute') layout.workgroupSize = [...(shader.layout.workgroupSize ?? [1, 1, 1])];
    for (const constant of specializationConstantsOf(shader))
      if (!constants.has(constant.id)) constants.set(constant.id, constant);
    // Off screen, GL's picture is stored upside down, which turns each triangle over.
    if (shader.language.api !== 'vulkan' && context.options.orientation !== 'canvas') layout.frontFace = 'cw';
  }
  layout.specializationConstants = [...constants.values()];
  const loose = planLooseUniforms(context.program);
  planResources(context, loose);
  return loose;
}
