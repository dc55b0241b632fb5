import type { Result } from '@tepui/base';
import { createReporter, NO_POSITION, present } from '@tepui/base';
import type { Shader, Type, Variable } from '@tepui/glsl-ir';
import { overrideResourceLimits } from '@tepui/glsl-ir';
import { isForWeb, STAGE_INFO, STAGES } from '@tepui/glsl-parser';
import { LINKER_FAMILIES } from './all-families';
import { checkLinkArguments } from './check-arguments';
import { at, type LinkContext, type LinkerFamilies, report, type StageDraft } from './context';
import { gatherDeviceSources } from './device-sources';
import { captureByList } from './feedback/by-list';
import { checkResourceLimits } from './limits/check-resources';
import type { LinkOptions } from './link-options';
import { locateFragmentOutputs, locateVertexInputs } from './locations/api-interfaces';
import { linkVaryings, locateOpenSide } from './locations/varyings';
import { matchResources } from './match/resources';
import type { LinkedStage, Program } from './program';
import { findReflectionOverflow, MAX_REFLECTED_RECORDS, reflectWith } from './reflection/reflect';
import { callsUndefined } from './stage/call-graph';
import { checkStage } from './stage/check-stage';
import { checkLibrarySet, checkStageSet } from './stage/check-stage-set';
import { draftStage } from './stage/draft-stage';
import { describeVariable } from './variables';

/** One shader for each stage that is present, in pipeline order, with every array at its final size. */
function unifyShaders(context: LinkContext, shaders: readonly Shader[]): Shader[] {
  const { severalShaders, laterStages, desktop } = context.families;
  const merged = STAGES.flatMap((stage) => {
    const own = shaders.filter((shader) => shader.stage === stage);
    return own.length <= 1
      ? own
      : (present(severalShaders, 'no family merges shaders').mergeShaders(context, own) ?? []);
  });
  const newTypes = new Map<Variable, Type>();
  for (const shader of merged) laterStages?.sizePerVertexArrays(context, shader, newTypes);
  // Vulkan's stages meet only through descriptor sets, so their names need not agree.
  if (merged.length > 1 && context.api !== 'vulkan') matchResources(context, merged, newTypes);
  return merged.map((shader) => {
    const resized = newTypes.size > 0 && shader.globals.some((variable) => newTypes.has(variable));
    // Desktop drivers forgive a call of an undefined function in a branch that a constant rules out; a copy has none.
    const mayBeForgiven = !context.es && callsUndefined(shader);
    return resized || mayBeForgiven
      ? present(desktop, 'no family resizes arrays').copyShader(shader, newTypes)
      : shader;
  });
}

function linkFeedback(context: LinkContext, stages: readonly StageDraft[]): void {
  const source = stages.findLast(({ stage }) => STAGE_INFO[stage].feedsRasterizer && stage !== 'mesh');
  const request = context.options.transformFeedback;
  if ((source && context.families.explicitLayouts?.captureByQualifiers(context, source)) || !request?.varyings.length)
    return;
  if (source) captureByList(context, source, request);
  else {
    const message = 'transform feedback needs a vertex, tess-evaluation or geometry shader';
    report(context, { code: 'invalid-feedback', message, here: at(stages[0], stages[0].main.pos) });
  }
}

function linkInterfaces(context: LinkContext, stages: readonly StageDraft[]): void {
  const first = stages[0];
  const last = stages[stages.length - 1];
  if (STAGE_INFO[first.stage].pipeline !== 'graphics') return;
  if (first.stage === 'vertex') locateVertexInputs(context, first);
  else locateOpenSide(context, first, 'in');
  for (let i = 1; i < stages.length; i++) linkVaryings(context, stages[i - 1], stages[i]);
  if (last.stage === 'fragment') locateFragmentOutputs(context, last);
  else locateOpenSide(context, last, 'out');
}

function linkResources(context: LinkContext, stages: readonly StageDraft[]): void {
  if (context.api === 'vulkan') return;
  const { explicitLayouts } = context.families;
  explicitLayouts?.shareBindings(stages);
  explicitLayouts?.checkUniformLocations(context, stages);
  explicitLayouts?.checkAtomicCounters(context, stages);
  checkResourceLimits(context, stages);
}

/** The rules of whole stages, their interfaces and their limits. It gives the drafts their places. */
export function linkStages(context: LinkContext, drafts: readonly StageDraft[]): void {
  for (const draft of drafts) checkStage(context, draft);
  context.families.payloads?.checkPayloads(context, drafts);
  linkFeedback(context, drafts);
  linkInterfaces(context, drafts);
  linkResources(context, drafts);
}

function finishStage({ shader, main, ...linked }: StageDraft): LinkedStage {
  return linked;
}

function linkProgram(context: LinkContext, shaders: readonly Shader[]): Program | undefined {
  const { options, reporter } = context;
  (options.exports ? checkLibrarySet : checkStageSet)(context, shaders);
  if (reporter.errorCount > 0) return undefined;
  const drafts = unifyShaders(context, shaders).flatMap((shader) => draftStage(context, shader) ?? []);
  if (drafts.length < new Set(shaders.map((shader) => shader.stage)).size) return undefined;
  // Those rules are for the shader that a library ends up in.
  if (!options.exports) linkStages(context, drafts);
  if (reporter.errorCount > 0) return undefined;
  const overflow = findReflectionOverflow(drafts);
  if (overflow) {
    const message = `with ${describeVariable(overflow.global.variable)}, the program has over ${MAX_REFLECTED_RECORDS} resources to reflect`;
    report(context, { code: 'limit-reflection', message, here: at(overflow.stage, overflow.global.variable.pos) });
    return undefined;
  }
  const stages = drafts.map(finishStage);
  return {
    kind: 'linked',
    stages,
    separable: context.separable,
    reflection: reflectWith(stages, context.families),
    resourceLimits: context.resourceLimits,
    deviceSources: options.exports ? undefined : gatherDeviceSources(shaders, options),
  };
}

/** `link`, for shaders whose languages need no more than `families`. */
export function linkWith(
  shaders: readonly Shader[],
  options: LinkOptions,
  families: LinkerFamilies,
): Result<{ program: Program }> {
  const reporter = createReporter(options);
  return reporter.guard(() => {
    checkLinkArguments(shaders, options);
    if (shaders.length === 0) reporter.abandon('missing-stage', 'there are no shaders to link', NO_POSITION);
    const newest = shaders.reduce((best, shader) => (shader.language.version > best.language.version ? shader : best));
    const resourceLimits = overrideResourceLimits(newest.resourceLimits, options.resourceLimits);
    const separable = options.separable === true;
    const program = linkProgram(
      {
        families,
        reporter,
        options,
        api: newest.language.api,
        isForWeb: shaders.every((shader) => isForWeb(shader.language)),
        es: newest.language.es,
        version: newest.language.version,
        separable,
        resourceLimits,
      },
      shaders,
    );
    return program && { program };
  });
}

/** Links compiled shaders into a program, or with `exports` into a library. The shaders are not changed, and can be linked again. */
export function link(shaders: readonly Shader[], options: LinkOptions = {}): Result<{ program: Program }> {
  return linkWith(shaders, options, LINKER_FAMILIES);
}
