import { sumOf } from '@tepui/base';
import { blockOf, elementCount, exchangedType } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import type { LinkedStage, LinkedVariable } from '../program';
import type { ReflectionFamilies } from './families';
import { countLeaves } from './leaves';
import { reflectBlock } from './reflect-blocks';
import { reflectSpecializationConstants } from './reflect-constants';
import { reflectFeedback, reflectInterface, reflectVaryings } from './reflect-interfaces';
import { reflectSubroutines } from './reflect-subroutines';
import { addCounter, reflectUniforms } from './reflect-uniforms';
import type { Reflection } from './reflection';
import { collectResources, type Resource } from './resources';

/** A short declaration can stand for millions of records, so their number is bounded before any is made. */
export const MAX_REFLECTED_RECORDS = 1 << 19;

function countRecords({ stage, language }: LinkedStage, { variable, active }: LinkedVariable): number {
  const { mode, type } = variable;
  const block = blockOf(variable);
  if (!block || (mode !== 'uniform' && mode !== 'buffer')) {
    const isListed = mode === 'uniform' || mode === 'in' || mode === 'out' || mode === 'system-value';
    return active && isListed ? countLeaves(exchangedType(stage, variable)) : 0;
  }
  const members = sumOf(block.fields, ({ type: member }) =>
    countLeaves(mode === 'buffer' && member.kind === 'array' ? member.element : member),
  );
  return members * (language.api === 'vulkan' ? 1 : Math.max(elementCount(type), 1));
}

/** The global that takes the reflection past `MAX_REFLECTED_RECORDS`, if one does. */
export function findReflectionOverflow(
  stages: readonly LinkedStage[],
): { stage: LinkedStage; global: LinkedVariable } | undefined {
  let records = 0;
  for (const stage of stages) {
    for (const global of stage.globals) {
      records += countRecords(stage, global);
      if (records > MAX_REFLECTED_RECORDS) return { stage, global };
    }
  }
  return undefined;
}

export function reflectWith(stages: readonly LinkedStage[], families: ReflectionFamilies): Reflection {
  const { specialization, subroutines } = families;
  const last = stages[stages.length - 1];
  const reflection: Reflection = {
    stages: stages.map(({ stage, layout }) => ({ stage, ...layout })),
    inputs: reflectInterface(stages[0], 'in'),
    outputs: reflectInterface(last, 'out'),
    varyings: [],
    uniforms: [],
    samplers: [],
    images: [],
    atomicCounters: [],
    atomicCounterBuffers: [],
    uniformBlocks: [],
    storageBlocks: [],
    pushConstants: [],
    specializationConstants: specialization?.reflectSpecializationConstants(stages) ?? [],
    feedbackVaryings: [],
    feedbackBuffers: [],
    subroutines: [],
    subroutineUniforms: [],
  };
  for (const [i, stage] of stages.entries()) {
    if (i > 0) reflectVaryings(reflection.varyings, stages[i - 1], stage);
    reflectFeedback(reflection, stage);
    subroutines?.reflectSubroutines(reflection, stage);
  }
  const loose: Resource[] = [];
  for (const resource of collectResources(stages)) {
    const block = blockOf(resource.variable);
    if (block) reflectBlock(reflection, resource, block);
    else loose.push(resource);
  }
  reflectUniforms(reflection, loose, families);
  const grouped = stages.findLast(({ stage }) => STAGE_INFO[stage].hasWorkgroups);
  if (grouped) reflection.workgroupSize = [...(grouped.layout.workgroupSize ?? [1, 1, 1])];
  return reflection;
}

/** Depends on nothing but the stages, so a program binary need not store it. */
export function reflect(stages: readonly LinkedStage[]): Reflection {
  return reflectWith(stages, {
    specialization: { reflectSpecializationConstants },
    counters: { addCounter },
    subroutines: { reflectSubroutines },
  });
}
