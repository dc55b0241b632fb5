/** The process in which kernels run, so that one that crashes or hangs costs a single case. */
import { closeDawn } from '../drivers/webgpu/device';
import type { Reply } from '../harness/isolation';
import { type Verdict, verdictOf } from '../harness/verdict';
import { checkPlantedFault, checkSpirv, checkWgsl } from './checks';
import { type KernelCase, type Reference, referenceFor } from './reference';

export type Check = 'spirv' | 'wgsl' | 'faults';

export interface KernelRequest {
  readonly test: KernelCase;
  /** `reference` passes if the case counts. It is a request of its own, so that a hang is laid at the right door. */
  readonly check: Check | 'reference';
}

// With one thread, workgroups run in order, so those whose outputs overlap leave the same bytes each time.
process.env.LP_NUM_THREADS = '1';

let last: { readonly id: string; readonly reference: Reference | string } | undefined;

async function judge({ test, check }: KernelRequest): Promise<Verdict | string | undefined> {
  if (last?.id !== test.id) last = { id: test.id, reference: referenceFor(test) };
  const { reference } = last;
  if (typeof reference === 'string') return { status: 'blank', reason: reference };
  if (check === 'spirv') return checkSpirv(reference);
  if (check === 'wgsl') return checkWgsl(reference);
  return check === 'faults' ? checkPlantedFault(reference, test.id) : undefined;
}

process.on('message', async (request: KernelRequest) => {
  const reply: Reply = await verdictOf(() => judge(request)).then(
    (verdict) => ({ verdict }),
    (error) => ({ fatal: error instanceof Error ? error.message : String(error) }),
  );
  process.send?.(reply);
});
process.on('disconnect', () => {
  closeDawn();
  process.exit();
});
