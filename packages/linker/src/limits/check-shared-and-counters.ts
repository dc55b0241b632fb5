import { blockLayout, blockOf, layOut, withoutArrays } from '@tepui/glsl-ir';
import type { LinkContext, StageDraft } from '../context';
import { STAGE_WORDS } from './limit-of';
import { Tally } from './tally';

/** The shared memory and the buffers of atomic counters that one stage uses. */
export function checkSharedAndCounters(context: LinkContext, stage: StageDraft): void {
  const sharedBytes = new Tally();
  let largestSharedBlock = 0;
  const counterBuffers = new Tally();
  const counterBindings = new Set<number>();
  for (const { variable, active, binding } of stage.globals) {
    const { mode, type } = variable;
    if (!active || variable.builtin) continue;
    if (mode === 'shared') {
      // Blocks overlap, so only the largest counts.
      const size = blockOf(variable) ? blockLayout(variable).size : layOut(type, 'std430').size;
      sharedBytes.add(stage, variable, blockOf(variable) ? Math.max(0, size - largestSharedBlock) : size);
      if (blockOf(variable)) largestSharedBlock = Math.max(largestSharedBlock, size);
    }
    if (withoutArrays(type).kind === 'atomic-counter' && !counterBindings.has(binding)) {
      counterBindings.add(binding);
      counterBuffers.add(stage, variable, 1);
    }
  }
  const owner = `the ${stage.stage} stage`;
  sharedBytes.check(context, owner, 'bytes of shared memory', 'gl_MaxComputeSharedMemorySize');
  counterBuffers.check(
    context,
    owner,
    'atomic counter buffers',
    `gl_Max${STAGE_WORDS[stage.stage]}AtomicCounterBuffers`,
  );
}
