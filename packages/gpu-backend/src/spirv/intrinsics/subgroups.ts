import { isSizedScalar, numericTypeOf, SCOPES, UINT } from '@tepui/glsl-ir';
import type { Intrinsic } from '@tepui/nir';
import type { Module } from '../module';
import type { Needs } from '../needs';
import { type ByKind, forKind } from '../operators';
import { type Capability, GroupOperation, Op } from '../spec';
import { scalarId, typeId } from '../types';
import { idsOf } from '../values';
import type { IntrinsicWriter, IntrinsicWriters } from './intrinsic';

type Writer = IntrinsicWriter<Module>;

/** The instructions of SPV_KHR_shader_ballot, which is all that there is before SPIR-V 1.3. */
export const OLDER_BALLOTS: Readonly<Record<string, number | undefined>> = {
  subgroupBallot: Op.SubgroupBallotKHR,
  subgroupBroadcast: Op.SubgroupReadInvocationKHR,
  subgroupBroadcastFirst: Op.SubgroupFirstInvocationKHR,
};

interface Form {
  /** One of `GroupOperation`, which comes before the operands. */
  readonly operation?: number;
  /** A constant that comes after them. */
  readonly direction?: number;
  readonly feature?: string;
}

function addNeeds(needs: Needs, { args: [value] }: Intrinsic, capability: Capability, feature?: string): void {
  needs.capabilities.add(capability);
  if (feature) needs.features.add(feature);
  if (value && isSizedScalar(numericTypeOf(value).scalar)) needs.features.add('shaderSubgroupExtendedTypes');
}

function writer(capability: Capability, choices: ByKind, { operation, direction, feature }: Form = {}): Writer {
  return {
    addNeeds: (needs, call) => addNeeds(needs, call, capability, feature),
    write(m, { type, args, data }) {
      const older = m.capabilities.has('SubgroupBallotKHR') && OLDER_BALLOTS[data.operation];
      if (older) return m.emit(older, typeId(m, type), idsOf(m, args));
      const opcode = choices.length > 1 ? forKind(choices, numericTypeOf(args[0]).scalar) : choices[0];
      const operands = [scalarId(m, UINT, SCOPES.Subgroup)];
      if (operation !== undefined) operands.push(operation);
      operands.push(...idsOf(m, args));
      if (direction !== undefined) operands.push(scalarId(m, UINT, direction));
      return m.emit(opcode, typeId(m, type), operands);
    },
  };
}

/** A lane that is not constant needs SPIR-V 1.5 and a feature, and a shuffle does the same with neither. */
function broadcast(): Writer {
  const constant = writer('GroupNonUniformBallot', [Op.GroupNonUniformBroadcast]);
  const varying = writer('GroupNonUniformShuffle', [Op.GroupNonUniformShuffle]);
  return {
    addNeeds(needs, call) {
      // The optimiser may yet make it constant.
      addNeeds(needs, call, 'GroupNonUniformBallot');
      if (call.args[1].op !== 'const') addNeeds(needs, call, 'GroupNonUniformShuffle');
    },
    write: (m, call) => (call.args[1].op === 'const' ? constant : varying).write(m, call),
  };
}

/** These have no scope. */
function quadVote(opcode: number): Writer {
  return {
    addNeeds: ({ capabilities }) => void capabilities.add('GroupNonUniformVote').add('QuadControlKHR'),
    write: (m, { type, args }) => m.emit(opcode, typeId(m, type), idsOf(m, args)),
  };
}

