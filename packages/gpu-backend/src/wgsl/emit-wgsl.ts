import { present, type Result } from '@tepui/base';
import type { EmittableProgram, Emitted } from '../emit-options';
import { refuseInterface } from '../layout/host-entries';
import type { Layout } from '../layout/layout';
import { eachShader, emitForGpuWith, type GpuTarget } from '../legalize/pipeline';
import type { Library } from '../library/library';
import type { Prototype } from '../library/open-library';
import type { Dialect } from '../text/dialect';
import { extractSourceMap } from '../text/source-map';
import { structureShader } from '../text/structure';
import { WEBGPU } from './capabilities';
import { isConstantHazard } from './code/constant-hazards';
import { WGSL_FAMILIES, type WgslFamilies } from './families';
import { listPasses } from './legalize';
import { closeWgslLibrary, openWgslLibrary } from './library';
import type { Module } from './module';
import { WGSL_OPTION_RULES } from './option-rules';
import type { WgslOptions } from './options';
import type { StageFunction } from './stage-function';
import { Scope } from './write/scope';
import { writeLibrary } from './write/write-library';
import { writeModule } from './write/write-module';
import { writeStageFunction } from './write/write-stage-function';

const WGSL: Dialect = {
  keepNames: true,
  reusesNames: true,
  longestChain: 64,
  maxDepth: 24,
  needsName: isConstantHazard,
};

function dialectFor(module: Module, { specialization }: WgslFamilies): Dialect {
  if (!specialization || module.arrayLengths.size === 0) return WGSL;
  return {
    ...WGSL,
    needsName: (user, i) => isConstantHazard(user, i) || specialization.indexesOverriddenArray(module, user, i),
  };
}

type Written = Pick<Library, 'code' | 'sourceMap'>;

/** Joins the texts of these modules, and takes out their marks. */
function finish(modules: readonly Module[], texts: readonly string[]): Written {
  if (!modules[0].options.sourceMap) return { code: texts.join('\n') };
  return extractSourceMap(texts.map((text, i) => [text, modules[i].shader.locator]));
}

/** Directives must come before all declarations. */
function hoistDirectives([first, ...others]: readonly Module[]): void {
  for (const { directives } of others) {
    for (const directive of directives) first.directives.add(directive);
    directives.clear();
  }
}

/** `emitWgsl`, for a program that needs no more than `families`. */
export function emitWgslWith(
  program: EmittableProgram,
  options: WgslOptions,
  families: WgslFamilies,
): Result<Emitted<string, Layout>> {
  const modules: Module[] = [];
  let prototypes: Prototype[] = [];
  let scope: Scope | undefined;
  let library: Library | undefined;
  const target: GpuTarget<Pick<Library, 'code'> & { function?: StageFunction }> = {
    capabilities: WEBGPU,
    optionRules: WGSL_OPTION_RULES,
    findConstantsToFix: families.specialization?.findUnoverridable,
    passes: [
      eachShader((shader, context) => {
        if (!shader.exports) return;
        if (options.stageFunctions) refuseInterface("a library has no stages, so it cannot take 'stageFunctions'");
        prototypes = openWgslLibrary(shader, context);
      }),
      ...listPasses(options, modules, families),
      eachShader((shader) => shader.exports && closeWgslLibrary(modules[0])),
      () => options.singleModule && !options.stageFunctions && hoistDirectives(modules),
    ],
    write(shader, context) {
      const module = modules[context.program.shaders.indexOf(shader)];
      const bodies = structureShader(shader, dialectFor(module, families));
      if (shader.exports) {
        library = writeLibrary(module, bodies, prototypes);
        return library;
      }
      if (!scope || !options.singleModule) scope = new Scope(options.singleModule ? modules : [module]);
      return options.stageFunctions
        ? writeStageFunction(module, bodies, scope)
        : { code: writeModule(module, bodies, scope) };
    },
  };
  const result = emitForGpuWith(program, options, target, families);
  if (!result.ok) return result;
  if (library) return { ...result, stages: {}, library: { ...library, ...finish(modules, [library.code]) } };
  const written = modules.map(({ shader }) => present(result.stages[shader.stage], 'a stage was not written'));
  const texts = written.map(({ code }) => code.code);
  const whole = options.singleModule && finish(modules, texts);
  const stages: Emitted<string, Layout>['stages'] = {};
  for (const [i, { info, code }] of written.entries())
    stages[modules[i].shader.stage] = { info, ...code, ...(whole || finish([modules[i]], [texts[i]])) };
  return { ...result, stages };
}

/** Writes a WGSL module for WebGPU for each stage, or a library's functions. */
export function emitWgsl(program: EmittableProgram, options: WgslOptions = {}): Result<Emitted<string, Layout>> {
  return emitWgslWith(program, options, WGSL_FAMILIES);
}
