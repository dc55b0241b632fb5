import { createReporter, type Result } from '@tepui/base';
import { type ResourceLimits, type Shader, UNSET } from '@tepui/glsl-ir';
import { isForWeb } from '@tepui/glsl-parser';
import { LINKER_FAMILIES } from './all-families';
import type { LinkContext, StageDraft } from './context';
import { link, linkStages } from './link';
import type { LinkOptions } from './link-options';
import { explicitLocation } from './locations/slot-table';
import { matchResources } from './match/resources';
import { mayHaveRedeclaredAlone, perVertexMembers } from './match/stored-per-vertex';
import type { LinkedStage, Program, StoredProgram } from './program';
import { checkStageSet } from './stage/check-stage-set';
import { draftGlobal } from './stage/draft-stage';
import { describeVariable } from './variables';

function unlink(linked: LinkedStage, resourceLimits: ResourceLimits): Shader {
  const { stage, language, path, locator, layout, functions } = linked;
  const globals = linked.globals.map(({ variable }) => variable);
  const perVertex = { in: perVertexMembers(linked, 'in'), out: perVertexMembers(linked, 'out') };
  return { stage, language, path, locator, globals, functions, layout, layoutPositions: {}, resourceLimits, perVertex };
}

/** Links stages that have been linked before, and have since been changed. */
export function linkAgain(
  { resourceLimits, separable }: Program,
  stages: readonly LinkedStage[],
): Result<{ program: Program }> {
  return link(
    stages.map((stage) => unlink(stage, resourceLimits)),
    { separable },
  );
}

/** The stage already says what `main` reaches. */
function redraft(linked: LinkedStage, shader: Shader): StageDraft {
  const { stage, language, path, locator, layout, functions } = linked;
  const globals = linked.globals.map(({ variable, active }) => draftGlobal(variable, active));
  return { stage, language, path, locator, layout, globals, functions, shader, main: functions[functions.length - 1] };
}

/** Those that keep attributes and colours where they were bound. */
function optionsOf({ stages }: StoredProgram): LinkOptions {
  const placed = ({ globals }: LinkedStage, mode: 'in' | 'out'): LinkedStage['globals'] =>
    globals.filter(({ variable, location }) => variable.mode === mode && location !== UNSET);
  const inputs = placed(stages[0], 'in').map(({ variable, location }) => [variable.name, location]);
  const outputs = placed(stages[stages.length - 1], 'out').map(({ variable, location, index }) => [
    variable.name,
    { location, index: Math.max(index, 0) },
  ]);
  return { attribLocations: Object.fromEntries(inputs), fragDataLocations: Object.fromEntries(outputs) };
}

function contextOf(program: StoredProgram): LinkContext {
  const languages = program.stages.map(({ language }) => language);
  const { api, es, version } = languages.reduce((best, other) => (other.version > best.version ? other : best));
  return {
    families: LINKER_FAMILIES,
    reporter: createReporter({ limits: { diagnostics: Infinity } }),
    options: optionsOf(program),
    api,
    isForWeb: languages.every(isForWeb),
    es,
    version,
    separable: program.separable,
    resourceLimits: program.resourceLimits,
  };
}

/** What the source states is no linker's to choose. */
function findMoved(stages: readonly LinkedStage[], drafts: readonly StageDraft[]): string | undefined {
  for (const [i, { globals }] of stages.entries()) {
    const moved = globals.find(({ binding, location }, j) => {
      const linked = drafts[i].globals[j];
      return binding !== linked.binding || (explicitLocation(linked) !== UNSET && location !== linked.location);
    });
    if (moved) return `${describeVariable(moved.variable)} is not where its layout puts it`;
  }
  return undefined;
}

/** Which rule of linking a program from a binary breaks, if any. It must have passed `findStageFault`. */
export function findLinkFault(program: StoredProgram): string | undefined {
  const { stages, resourceLimits } = program;
  // A stage without limits is from a release with looser rules.
  if (stages[0].exports || !stages[0].resourceLimits) return undefined;
  const shaders = stages.map((stage) => unlink(stage, resourceLimits));
  const context = contextOf(program);
  const { reporter } = context;
  checkStageSet(context, shaders);
  if (shaders.length > 1 && context.api !== 'vulkan') matchResources(context, shaders, new Map());
  const drafts = stages.map((stage, i) => redraft(stage, shaders[i]));
  if (reporter.errorCount === 0) linkStages(context, drafts);
  const error = reporter.diagnostics.find(
    ({ severity, code }) =>
      severity === 'error' && !(code === 'per-vertex-mismatch' && stages.some(mayHaveRedeclaredAlone)),
  );
  return error?.message ?? findMoved(stages, drafts);
}
