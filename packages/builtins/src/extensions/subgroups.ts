/** GL_KHR_shader_subgroup with its extended types and rotations, GL_EXT_shader_quad_control and GL_ARB_shader_ballot. */

import {
  BOOL,
  isSizedScalar,
  numericType,
  SCALARS,
  type ScalarInfo,
  type ScalarKind,
  scalarsOf,
  UINT,
  UVEC4,
  VOID,
} from '@tepui/glsl-ir';
import { type Availability, all, always, inStageWhere, withExtension } from '@tepui/glsl-parser';
import { IN_RAY_STAGES, IN_WORKGROUPS } from '@tepui/glsl-parser/conditions';
import { DOUBLES } from '../predicates';
import { type Family, gen, type ParameterPattern, T, type Table, type Traits, when } from '../row';
import type { VariableTable } from '../variables/variable-row';

const part = (name: string): Availability => withExtension(`GL_KHR_shader_subgroup_${name}`);

/** The other parts turn it on. Rotations do too, but glslang overlooks that, so the output must keep both directives. */
const basic = (): Availability => withExtension('GL_KHR_shader_subgroup_basic', 'GL_KHR_shader_subgroup_rotate');

/** A `read`, so that no call is taken for an equal one that other invocations have run. */
const READS_SUBGROUP: Traits['intrinsic'] = { effect: 'read', convergent: true, subgroup: true };
const ACROSS: Traits = { intrinsic: READS_SUBGROUP, precision: 'first' };
const COUNTS: Traits = { intrinsic: READS_SUBGROUP, precision: 'highp' };

const VALUE: ParameterPattern = { name: 'value', pattern: T };
const PREDICATE: ParameterPattern = { name: 'value', pattern: BOOL };
const BALLOT: ParameterPattern = { name: 'value', pattern: UVEC4 };
const LANE: ParameterPattern = { name: 'id', pattern: UINT, demand: 'lane' };
const DELTA: ParameterPattern = { name: 'delta', pattern: UINT };
const CLUSTER: ParameterPattern = { name: 'clusterSize', pattern: UINT, demand: 'cluster-size' };

function availabilityOf(scalar: ScalarKind): Availability {
  if (!isSizedScalar(scalar)) return scalar === 'double' ? DOUBLES : always;
  const { kind, width } = SCALARS[scalar];
  return withExtension(`GL_EXT_shader_subgroup_extended_types_${kind === 'float' ? kind : 'int'}${width}`);
}

function ofKinds(available: Availability, ...kinds: ScalarInfo['kind'][]): Family[] {
  return scalarsOf(...kinds).map((scalar) => gen(scalar, all(available, availabilityOf(scalar))));
}

const ofAnyKind = (available: Availability): Family[] => ofKinds(available, 'float', 'sint', 'uint', 'bool');

function defineBasic({ define }: Table): void {
  const fence: Traits = { intrinsic: { effect: 'write', barrier: true, subgroup: true } };
  const barrier: Traits = { intrinsic: { effect: 'write', barrier: true, subgroup: true, convergent: true } };
  define('subgroupBarrier', VOID, [], when(basic()), barrier);
  define(
    'subgroupMemoryBarrier subgroupMemoryBarrierBuffer subgroupMemoryBarrierImage',
    VOID,
    [],
    when(basic()),
    fence,
  );
  define('subgroupMemoryBarrierShared', VOID, [], when(basic(), IN_WORKGROUPS), fence);
  define('subgroupElect', BOOL, [], when(basic()), ACROSS);
}

function defineVotes({ define }: Table): void {
  define('subgroupAll subgroupAny', BOOL, [PREDICATE], when(part('vote')), ACROSS);
  define('subgroupAllEqual', BOOL, [VALUE], ofAnyKind(part('vote')), ACROSS);
  const quadControl = withExtension('GL_EXT_shader_quad_control');
  define('subgroupQuadAll subgroupQuadAny', BOOL, [PREDICATE], when(part('vote'), quadControl), ACROSS);
}

