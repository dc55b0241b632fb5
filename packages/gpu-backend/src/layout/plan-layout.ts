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

function specializationConstantsOf({ globals, layout }: NirShader): SpecializationConstant[] {
  const constants: SpecializationConstant[] = [];
  for (const { mode, name, type, qualifiers, initializer } of globals) {
    // The checker's stand-ins for the workgroup's size are listed below, under better names.
    if (mode === 'spec-constant' && qualifiers.constantId !== UNSET && !/^local_size_[xyz]__/.test(name))
      constants.push({ name, type: type.name, id: qualifiers.constantId, default: initializer?.data[0] ?? 0 });
  }
  layout.workgroupSizeIds?.forEach((id, axis) => {
    if (id !== UNSET)
      constants.push({
        name: `gl_WorkGroupSize.${'xyz'[axis]}`,
        type: 'uint',
        id,
        default: layout.workgroupSize?.[axis] ?? 1,
      });
  });
  return constants;
}

/** Decides all of the layout but its varyings and limits. It runs before the optimiser, so as not to depend on it. */
export function planLayout(context: GpuContext): LooseBlock {
  const { program, layout, options } = context;
  const constants = new Map<number, SpecializationConstant>();
  for (const shader of program.shaders) {
    const { stage } = shader;
    layout.entryPoints[stage] = options.entryPoints?.[stage] ?? 'main';
    if (stage === 'vertex') layout.attributes = interfaceSlots(shader, 'in');
    if (stage === 'fragment') {
      layout.outputs = interfaceSlots(shader, 'out');
      layout.writesDepth = shader.globals.some(({ name, mode }) => mode === 'out' && name.startsWith('gl_FragDepth'));
    }
    if (stage === 'compute') layout.workgroupSize = [...(shader.layout.workgroupSize ?? [1, 1, 1])];
    for (const constant of specializationConstantsOf(shader))
      if (!constants.has(constant.id)) constants.set(constant.id, constant);
    // Off screen, GL's picture is stored upside down, which turns each triangle over.
    if (shader.language.api !== 'vulkan' && options.orientation !== 'canvas') layout.frontFace = 'cw';
  }
  layout.specializationConstants = [...constants.values()];
  const loose = planLooseUniforms(program);
  planResources(context, loose);
  return loose;
}
