/** The active resources of each stage, and of all together, must fit the implementation: OpenGL 4.6 section 7.6. */
import { type Type, type Variable, withoutArrays } from '@tepui/glsl-ir';
import { layOut } from '@tepui/glsl-ir/internal';
import { isWebGl, type LinkContext, type StageDraft } from '../context';
import { blockLayout, blockOf, describeVariable, elementCount } from '../variables';
import { type LimitName, STAGE_WORDS } from './limit-of';
import { countComponents, Tally } from './tally';

/** How many values of a kind a type holds. */
function countOpaque(type: Type, kind: Type['kind']): number {
  if (!type.hasOpaque) return 0;
  if (type.kind === 'array') return type.length * countOpaque(type.element, kind);
  if (type.kind !== 'struct') return type.kind === kind ? 1 : 0;
  return type.fields.reduce((sum, field) => sum + countOpaque(field.type, kind), 0);
}

interface Resource {
  readonly what: string;
  readonly perStage: (word: string) => LimitName;
  readonly combined: LimitName;
  readonly count: (variable: Variable) => number;
}

const blocksIn =
  (mode: Variable['mode']) =>
  (variable: Variable): number =>
    variable.mode === mode && blockOf(variable) ? elementCount(variable.type) : 0;

const RESOURCES: readonly Resource[] = [
  {
    what: 'samplers',
    perStage: (word) => `gl_Max${word === 'Fragment' ? '' : word}TextureImageUnits`,
    combined: 'gl_MaxCombinedTextureImageUnits',
    count: ({ type }) => countOpaque(type, 'sampler'),
  },
  {
    what: 'images',
    perStage: (word) => `gl_Max${word}ImageUniforms`,
    combined: 'gl_MaxCombinedImageUniforms',
    count: ({ type }) => countOpaque(type, 'image'),
  },
  {
    what: 'atomic counters',
    perStage: (word) => `gl_Max${word}AtomicCounters`,
    combined: 'gl_MaxCombinedAtomicCounters',
    count: ({ type }) => countOpaque(type, 'atomic-counter'),
  },
  {
    what: 'uniform blocks',
    perStage: () => 'gl_MaxUniformBlocks',
    combined: 'gl_MaxCombinedUniformBlocks',
    count: blocksIn('uniform'),
  },
  {
    what: 'storage blocks',
    perStage: () => 'gl_MaxShaderStorageBlocks',
    combined: 'gl_MaxCombinedShaderStorageBlocks',
    count: blocksIn('buffer'),
  },
];

function checkBindables(context: LinkContext, stages: readonly StageDraft[], bindables: readonly Variable[][]): void {
  for (const { what, perStage, combined, count } of RESOURCES) {
    const all = new Tally();
    let fits = true;
    for (const [i, stage] of stages.entries()) {
      const own = new Tally();
      for (const variable of bindables[i]) {
        const amount = count(variable);
        own.add(stage, variable, amount);
        all.add(stage, variable, amount);
      }
      if (own.total > 0)
        fits = own.check(context, `the ${stage.stage} stage`, what, perStage(STAGE_WORDS[stage.stage])) && fits;
    }
    if (fits) all.check(context, 'the program', what, combined);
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
  const sharedBytes = new Tally();
  const counterBuffers = new Tally();
  const counterBindings = new Set<number>();
  for (const { variable, active, binding } of stage.globals) {
    const { mode, type } = variable;
    if (!active || variable.builtin) continue;
    if (mode === 'shared') sharedBytes.add(stage, variable, layOut(type, 'std430', false).size);
    if (mode !== 'uniform' && mode !== 'buffer') continue;
    const block = blockOf(variable);
    if (block || type.hasOpaque) bindables.push(variable);
    if (block && mode === 'uniform') checkBlockSize(context, stage, variable);
    if (block) continue;
    types.push(type);
    components.add(stage, variable, countComponents(type));
    if (withoutArrays(type).kind === 'atomic-counter' && !counterBindings.has(binding)) {
      counterBindings.add(binding);
      counterBuffers.add(stage, variable, 1);
    }
  }
  const owner = `the ${stage.stage} stage`;
  const word = STAGE_WORDS[stage.stage];
  const inVectors = context.es && (stage.stage === 'vertex' || stage.stage === 'fragment');
  const name: LimitName = `gl_Max${word}Uniform${inVectors ? 'Vectors' : 'Components'}`;
  if (components.check(context, owner, 'uniform components', name, inVectors ? 4 : 1) && isWebGl(context))
    components.checkPacking(context, `the uniforms of ${owner}`, types, name);
  sharedBytes.check(context, owner, 'bytes of shared memory', 'gl_MaxComputeSharedMemorySize');
  counterBuffers.check(context, owner, 'atomic counter buffers', `gl_Max${word}AtomicCounterBuffers`);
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
  if (!isWebGl(context) && context.reporter.errorCount === errorsBefore) checkWritableResources(context, stages);
}
