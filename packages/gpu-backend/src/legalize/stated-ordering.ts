import { SCOPES, SEMANTICS, STORAGE_SEMANTICS } from '@tepui/glsl-ir';
import type { Value } from '@tepui/nir';

/** What a barrier or an atomic function of GL_KHR_memory_scope_semantics is told, in the numbers of `gl_Scope*` and the rest. */
export interface Ordering {
  /** Of a barrier at which invocations wait. */
  readonly execution?: number;
  readonly scope: number;
  /** The kinds of storage and the semantics together. A compare-and-swap has a second, for when it does not store. */
  readonly semantics: readonly number[];
  /** How many of the last operands say all this. */
  readonly operandCount: number;
}

function inSubgroup(storage: number, execution?: number): Ordering {
  return { execution, scope: SCOPES.Subgroup, semantics: [storage | SEMANTICS.AcquireRelease], operandCount: 0 };
}

/** What GL_KHR_shader_subgroup says that each of its barriers stands for. */
export function subgroupBarriers(): Readonly<Record<string, Ordering>> {
  const { Buffer: buffers, Shared: shared, Image: images } = STORAGE_SEMANTICS;
  return {
    subgroupBarrier: inSubgroup(buffers | shared | images, SCOPES.Subgroup),
    subgroupMemoryBarrier: inSubgroup(buffers | shared | images),
    subgroupMemoryBarrierBuffer: inSubgroup(buffers),
    subgroupMemoryBarrierShared: inSubgroup(shared),
    subgroupMemoryBarrierImage: inSubgroup(images),
  };
}

export function statedOrdering(call: Value): Ordering | undefined {
  if (call.op !== 'intrinsic' || !(call.info.atomic || call.info.barrier)) return undefined;
  const { parameters, operation } = call.data;
  if (call.info.subgroup) return subgroupBarriers()[operation];
  const valuesFor = (wanted: string): number[] =>
    call.args.flatMap((arg, i) => (parameters[i].demand === wanted && arg.op === 'const' ? Number(arg.data[0]) : []));
  const [scope] = valuesFor('scope');
  if (scope === undefined) return undefined;
  const [execution] = valuesFor('execution-scope');
  const storage = valuesFor('storage');
  const semantics = valuesFor('semantics').map((bits, i) => bits | storage[i]);
  return { execution, scope, semantics, operandCount: 1 + 2 * semantics.length + Number(execution !== undefined) };
}

/** The kinds of storage that some semantics name. */
export function storageOf(semantics: number): number {
  const { Buffer: buffers, Shared: shared, Image: images, Output: outputs } = STORAGE_SEMANTICS;
  return semantics & (buffers | shared | images | outputs);
}
