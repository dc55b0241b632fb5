import type { Result } from '@tepui/glsl-parser';
import type { EmittableProgram, Emitted } from '../emit-options';
import type { Layout } from '../layout/layout';
import { emitForGpu } from '../legalize/pipeline';
import type { Dialect } from '../text/dialect';
import { structureShader } from '../text/structure';
import { checkStage } from './check-support';
import { isConstantHazard } from './code/constant-hazards';
import { planVaryings, type Varyings } from './interface/plan-varyings';
import { legalize } from './legalize';
import { createModule } from './module';
import type { WgslOptions } from './options';
import { inferResourceUsage } from './resources/resource-usage';
import { writeModule } from './write/write-module';

const WGSL: Dialect = {
  conditional: false,
  continuing: true,
  keepNames: true,
  maxDepth: 24,
  needsName: isConstantHazard,
};

/** Writes a WGSL module for WebGPU for each stage. */
export function emitWgsl(program: EmittableProgram, options: WgslOptions = {}): Result<Emitted<string, Layout>> {
  let varyings: Varyings;
  return emitForGpu(program, options, {
    name: 'wgsl',
    optimizer: {},
    beforeCoordinates: checkStage,
    beforeLayout(shader, context) {
      if (shader === context.program.shaders.at(-1)) inferResourceUsage(context);
    },
    afterOptimize(nir) {
      varyings = planVaryings(nir);
    },
    write(shader, context) {
      const module = createModule(shader, context, options);
      legalize(module, varyings);
      return writeModule(module, structureShader(shader, WGSL));
    },
  });
}
