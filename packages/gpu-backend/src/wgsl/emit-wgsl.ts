import type { Result } from '@tepui/base';
import type { EmittableProgram, Emitted } from '../emit-options';
import type { Layout } from '../layout/layout';
import { emitForGpu } from '../legalize/pipeline';
import type { Dialect } from '../text/dialect';
import { structureShader } from '../text/structure';
import { WEBGPU } from './capabilities';
import { isConstantHazard } from './code/constant-hazards';
import { findUnoverridable, indexesOverriddenArray } from './code/lower-specialization';
import { listPasses } from './legalize';
import type { Module } from './module';
import { WGSL_OPTION_RULES } from './option-rules';
import type { WgslOptions } from './options';
import { writeModule } from './write/write-module';

const WGSL: Dialect = {
  keepNames: true,
  reusesNames: true,
  longestChain: 64,
  maxDepth: 24,
  needsName: isConstantHazard,
};

function dialectFor(module: Module): Dialect {
  if (module.arrayLengths.size === 0) return WGSL;
  return { ...WGSL, needsName: (user, i) => isConstantHazard(user, i) || indexesOverriddenArray(module, user, i) };
}

/** Writes a WGSL module for WebGPU for each stage. */
export function emitWgsl(program: EmittableProgram, options: WgslOptions = {}): Result<Emitted<string, Layout>> {
  const modules: Module[] = [];
  return emitForGpu(program, options, {
    capabilities: WEBGPU,
    optionRules: WGSL_OPTION_RULES,
    findConstantsToFix: findUnoverridable,
    passes: listPasses(options, modules),
    write(shader, context) {
      const module = modules[context.program.shaders.indexOf(shader)];
      return writeModule(module, structureShader(shader, dialectFor(module)));
    },
  });
}
