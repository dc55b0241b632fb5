import { present } from '@tepui/base';
import {
  type AtomicAction,
  isTexture,
  isWorkgroupMemory,
  numericType,
  numericTypeOf,
  SCOPES,
  type ScalarKind,
  SEMANTICS,
  STORAGE_SEMANTICS,
  UINT,
  VOID,
} from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { type Opcode, rootVariable, type Value } from '@tepui/nir';
import type { Ordering } from '../legalize/stated-ordering';
import { allowedOrdering, isQualified, usualScope } from './memory-model';
import type { Module } from './module';
import { type ByKind, forKind } from './operators';
import { pointerTo } from './places';
import { Op, StorageClass } from './spec';
import { texelPointer } from './textures';
import { pointerId, scalarId, typeId } from './types';
import { idsOf } from './values';

/** Counters have the other actions, and are lowered to these. */
const ATOMICS: Readonly<Partial<Record<AtomicAction, ByKind>>> = {
  add: [Op.AtomicFAddEXT, Op.AtomicIAdd],
  min: [Op.AtomicFMinEXT, Op.AtomicSMin, Op.AtomicUMin],
  max: [Op.AtomicFMaxEXT, Op.AtomicSMax, Op.AtomicUMax],
  and: [Op.AtomicAnd],
  or: [Op.AtomicOr],
  xor: [Op.AtomicXor],
  exchange: [Op.AtomicExchange],
  'compare-swap': [Op.AtomicCompareExchange],
  load: [Op.AtomicLoad],
  store: [Op.AtomicStore],
};

const { Buffer: BUFFERS, Shared: SHARED, Image: IMAGES, Output: OUTPUTS } = STORAGE_SEMANTICS;

/** The memory that each barrier orders. Atomic counters live in a buffer. */
const BARRIERS: Partial<Record<Opcode, number>> = {
  memoryBarrier: BUFFERS | SHARED | IMAGES,
  groupMemoryBarrier: BUFFERS | SHARED | IMAGES,
  memoryBarrierAtomicCounter: BUFFERS,
  memoryBarrierBuffer: BUFFERS,
  memoryBarrierShared: SHARED,
  memoryBarrierImage: IMAGES,
};

/** As SPIR-V 1.3 has each, and as the extension for earlier versions does. */
const VOTES: Partial<Record<Opcode, readonly [core: number, extended: number]>> = {
  anyInvocation: [Op.GroupNonUniformAny, Op.SubgroupAnyKHR],
  allInvocations: [Op.GroupNonUniformAll, Op.SubgroupAllKHR],
  allInvocationsEqual: [Op.GroupNonUniformAllEqual, Op.SubgroupAllEqualKHR],
};

const uints = (m: Module, ...values: number[]): number[] => values.map((value) => scalarId(m, UINT, value));

/** What an atomic operation works on. A store has no result that would tell. */
export function atomicScalar(operation: Value): ScalarKind {
  const [place] = operation.args;
  return isTexture(place.type) ? place.type.texel : numericTypeOf(operation.type === VOID ? place : operation).scalar;
}

function relaxedOrdering(m: Module, { info, args }: Value): Ordering {
  const scope = isWorkgroupMemory(rootVariable(args[0]).mode) ? SCOPES.Workgroup : usualScope(m);
  // A compare-and-swap has semantics for each outcome.
  const outcomes = info.atomic?.action === 'compare-swap' ? 2 : 1;
  return { scope, semantics: Array(outcomes).fill(SEMANTICS.Relaxed), operandCount: 0 };
}

export function writeAtomic(m: Module, instruction: Value, stated?: Ordering): number {
  const { info, args } = instruction;
  const { on, action } = present(info.atomic ?? undefined, 'not an atomic operation');
  const scalar = atomicScalar(instruction);
  const opcode = forKind(present(ATOMICS[action], 'an atomic counter was not lowered'), scalar);
  const type = typeId(m, numericType(scalar));
  const [pointer, rest] =
    on === 'image'
      ? texelPointer(m, instruction, pointerId(m, StorageClass.Image, type))
      : [pointerTo(m, args[0]), args.slice(1)];
  const { scope, semantics, operandCount } = stated ? allowedOrdering(m, stated) : relaxedOrdering(m, instruction);
  const volatile = m.hasVulkanModel && isQualified(args[0], 'volatile') ? SEMANTICS.Volatile : 0;
  const ordering = uints(m, scope, ...semantics.map((bits) => bits | volatile));
  // A compare-and-swap takes the new value before the one to compare with.
  const operands = [pointer, ...ordering, ...idsOf(m, rest.slice(0, rest.length - operandCount)).reverse()];
  if (action !== 'store') return m.emit(opcode, type, operands);
  m.code.add(opcode, operands);
  return 0;
}

export function writeBarrier(m: Module, stated: Ordering): number {
  const { execution, scope, semantics } = allowedOrdering(m, stated);
  if (execution !== undefined) m.code.add(Op.ControlBarrier, uints(m, execution, scope, ...semantics));
  else if (semantics[0] !== SEMANTICS.Relaxed) m.code.add(Op.MemoryBarrier, uints(m, scope, ...semantics));
  return 0;
}

function fence(scope: number, storage: number, execution?: number): Ordering {
  return { execution, scope, semantics: [SEMANTICS.AcquireRelease | storage], operandCount: 0 };
}

/** What GL_KHR_memory_scope_semantics says that a barrier of core GLSL stands for. */
function impliedOrdering(m: Module, op: Opcode): Ordering | undefined {
  const storage = BARRIERS[op];
  if (storage) return fence(op === 'groupMemoryBarrier' ? SCOPES.Workgroup : usualScope(m), storage);
  if (op !== 'barrier') return undefined;
  const { hasWorkgroups, sharesOutputs } = STAGE_INFO[m.shader.stage];
  // Under the older model, a barrier orders shared outputs without being asked.
  const shared = (hasWorkgroups ? SHARED : 0) | (sharesOutputs && m.hasVulkanModel ? OUTPUTS : 0);
  return fence(shared === 0 ? SCOPES.Invocation : SCOPES.Workgroup, shared, SCOPES.Workgroup);
}

/** Core GLSL's atomics, barriers and votes. Gives undefined for anything else, and 0 for what has no result. */
export function writeSynchronization(m: Module, instruction: Value): number | undefined {
  const { op, info } = instruction;
  if (info.atomic) return writeAtomic(m, instruction);
  const vote = VOTES[op];
  if (vote) {
    const [opcode, scope] = m.capabilities.has('SubgroupVoteKHR')
      ? [vote[1], []]
      : [vote[0], uints(m, SCOPES.Subgroup)];
    return m.emit(opcode, typeId(m, instruction.type), [...scope, ...idsOf(m, instruction.args)]);
  }
  const ordering = impliedOrdering(m, op);
  return ordering && writeBarrier(m, ordering);
}
