/** The active resources of each stage, and of all together, must fit the implementation: OpenGL 4.6 section 7.6. */

import { blockLayout, blockOf, elementCount, sumLeaves, type Type, type Variable } from '@tepui/glsl-ir';
import type { LinkContext, StageDraft } from '../context';
import { describeVariable } from '../variables';
import { type LimitName, STAGE_WORDS } from './limit-of';
import { countComponents, Tally } from './tally';

/** How many values of a kind a type holds. */
function countOpaque(type: Type, kind: Type['kind']): number {
  return type.hasOpaque ? sumLeaves(type, (leaf) => Number(leaf.kind === kind)) : 0;
}

/** What it is called, its part in the names of limits, and the type or the kind of block that counts as one. */
const RESOURCES = [
  ['samplers', 'TextureImageUnits', 'sampler'],
  ['images', 'ImageUniforms', 'image'],
  ['atomic counters', 'AtomicCounters', 'atomic-counter'],
  ['uniform blocks', 'UniformBlocks', 'uniform'],
  ['storage blocks', 'ShaderStorageBlocks', 'buffer'],
] as const;

function checkBindables(context: LinkContext, stages: readonly StageDraft[], bindables: readonly Variable[][]): void {
  for (const [what, limit, kind] of RESOURCES) {
    const isBlock = kind === 'uniform' || kind === 'buffer';
    const all = new Tally();
    let fits = true;
    for (const [i, stage] of stages.entries()) {
      const own = new Tally();
      for (const variable of bindables[i]) {
        const amount = !isBlock
          ? countOpaque(variable.type, kind)
          : variable.mode === kind && blockOf(variable)
            ? elementCount(variable.type)
            : 0;
        own.add(stage, variable, amount);
        all.add(stage, variable, amount);
      }
      // These limits have no stage in their names.
      const word = isBlock || (kind === 'sampler' && stage.stage === 'fragment') ? '' : STAGE_WORDS[stage.stage];
      if (own.total > 0) fits = own.check(context, `the ${stage.stage} stage`, what, `gl_Max${word}${limit}`) && fits;
    }
    if (fits) all.check(context, 'the program', what, `gl_MaxCombined${limit}`);
  }
}

function checkBlockSize(context: LinkContext, stage: StageDraft, variable: Variable): void {
  const bytes = new Tally();
  bytes.add(stage, variable, blockLayout(variable).size);
  bytes.check(context, describeVariable(variable), 'bytes', 'gl_MaxUniformBlockSize');
}

/** Checks what one stage stores, and returns its opaque uniforms and blocks. */
function checkStorage(context: LinkContext, stage: StageDraft): Variable[] {
  const bindables: Variable[] = [];
  const types: Type[] = [];
  const components = new Tally();
  for (const { variable, active } of stage.globals) {
    const { mode, type } = variable;
    if (!active || variable.builtin) continue;
    if (mode !== 'uniform' && mode !== 'buffer') continue;
    const block = blockOf(variable);
    if (block || (type.hasOpaque && !variable.qualifiers.bindless)) bindables.push(variable);
    if (block && mode === 'uniform') checkBlockSize(context, stage, variable);
    if (block) continue;
    types.push(type);
    components.add(stage, variable, countComponents(type));
  }
  const owner = `the ${stage.stage} stage`;
  const word = STAGE_WORDS[stage.stage];
  const inVectors = context.es && (stage.stage === 'vertex' || stage.stage === 'fragment');
  const name: LimitName = `gl_Max${word}Uniform${inVectors ? 'Vectors' : 'Components'}`;
  if (components.check(context, owner, 'uniform components', name, inVectors ? 4 : 1) && context.isForWeb)
    components.checkPacking(context, `the uniforms of ${owner}`, types, name);
  context.families.laterStages?.checkSharedAndCounters(context, stage);
  return bindables;
}

/** OpenGL 4.6 section 8.26: images, storage blocks and colour outputs all draw on one pool. */
function checkWritableResources(context: LinkContext, stages: readonly StageDraft[]): void {
  const resources = new Tally();
  for (const stage of stages) {
    for (const { variable, active } of stage.globals) {
      const { mode, type } = variable;
      const isWhole = mode === 'buffer' || (mode === 'out' && stage.stage === 'fragment' && !variable.builtin);
      if (active) resources.add(stage, variable, isWhole ? elementCount(type) : countOpaque(type, 'image'));
    }
  }
  resources.check(context, 'the program', 'images, storage blocks and outputs', 'gl_MaxCombinedShaderOutputResources');
}

export function checkResourceLimits(context: LinkContext, stages: readonly StageDraft[]): void {
  const errorsBefore = context.reporter.errorCount;
  checkBindables(
    context,
    stages,
    stages.map((stage) => checkStorage(context, stage)),
  );
  if (!context.isForWeb && context.reporter.errorCount === errorsBefore) checkWritableResources(context, stages);
}
