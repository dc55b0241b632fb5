import { present } from '@tepui/base';
import { SCOPES } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import type { Intrinsic } from '@tepui/nir';
import { statedOrdering, subgroupBarriers } from '../../legalize/stated-ordering';
import type { Module } from '../module';
import { writeAtomic, writeBarrier } from '../synchronization';
import type { IntrinsicWriter, IntrinsicWriters } from './intrinsic';

function writeScopedBarrier(m: Module, call: Intrinsic): number {
  const ordering = present(statedOrdering(call), 'a barrier has no scope');
  const { execution } = ordering;
  // An invocation has nothing to wait for alone.
  if (execution === undefined || execution === SCOPES.Invocation)
    return writeBarrier(m, { ...ordering, execution: undefined });
  const { hasWorkgroups, sharesOutputs } = STAGE_INFO[m.shader.stage];
  const isInWorkgroup = hasWorkgroups || sharesOutputs;
  if (execution === SCOPES.Subgroup || (execution === SCOPES.Workgroup && isInWorkgroup))
    return writeBarrier(m, ordering);
  const widest = isInWorkgroup ? 'workgroup' : 'subgroup';
  const message = `in Vulkan, a ${m.shader.stage} shader cannot wait for more invocations than those of its ${widest}`;
  return m.context.reporter.abandon('unsupported-memory-order', message, call.pos);
}

export function atomicWriters(): IntrinsicWriters<Module> {
  const atomic: IntrinsicWriter<Module> = { write: (m, call) => writeAtomic(m, call, statedOrdering(call)) };
  const suffixes = ['Add', 'Min', 'Max', 'And', 'Or', 'Xor', 'Exchange', 'CompSwap', 'Load', 'Store'];
  const barriers = ['controlBarrier', 'memoryBarrier', ...Object.keys(subgroupBarriers())];
  return Object.fromEntries([
    ...suffixes.flatMap((suffix) => [`atomic${suffix}`, `imageAtomic${suffix}`]).map((name) => [name, atomic]),
    ...barriers.map((name) => [name, { write: writeScopedBarrier }]),
  ]);
}
