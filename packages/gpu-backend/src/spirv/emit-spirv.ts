import type { Result } from '@tepui/glsl-parser';
import type { NirShader, Value } from '@tepui/nir';
import type { EmittableProgram, Emitted, GpuEmitOptions } from '../emit-options';
import type { Layout } from '../layout/layout';
import { lowerAggregateEquality } from '../legalize/lower-aggregate-equality';
import { lowerMatrixArithmetic } from '../legalize/lower-matrix-arithmetic';
import { lowerTextureOperands } from '../legalize/lower-texture-operands';
import { emitForGpu } from '../legalize/pipeline';
import { surveyShader } from '../legalize/survey';
import { inlineDerivedConstants } from './spec-constants';
import { writeModule } from './write-module';

export interface SpirvOptions extends GpuEmitOptions {
  /** Keeps the author's names, for debuggers. Defaults to true. */
  debugNames?: boolean;
}

const scalesMatrix = ({ op, args }: Value): boolean => op === 'mul' && args.some((arg) => arg.type.kind === 'scalar');

function legalize(shader: NirShader): void {
  inlineDerivedConstants(shader);
  const used = surveyShader(shader);
  lowerTextureOperands(shader, used);
  lowerAggregateEquality(shader, used);
  lowerMatrixArithmetic(shader, used, scalesMatrix);
}

/** Writes a SPIR-V module for Vulkan for each stage. */
export function emitSpirv(program: EmittableProgram, options: SpirvOptions = {}): Result<Emitted<Uint32Array, Layout>> {
  return emitForGpu(program, options, {
    name: 'spirv',
    optimizer: {},
    write(shader, context) {
      legalize(shader);
      return writeModule(shader, context, options.debugNames ?? true);
    },
  });
}
