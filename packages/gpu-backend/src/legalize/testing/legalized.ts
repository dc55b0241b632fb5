import { optimizeProgram, validateShader } from '@tepui/nir';
import { interpret } from '../../../../nir/src/testing/interpret';
import { VULKAN } from '../../spirv/capabilities';
import {
  closeInterface,
  eachShader,
  emitForGpu,
  lowerBufferAccesses,
  lowerCoordinates,
  lowerResources,
  planLayout,
  splitPerVertexBlocks,
} from '../../target';
import { programOf, succeeded } from '../../testing/program';
import { WEBGPU } from '../../wgsl/capabilities';

const passes = [
  eachShader(splitPerVertexBlocks),
  lowerResources,
  lowerCoordinates,
  planLayout,
  lowerBufferAccesses,
  ({ program, options }) => options.optimize && optimizeProgram(program),
  closeInterface,
];

/**
 * The program after the shared lowerings, as a writer would get it, and a way to run its last stage. Uniforms are given
 * as `uniforms`, the flattened members of their block.
 */
export function legalized(sources, { target = 'spirv', lower = undefined, ...options } = {}) {
  const write = (shader) => {
    lower?.(shader);
    const faults = validateShader(shader);
    if (faults.length > 0) throw new Error(faults.join('\n'));
    return shader;
  };
  const { stages, layout } = succeeded(
    emitForGpu(
      programOf(sources),
      { optimize: false, ...options },
      { capabilities: { spirv: VULKAN, wgsl: WEBGPU }[target], passes, write },
    ),
  );
  const shader = Object.values(stages).at(-1).code;
  return { layout, shader, run: (inputs = {}) => interpret(shader, inputs).outputs };
}
