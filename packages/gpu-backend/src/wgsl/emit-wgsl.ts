import { present, type Result } from '@tepui/base';
import type { EmittableProgram, Emitted } from '../emit-options';
import type { Layout } from '../layout/layout';
import { eachShader, emitForGpu } from '../legalize/pipeline';
import type { Library } from '../library/library';
import type { Prototype } from '../library/open-library';
import type { Dialect } from '../text/dialect';
import { extractSourceMap } from '../text/source-map';
import { structureShader } from '../text/structure';
import { WEBGPU } from './capabilities';
import { isConstantHazard } from './code/constant-hazards';
import { findUnoverridable, indexesOverriddenArray } from './code/lower-specialization';
import { listPasses } from './legalize';
import { closeWgslLibrary, openWgslLibrary } from './library';
import type { Module } from './module';
import { WGSL_OPTION_RULES } from './option-rules';
import type { WgslOptions } from './options';
import { writeLibrary } from './write/write-library';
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

function withSourceMap(marked: string, { shader, options }: Module): Pick<Library, 'code' | 'sourceMap'> {
  return options.sourceMap ? extractSourceMap(marked, shader.locator) : { code: marked };
}

/** Writes a WGSL module for WebGPU for each stage, or a library's functions. */
export function emitWgsl(program: EmittableProgram, options: WgslOptions = {}): Result<Emitted<string, Layout>> {
  const modules: Module[] = [];
  let prototypes: Prototype[] = [];
  let library: Library | undefined;
  const result = emitForGpu(program, options, {
    capabilities: WEBGPU,
    optionRules: WGSL_OPTION_RULES,
    findConstantsToFix: findUnoverridable,
    passes: [
      eachShader((shader, context) => {
        if (shader.exports) prototypes = openWgslLibrary(shader, context);
      }),
      ...listPasses(options, modules),
      eachShader((shader) => shader.exports && closeWgslLibrary(modules[0])),
    ],
    write(shader, context) {
      const module = modules[context.program.shaders.indexOf(shader)];
      const bodies = structureShader(shader, dialectFor(module));
      if (!shader.exports) return writeModule(module, bodies);
      library = writeLibrary(module, bodies, prototypes);
      return library.code;
    },
  });
  if (!result.ok) return result;
  if (library) return { ...result, stages: {}, library: { ...library, ...withSourceMap(library.code, modules[0]) } };
  for (const module of options.sourceMap ? modules : []) {
    const stage = present(result.stages[module.shader.stage], 'a stage was not written');
    Object.assign(stage, withSourceMap(stage.code, module));
  }
  return result;
}