function defineBallots({ define }: Table): void {
  const ballots = when(part('ballot'));
  define('subgroupBroadcast', T, [VALUE, LANE], ofAnyKind(part('ballot')), ACROSS);
  define('subgroupBroadcastFirst', T, [VALUE], ofAnyKind(part('ballot')), ACROSS);
  define('subgroupBallot', UVEC4, [PREDICATE], ballots, COUNTS);
  define('subgroupInverseBallot', BOOL, [BALLOT], ballots, COUNTS);
  define('subgroupBallotBitExtract', BOOL, [BALLOT, { name: 'index', pattern: UINT }], ballots, COUNTS);
  for (const suffix of ['BitCount', 'InclusiveBitCount', 'ExclusiveBitCount', 'FindLSB', 'FindMSB'])
    define(`subgroupBallot${suffix}`, UINT, [BALLOT], ballots, COUNTS);

  const older = withExtension('GL_ARB_shader_ballot');
  const words = [gen('float', older), gen('int', older), gen('uint', older)];
  const index: ParameterPattern = { name: 'invocationIndex', pattern: UINT };
  define('ballotARB', numericType('uint64_t'), [PREDICATE], when(older), { intrinsic: ACROSS.intrinsic });
  define('readInvocationARB', T, [VALUE, index], words, { operation: 'subgroupBroadcast', ...ACROSS });
  define('readFirstInvocationARB', T, [VALUE], words, { operation: 'subgroupBroadcastFirst', ...ACROSS });
}

function defineExchanges({ define }: Table): void {
  const shuffled = ofAnyKind(part('shuffle'));
  define('subgroupShuffle', T, [VALUE, { name: 'id', pattern: UINT }], shuffled, ACROSS);
  define('subgroupShuffleXor', T, [VALUE, { name: 'mask', pattern: UINT }], shuffled, ACROSS);
  define('subgroupShuffleUp subgroupShuffleDown', T, [VALUE, DELTA], ofAnyKind(part('shuffle_relative')), ACROSS);
  const rotated = ofAnyKind(part('rotate'));
  define('subgroupRotate', T, [VALUE, DELTA], rotated, ACROSS);
  define('subgroupClusteredRotate', T, [VALUE, DELTA, CLUSTER], rotated, ACROSS);
  const inQuads = ofAnyKind(part('quad'));
  define('subgroupQuadBroadcast', T, [VALUE, LANE], inQuads, ACROSS);
  define('subgroupQuadSwapHorizontal subgroupQuadSwapVertical subgroupQuadSwapDiagonal', T, [VALUE], inQuads, ACROSS);
}

function defineReductions({ define }: Table, operators: readonly string[], besideIntegers: 'float' | 'bool'): void {
  const whole = ofKinds(part('arithmetic'), besideIntegers, 'sint', 'uint');
  const clustered = ofKinds(part('clustered'), besideIntegers, 'sint', 'uint');
  for (const name of operators) {
    define(`subgroup${name} subgroupInclusive${name} subgroupExclusive${name}`, T, [VALUE], whole, ACROSS);
    define(`subgroupClustered${name}`, T, [VALUE, CLUSTER], clustered, ACROSS);
  }
}

export function defineSubgroups(table: Table): void {
  defineBasic(table);
  defineVotes(table);
  defineBallots(table);
  defineExchanges(table);
  defineReductions(table, ['Add', 'Mul', 'Min', 'Max'], 'float');
  defineReductions(table, ['And', 'Or', 'Xor'], 'bool');
}

export function declareSubgroups(table: VariableTable): void {
  // Tracing a ray or calling a shader can move the invocation to another subgroup.
  const declare: VariableTable['declare'] = (names, mode, type, available, traits) => {
    table.declare(
      names,
      mode,
      type,
      all(
        available,
        inStageWhere(({ pipeline }) => pipeline !== 'ray-tracing'),
      ),
      traits,
    );
    table.declare(names, mode, type, all(available, IN_RAY_STAGES), { qualifiers: { volatile: true }, ...traits });
  };
  const older = withExtension('GL_ARB_shader_ballot');
  declare('SubgroupSize SubgroupInvocationID', 'system-value', UINT, basic(), { precision: 'mediump' });
  table.declare('NumSubgroups SubgroupID', 'system-value', UINT, all(basic(), IN_WORKGROUPS));
  declare('SubGroupSizeARB SubGroupInvocationARB', 'system-value', UINT, older);
  for (const relation of ['Eq', 'Ge', 'Gt', 'Le', 'Lt']) {
    declare(`Subgroup${relation}Mask`, 'system-value', UVEC4, part('ballot'));
    declare(`SubGroup${relation}MaskARB`, 'system-value', numericType('uint64_t'), older);
  }
}
