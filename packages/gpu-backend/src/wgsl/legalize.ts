import { type Rewrite, rewriteShader, type Value } from '@tepui/nir';
import { guardLoopsAfterDiscard } from '../legalize/guard-loops-after-discard';
import { lowerAggregateEquality } from '../legalize/lower-aggregate-equality';
import { lowerMatrixArithmetic } from '../legalize/lower-matrix-arithmetic';
import { lowerTextureOperands } from '../legalize/lower-texture-operands';
import { surveyShader } from '../legalize/survey';
import { checkInterfaceSize, checkSizes } from './check-sizes';
import { checkDoubles } from './check-support';
import { differentiatesUnderControl } from './code/divergent-derivatives';
import { fencePrecise } from './code/fence-precise';
import { joinUniformLoads } from './code/join-uniform-loads';
import { lowerBarriers } from './code/lower-barriers';
import { lowerInequality } from './code/lower-inequality';
import { lowerMissingBuiltins } from './code/lower-missing-builtins';
import { lowerNonFiniteInitializers } from './code/lower-non-finite-initializers';
import { lowerOperations } from './code/lower-operations';
import { EQUALITIES, lowerSelfComparison } from './code/lower-self-comparison';
import { lowerSwizzleStores } from './code/lower-swizzle-stores';
import { lowerUniformity } from './code/lower-uniformity';
import { lowerInterface } from './interface/lower-interface';
import type { Module } from './module';
import { boundFetches } from './resources/bound-fetches';
import { lowerBindingArrays } from './resources/lower-binding-arrays';
import { lowerBufferLayout } from './resources/lower-buffer-layout';
import { splitCombinedSamplers } from './resources/lower-combined-samplers';
import { lowerImages } from './resources/lower-images';
import { lowerTextures } from './resources/lower-textures';
import { mergeAliasedBuffers } from './resources/merge-aliased-buffers';

/** WGSL adds and subtracts two matrices, and scales one. */
function isNativeOnMatrices(value: Value): boolean {
  const hasScalar = value.args.some((arg) => arg.type.kind === 'scalar');
  return hasScalar ? value.op === 'mul' : value.op === 'add' || value.op === 'sub';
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
export function legalize(module: Module): void {
  const { shader } = module;
  checkDoubles(module);
  checkSizes(module);
  mergeAliasedBuffers(module);
  if (module.hasPrecise) fencePrecise(module);
  shader.globals = [...module.overrides, ...shader.globals.filter((variable) => variable.mode !== 'spec-constant')];
  let used = surveyShader(shader);
  if (used.opcodes.has('barrier')) lowerUniformity(module);
  if (EQUALITIES.some((op) => used.opcodes.has(op)) && rewriteShader(shader, lowerSelfComparison))
    used.opcodes.add('isnan');
  if (lowerMissingBuiltins(shader, used.opcodes)) used = surveyShader(shader);
  const isFromWebGl2 = shader.language.es && shader.language.version === 300;
  if (used.opcodes.has('texture') && (module.options.boundFetches ?? isFromWebGl2)) boundFetches(shader);
  lowerTextureOperands(shader, used);
  lowerAggregateEquality(shader, used);
  lowerMatrixArithmetic(shader, used, isNativeOnMatrices);
  lowerBarriers(shader, used.opcodes);
  if (used.opcodes.has('discard') && used.opcodes.has('loop')) guardLoopsAfterDiscard(shader);
  lowerBindingArrays(module);
  lowerBufferLayout(module);
  const samplers = splitCombinedSamplers(module);
  rewriteShader(
    shader,
    together([
      lowerTextures(module, samplers),
      lowerImages(module),
      lowerOperations(module),
      lowerInequality,
      lowerSwizzleStores,
      joinUniformLoads,
    ]),
  );
  lowerInterface(module);
  checkInterfaceSize(module);
  lowerNonFiniteInitializers(shader);
  if (shader.stage === 'fragment' && differentiatesUnderControl(shader))
    module.directives.add('diagnostic(off, derivative_uniformity);');
}
