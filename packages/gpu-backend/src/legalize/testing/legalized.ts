import { gatherInfo, optimizeProgram, validateShader } from '@tepui/nir';
import { interpret } from '../../../../nir/src/testing/interpret';
import { programOf, succeeded } from '../../testing/program';
import { emitForGpu } from '../pipeline';
import { splitPerVertexBlocks } from '../split-per-vertex-blocks';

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
      { name: target, optimize: (nir) => optimizeProgram(nir), prepare: splitPerVertexBlocks, gatherInfo, write },
    ),
  );
  const shader = Object.values(stages).at(-1).code;
  return { layout, shader, run: (inputs = {}) => interpret(shader, inputs).outputs };
}
