/** WGSL's atomics are relaxed and on integers, and its barriers are for the whole workgroup. */

import { numericTypeOf, orderOf, SCALARS, SCOPES, STORAGE_SEMANTICS, UINT, VOID } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { type Builder, type Intrinsic, isBuiltinOpcode, type Rewrite, type Value } from '@tepui/nir';
import { reinterpret } from '../../legalize/lower-to-words';
import { type Ordering, statedOrdering, storageOf } from '../../legalize/stated-ordering';
import { atomicLoad, updateWord } from '../code/update-word';
import { type Module, refuse } from '../module';

/** The kinds of storage whose accesses an ordering shows to other invocations. */
function orderedStorage({ scope, semantics }: Ordering): number {
  if (scope === SCOPES.Invocation) return 0;
  return semantics.reduce((storage, bits) => (orderOf(bits) === 0 ? storage : storage | storageOf(bits)), 0);
}

/** Whatever waits or orders within a workgroup becomes a barrier, which is stronger if the whole workgroup gets there. */
function lowerBarrier(module: Module, call: Intrinsic, ordering: Ordering, b: Builder): null {
  const { execution = SCOPES.Invocation, scope } = ordering;
  const storage = orderedStorage(ordering);
  if (execution === SCOPES.Invocation && storage === 0) return null;
  const refuseAs = (message: string): never => refuse(module.context, 'unsupported-memory-order', message, call.pos);
  const { stage } = module.shader;
  if (!STAGE_INFO[stage].hasWorkgroups) refuseAs(`WGSL has no barriers in a ${stage} shader`);
  const isWide = (span: number): boolean => span === SCOPES.Device || span === SCOPES.QueueFamily;
  if (isWide(execution) || (isWide(scope) && storage & (STORAGE_SEMANTICS.Buffer | STORAGE_SEMANTICS.Image)))
    refuseAs(`WGSL's barriers reach no further than the workgroup, and this '${call.data.name}' does`);
  if (storage & STORAGE_SEMANTICS.Buffer) b.typed('memoryBarrierBuffer', VOID, []);
  if (storage & STORAGE_SEMANTICS.Image) b.typed('memoryBarrierImage', VOID, []);
  const barrier = b.typed('barrier', VOID, []);
  if (execution !== SCOPES.Workgroup) module.widenedBarriers.add(barrier);
  return null;
}

/** The float is stored as its bits. */
function updateFloat(b: Builder, place: Value, update: (old: Value) => Value): Value {
  return updateWord(b, place, UINT, (old) => reinterpret(b, update(reinterpret(b, old, 'float')), 'uint'));
}

/** Gives the integer that was in memory, or null for a store. */
function accessWord(b: Builder, { info, data }: Intrinsic, place: Value, operands: readonly Value[]): Value | null {
  const action = info.atomic?.action;
  const isFloat = numericTypeOf(place).scalar === 'float';
  const type = isFloat ? UINT : place.type;
  const [operand, replacement] = operands;
  if (action === 'load') return atomicLoad(b, place, type);
  if (isFloat && action === 'add') return updateFloat(b, place, (old) => b.op('add', old, operand));
  if (isFloat && action === 'compare-swap')
    return updateFloat(b, place, (old) => b.select(b.op('eq', old, operand), replacement, old));
  if (isFloat && (action === 'min' || action === 'max')) {
    // A number wins over a NaN on either side.
    const loses = (old: Value): Value =>
      b.op('or', b.op('isnan', old), b.op(action === 'min' ? 'lt' : 'gt', operand, old));
    return updateFloat(b, place, (old) => b.select(loses(old), operand, old));
  }
  const words = [place, ...operands.map((value) => (isFloat ? reinterpret(b, value, 'uint') : value))];
  if (isBuiltinOpcode(data.operation)) return b.typed(data.operation, type, words);
  b.target('atomicStore', VOID, words, { atomic: info.atomic });
  return null;
}

export function lowerAtomics(module: Module): Rewrite {
  return (call, b) => {
    if (call.op !== 'intrinsic') return undefined;
    const ordering = statedOrdering(call);
    if (ordering && call.info.barrier) return lowerBarrier(module, call, ordering, b);
    if (call.info.atomic?.on !== 'memory') return undefined;
    if (ordering && orderedStorage(ordering) !== 0) {
      const message = `WGSL's atomic functions cannot acquire or release, as this '${call.data.name}' does`;
      refuse(module.context, 'unsupported-memory-order', message, call.pos);
    }
    const [place, ...operands] = call.args.slice(0, call.args.length - (ordering?.operandCount ?? 0));
    if (SCALARS[numericTypeOf(place).scalar].width !== 32) return undefined;
    const word = accessWord(b, call, place, operands);
    return word && reinterpret(b, word, numericTypeOf(call).scalar);
  };
}
