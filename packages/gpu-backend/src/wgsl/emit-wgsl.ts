import { present, type Result } from '@tepui/base';
import type { EmittableProgram, Emitted } from '../emit-options';
import { refuseInterface } from '../layout/host-entries';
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

function dialectFor(module: Module): Dialect {
  if (module.arrayLengths.size === 0) return WGSL;
  return { ...WGSL, needsName: (user, i) => isConstantHazard(user, i) || indexesOverriddenArray(module, user, i) };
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

/** Writes a WGSL module for WebGPU for each stage, or a library's functions. */
export function emitWgsl(program: EmittableProgram, options: WgslOptions = {}): Result<Emitted<string, Layout>> {
  const modules: Module[] = [];
  let prototypes: Prototype[] = [];
  let scope: Scope | undefined;
  let library: Library | undefined;
  const result = emitForGpu(program, options, {
    capabilities: WEBGPU,
    optionRules: WGSL_OPTION_RULES,
    findConstantsToFix: findUnoverridable,
    passes: [
      eachShader((shader, context) => {
        if (!shader.exports) return;
        if (options.stageFunctions) refuseInterface("a library has no stages, so it cannot take 'stageFunctions'");
        prototypes = openWgslLibrary(shader, context);
      }),
      ...listPasses(options, modules),
      eachShader((shader) => shader.exports && closeWgslLibrary(modules[0])),
      () => options.singleModule && !options.stageFunctions && hoistDirectives(modules),
    ],
    write(shader, context): Pick<Library, 'code'> & { function?: StageFunction } {
      const module = modules[context.program.shaders.indexOf(shader)];
      const bodies = structureShader(shader, dialectFor(module));
      if (shader.exports) {
        library = writeLibrary(module, bodies, prototypes);
        return library;
      }
      if (!scope || !options.singleModule) scope = new Scope(options.singleModule ? modules : [module]);
      return options.stageFunctions
        ? writeStageFunction(module, bodies, scope)
        : { code: writeModule(module, bodies, scope) };
    },
  });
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
