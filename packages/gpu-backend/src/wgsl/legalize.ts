import { type Rewrite, rewriteShader, type Value } from '@tepui/nir';
import { guardLoopsAfterDiscard } from '../legalize/guard-loops-after-discard';
import { lowerAggregateEquality } from '../legalize/lower-aggregate-equality';
import { lowerMatrixArithmetic } from '../legalize/lower-matrix-arithmetic';
import { lowerTextureOperands } from '../legalize/lower-texture-operands';
import { surveyShader } from '../legalize/survey';
import { checkDoubles } from './check-support';
import { lowerBarriers } from './code/lower-barriers';
import { lowerInterpolation } from './code/lower-interpolation';
import { lowerMissingBuiltins } from './code/lower-missing-builtins';
import { lowerNonFiniteInitializers } from './code/lower-non-finite-initializers';
import { lowerOperations } from './code/lower-operations';
import { lowerSpecialization } from './code/lower-specialization';
import { lowerSwizzleStores } from './code/lower-swizzle-stores';
import { lowerInterface } from './interface/lower-interface';
import type { Varyings } from './interface/plan-varyings';
import type { Module } from './module';
import { describeTextures } from './resources/describe-textures';
import { lowerBindingArrays } from './resources/lower-binding-arrays';
import { lowerBufferLayout } from './resources/lower-buffer-layout';
import { splitCombinedSamplers } from './resources/lower-combined-samplers';
import { lowerImages } from './resources/lower-images';
import { lowerTextures } from './resources/lower-textures';

/** WGSL adds and subtracts two matrices, and scales one. */
function isNativeOnMatrices({ op, args }: Value): boolean {
  const hasScalar = args.some((arg) => arg.type.kind === 'scalar');
  return hasScalar ? op === 'mul' : op === 'add' || op === 'sub';
}

/** Lowerings of different opcodes, in one walk. */
function together(rewrites: readonly Rewrite[]): Rewrite {
  return (instruction, b) => {
    for (const rewrite of rewrites) {
      const result = rewrite(instruction, b);
      if (result !== undefined) return result;
    }
    return undefined;
  };
}

/** Leaves nothing in a shader that WGSL lacks. */
export function legalize(module: Module, varyings: Varyings): void {
  const { shader } = module;
  checkDoubles(module);
  lowerSpecialization(module);
  describeTextures(module);
  let used = surveyShader(shader);
  if (lowerMissingBuiltins(shader, used.opcodes)) used = surveyShader(shader);
  lowerTextureOperands(shader, used);
  lowerAggregateEquality(shader, used);
  lowerMatrixArithmetic(shader, used, isNativeOnMatrices);
  lowerInterpolation(module);
  lowerBarriers(shader, used.opcodes);
  if (used.opcodes.has('discard') && used.opcodes.has('loop')) guardLoopsAfterDiscard(shader);
  lowerBindingArrays(module);
  lowerBufferLayout(module);
  const samplers = splitCombinedSamplers(module);
  rewriteShader(
    shader,
    together([lowerTextures(module, samplers), lowerImages(module), lowerOperations(module), lowerSwizzleStores]),
  );
  lowerInterface(module, varyings);
  lowerNonFiniteInitializers(shader);
  if (shader.stage === 'fragment') module.directives.add('diagnostic(off, derivative_uniformity);');
}
