import { present } from '@tepui/base';
import { isWorkgroupMemory, numericTypeOf, UINT } from '@tepui/glsl-ir';
import { STAGE_INFO } from '@tepui/glsl-parser';
import { type AtomicAction, type Opcode, rootVariable, type Value } from '@tepui/nir';
import type { Module } from './module';
import { type ByKind, forKind } from './operators';
import { pointerTo } from './places';
import { Op, Scope, Semantics, StorageClass } from './spec';
import { texelPointer } from './textures';
import { pointerId, scalarId, typeId } from './types';
import { idsOf } from './values';

/** Counters have the other actions, and are lowered to these. */
const ATOMICS: Readonly<Partial<Record<AtomicAction, ByKind>>> = {
  add: [Op.AtomicIAdd],
  min: [Op.AtomicSMin, Op.AtomicSMin, Op.AtomicUMin],
  max: [Op.AtomicSMax, Op.AtomicSMax, Op.AtomicUMax],
  and: [Op.AtomicAnd],
  or: [Op.AtomicOr],
  xor: [Op.AtomicXor],
  exchange: [Op.AtomicExchange],
  'compare-swap': [Op.AtomicCompareExchange],
};

const ALL_MEMORY = Semantics.Uniform | Semantics.Workgroup | Semantics.Image;

/** The memory that each barrier orders. Atomic counters live in a buffer. */
const BARRIERS: Partial<Record<Opcode, number>> = {
  memoryBarrier: ALL_MEMORY,
  groupMemoryBarrier: ALL_MEMORY,
  memoryBarrierAtomicCounter: Semantics.Uniform,
  memoryBarrierBuffer: Semantics.Uniform,
  memoryBarrierShared: Semantics.Workgroup,
  memoryBarrierImage: Semantics.Image,
};

/** As SPIR-V 1.3 has each, and as the extension for earlier versions does. */
const VOTES: Partial<Record<Opcode, readonly [core: number, extended: number]>> = {
  anyInvocation: [Op.GroupNonUniformAny, Op.SubgroupAnyKHR],
  allInvocations: [Op.GroupNonUniformAll, Op.SubgroupAllKHR],
  allInvocationsEqual: [Op.GroupNonUniformAllEqual, Op.SubgroupAllEqualKHR],
};

const uints = (m: Module, ...values: number[]): number[] => values.map((value) => scalarId(m, UINT, value));

function writeAtomic(m: Module, instruction: Value, choices: ByKind): number {
  const { info, args } = instruction;
  const type = typeId(m, instruction.type);
  const [pointer, rest] =
    info.atomic?.on === 'image'
      ? texelPointer(m, instruction, pointerId(m, StorageClass.Image, type))
      : [pointerTo(m, args[0]), args.slice(1)];
  const [scope, relaxed] = uints(
    m,
    isWorkgroupMemory(rootVariable(args[0]).mode) ? Scope.Workgroup : Scope.Device,
    Semantics.None,
  );
  // A compare-and-swap has an ordering for each outcome, and takes the new value before the one to compare with.
  const operands = rest.length === 2 ? [relaxed, ...idsOf(m, rest).reverse()] : idsOf(m, rest);
  return m.emit(forKind(choices, numericTypeOf(instruction).scalar), type, [pointer, scope, relaxed, ...operands]);
}

/** Atomics, barriers and votes. Gives undefined for anything else, and 0 for what has no result. */
export function writeSynchronization(m: Module, instruction: Value): number | undefined {
  const { op, info } = instruction;
  if (info.atomic)
    return writeAtomic(m, instruction, present(ATOMICS[info.atomic.action], 'an atomic counter was not lowered'));
  const vote = VOTES[op];
  if (vote) {
    const [opcode, scope] = m.capabilities.has('SubgroupVoteKHR') ? [vote[1], []] : [vote[0], uints(m, Scope.Subgroup)];
    return m.emit(opcode, typeId(m, instruction.type), [...scope, ...idsOf(m, instruction.args)]);
  }
  const { hasWorkgroups } = STAGE_INFO[m.shader.stage];
  const memory = BARRIERS[op];
  if (memory) {
    const ordered = hasWorkgroups ? memory : memory & ~Semantics.Workgroup;
    m.code.add(
      Op.MemoryBarrier,
      uints(m, op === 'groupMemoryBarrier' ? Scope.Workgroup : Scope.Device, Semantics.AcquireRelease | ordered),
    );
  } else if (op === 'barrier') {
    const ordering = hasWorkgroups
      ? [Scope.Workgroup, Semantics.AcquireRelease | Semantics.Workgroup]
      : [Scope.Invocation, Semantics.None];
    m.code.add(Op.ControlBarrier, uints(m, Scope.Workgroup, ...ordering));
  } else {
    return undefined;
  }
  return 0;
}