function reductions(): IntrinsicWriters<Module> {
  const logical = (bitwise: number, onBools: number): ByKind => [bitwise, bitwise, bitwise, onBools];
  const operators = {
    Add: [Op.GroupNonUniformFAdd, Op.GroupNonUniformIAdd],
    Mul: [Op.GroupNonUniformFMul, Op.GroupNonUniformIMul],
    Min: [Op.GroupNonUniformFMin, Op.GroupNonUniformSMin, Op.GroupNonUniformUMin],
    Max: [Op.GroupNonUniformFMax, Op.GroupNonUniformSMax, Op.GroupNonUniformUMax],
    And: logical(Op.GroupNonUniformBitwiseAnd, Op.GroupNonUniformLogicalAnd),
    Or: logical(Op.GroupNonUniformBitwiseOr, Op.GroupNonUniformLogicalOr),
    Xor: logical(Op.GroupNonUniformBitwiseXor, Op.GroupNonUniformLogicalXor),
  };
  const spans = {
    '': GroupOperation.Reduce,
    Inclusive: GroupOperation.InclusiveScan,
    Exclusive: GroupOperation.ExclusiveScan,
  };
  const writers: Record<string, Writer> = {};
  for (const [span, operation] of Object.entries(spans)) {
    const counting = writer('GroupNonUniformBallot', [Op.GroupNonUniformBallotBitCount], { operation });
    writers[`subgroupBallot${span}BitCount`] = counting;
    for (const [name, choices] of Object.entries(operators))
      writers[`subgroup${span}${name}`] = writer('GroupNonUniformArithmetic', choices, { operation });
  }
  const operation = GroupOperation.ClusteredReduce;
  for (const [name, choices] of Object.entries(operators))
    writers[`subgroupClustered${name}`] = writer('GroupNonUniformClustered', choices, { operation });
  return writers;
}

export function subgroupWriters(): IntrinsicWriters<Module> {
  const vote = (opcode: number): Writer => writer('GroupNonUniformVote', [opcode]);
  const ballot = (opcode: number): Writer => writer('GroupNonUniformBallot', [opcode]);
  const swap = (direction: number): Writer =>
    writer('GroupNonUniformQuad', [Op.GroupNonUniformQuadSwap], { direction });
  const rotate = (feature?: string): Writer =>
    writer('GroupNonUniformRotateKHR', [Op.GroupNonUniformRotateKHR], { feature });
  return {
    subgroupElect: writer('GroupNonUniform', [Op.GroupNonUniformElect]),
    subgroupAll: vote(Op.GroupNonUniformAll),
    subgroupAny: vote(Op.GroupNonUniformAny),
    subgroupAllEqual: vote(Op.GroupNonUniformAllEqual),
    subgroupQuadAll: quadVote(Op.GroupNonUniformQuadAllKHR),
    subgroupQuadAny: quadVote(Op.GroupNonUniformQuadAnyKHR),
    subgroupBroadcast: broadcast(),
    subgroupBroadcastFirst: ballot(Op.GroupNonUniformBroadcastFirst),
    subgroupBallot: ballot(Op.GroupNonUniformBallot),
    subgroupInverseBallot: ballot(Op.GroupNonUniformInverseBallot),
    subgroupBallotBitExtract: ballot(Op.GroupNonUniformBallotBitExtract),
    subgroupBallotFindLSB: ballot(Op.GroupNonUniformBallotFindLSB),
    subgroupBallotFindMSB: ballot(Op.GroupNonUniformBallotFindMSB),
    subgroupShuffle: writer('GroupNonUniformShuffle', [Op.GroupNonUniformShuffle]),
    subgroupShuffleXor: writer('GroupNonUniformShuffle', [Op.GroupNonUniformShuffleXor]),
    subgroupShuffleUp: writer('GroupNonUniformShuffleRelative', [Op.GroupNonUniformShuffleUp]),
    subgroupShuffleDown: writer('GroupNonUniformShuffleRelative', [Op.GroupNonUniformShuffleDown]),
    subgroupRotate: rotate(),
    subgroupClusteredRotate: rotate('shaderSubgroupRotateClustered'),
    subgroupQuadBroadcast: writer('GroupNonUniformQuad', [Op.GroupNonUniformQuadBroadcast]),
    subgroupQuadSwapHorizontal: swap(0),
    subgroupQuadSwapVertical: swap(1),
    subgroupQuadSwapDiagonal: swap(2),
    ...reductions(),
  };
}
