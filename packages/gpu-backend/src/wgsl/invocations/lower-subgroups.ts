/** GLSL's subgroup functions in WGSL's, which have fewer scans, no clusters and no bools. */

import { lazy } from '@tepui/base';
import {
  BOOL,
  is64Bit,
  normalizeScalar,
  numericTypeOf,
  SCALARS,
  type Scalar,
  type ScalarInfo,
  UINT,
} from '@tepui/glsl-ir';
import { filledConst, type NirShader, type NirVariable, type Rewrite, rootVariable, type Value } from '@tepui/nir';
import { Lanes, MASKS } from './ballots';

type Lowering = (lanes: Lanes, ...args: Value[]) => Value;

/** WGSL refuses a constant lane or distance that no subgroup could have. In GLSL the result is then undefined. */
const LARGEST_SUBGROUP = 128;

const bounded = ({ b }: Lanes, index: Value, limit = LARGEST_SUBGROUP): Value =>
  index.op === 'const' ? b.uint(Number(index.data[0]) % limit) : index;

const same =
  (name: string): Lowering =>
  (lanes, value) =>
    lanes.across(name, value.type, value);

const shuffle: Lowering = (lanes, value, lane) =>
  lanes.across('subgroupShuffle', value.type, value, bounded(lanes, lane));

/** WGSL's own need a distance that is the same in every invocation, and GLSL's do not. */
const relative =
  (name: string, op: 'bitXor' | 'sub' | 'add'): Lowering =>
  (lanes, value, distance) =>
    distance.op === 'const'
      ? lanes.across(name, value.type, value, bounded(lanes, distance))
      : shuffle(lanes, value, lanes.b.op(op, lanes.own, distance));

function clusterStart(lanes: Lanes, size: Value): Value {
  const { b } = lanes;
  return b.op('bitAnd', lanes.own, b.op('bitNot', b.op('sub', size, b.uint(1))));
}

const rotate: Lowering = (lanes, value, distance, size = lanes.size) => {
  const { b } = lanes;
  const within = b.op('bitAnd', b.op('add', lanes.own, distance), b.op('sub', size, b.uint(1)));
  return shuffle(lanes, value, b.op('bitOr', clusterStart(lanes, size), within));
};

interface Operator {
  readonly op: 'add' | 'mul' | 'min' | 'max' | 'bitAnd' | 'bitOr' | 'bitXor';
  identity(scalar: ScalarInfo): Scalar;
}

const highest = ({ kind, width }: ScalarInfo): Scalar =>
  kind === 'float' ? Infinity : 2n ** BigInt(kind === 'sint' ? width - 1 : width) - 1n;

const lowest = ({ kind, width }: ScalarInfo): number =>
  kind === 'float' ? -Infinity : kind === 'sint' ? -(2 ** (width - 1)) : 0;

const OPERATORS: Readonly<Record<string, Operator>> = {
  Add: { op: 'add', identity: () => 0 },
  Mul: { op: 'mul', identity: () => 1 },
  Min: { op: 'min', identity: highest },
  Max: { op: 'max', identity: lowest },
  And: { op: 'bitAnd', identity: () => -1 },
  Or: { op: 'bitOr', identity: () => 0 },
  Xor: { op: 'bitXor', identity: () => 0 },
};

/**
 * Combines the active ones of `count` lanes from `start` on, as far as they are before `end`. It goes lane by lane, since
 * a tree of shuffles would lose what passes through an inactive one. Every invocation takes part in every shuffle.
 */
function combine(lanes: Lanes, operator: Operator, value: Value, start: Value, count: Value, end?: Value): Value {
  const { b } = lanes;
  const active = lanes.hold(lanes.ballot(b.bool(true)));
  const [total, index] = [b.local('total', value.type).place, b.local('i', UINT).place];
  const { scalar } = numericTypeOf(value);
  b.store(total, filledConst(value.type, normalizeScalar(scalar, operator.identity(SCALARS[scalar]))));
  b.store(index, b.uint(0));
  b.loop(
    () => b.op('lt', b.load(index), count),
    () => {
      const lane = start.op === 'const' ? b.load(index) : b.op('add', start, b.load(index));
      const other = shuffle(lanes, value, lane);
      const isActive = lanes.hasBits(active, lane);
      const counts = end ? b.op('and', isActive, b.op('lt', lane, end)) : isActive;
      b.if(counts, () => b.store(total, b.op(operator.op, b.load(total), other)));
    },
    () => b.store(index, b.op('add', b.load(index), b.uint(1))),
  );
  return b.load(total);
}

function reductions(name: string, operator: Operator): Record<string, Lowering> {
  const isScanned = operator.op === 'add' || operator.op === 'mul';
  // WGSL's own would see a 64-bit integer as two numbers.
  const reduce =
    (span: string, end?: (lanes: Lanes) => Value): Lowering =>
    (lanes, value) =>
      (isScanned || !end) && !is64Bit(value.type)
        ? same(`subgroup${span}${name}`)(lanes, value)
        : combine(lanes, operator, value, lanes.b.uint(0), lanes.size, end?.(lanes));
  return {
    [`subgroup${name}`]: reduce(''),
    [`subgroupInclusive${name}`]: reduce('Inclusive', (lanes) => lanes.next),
    [`subgroupExclusive${name}`]: reduce('Exclusive', (lanes) => lanes.own),
    [`subgroupClustered${name}`]: (lanes, value, size) =>
      combine(lanes, operator, value, clusterStart(lanes, size), lanes.b.op('min', size, lanes.size)),
  };
}

/** Those that give a value of their first operand's type. A bool goes through them as an integer. */
const exchanges = /* @__PURE__ */ lazy(
  (): Readonly<Record<string, Lowering | undefined>> => ({
    subgroupBroadcast: (lanes, value, lane) =>
      lane.op === 'const'
        ? lanes.across('subgroupBroadcast', value.type, value, bounded(lanes, lane))
        : shuffle(lanes, value, lane),
    subgroupBroadcastFirst: same('subgroupBroadcastFirst'),
    subgroupShuffle: shuffle,
    subgroupShuffleXor: relative('subgroupShuffleXor', 'bitXor'),
    subgroupShuffleUp: relative('subgroupShuffleUp', 'sub'),
    subgroupShuffleDown: relative('subgroupShuffleDown', 'add'),
    subgroupRotate: rotate,
    subgroupClusteredRotate: rotate,
    subgroupQuadBroadcast: (lanes, value, lane) =>
      lanes.across('quadBroadcast', value.type, value, bounded(lanes, lane, 4)),
    subgroupQuadSwapHorizontal: same('quadSwapX'),
    subgroupQuadSwapVertical: same('quadSwapY'),
    subgroupQuadSwapDiagonal: same('quadSwapDiagonal'),
    ...Object.assign({}, ...Object.entries(OPERATORS).map(([name, operator]) => reductions(name, operator))),
  }),
);

const asNumber = ({ b }: Lanes, value: Value): Value =>
  numericTypeOf(value).scalar === 'bool' ? b.convert(value, 'uint') : value;

const allEqual: Lowering = (lanes, given) => {
  const value = asNumber(lanes, given);
  const first = lanes.across('subgroupBroadcastFirst', value.type, value);
  return lanes.across('subgroupAll', BOOL, lanes.b.op(value.type.kind === 'scalar' ? 'eq' : 'allEqual', value, first));
};

const anyInQuad: Lowering = (lanes, predicate) =>
  lanes.hasBits(lanes.hold(lanes.ballot(predicate)), clusterStart(lanes, lanes.b.uint(4)), 4);

/** In a fragment shader these must hear from helper invocations, which a ballot may leave out. */
const QUAD_VOTES: Readonly<Record<string, Lowering | undefined>> = {
  subgroupQuadAny: anyInQuad,
  subgroupQuadAll: (lanes, predicate) => lanes.b.op('not', anyInQuad(lanes, lanes.b.op('not', predicate))),
};

/** Core GLSL's votes are among them, so that they are of the same invocations as the rest. */
const queries = /* @__PURE__ */ lazy(
  (): Readonly<Record<string, Lowering | undefined>> => ({
    subgroupElect: (lanes) => lanes.across('subgroupElect', BOOL),
    subgroupAll: same('subgroupAll'),
    subgroupAny: same('subgroupAny'),
    subgroupAllEqual: allEqual,
    allInvocations: same('subgroupAll'),
    anyInvocation: same('subgroupAny'),
    allInvocationsEqual: allEqual,
    subgroupBallot: (lanes, predicate) => lanes.ballot(predicate),
    subgroupInverseBallot: (lanes, mask) => lanes.hasBits(lanes.hold(mask), lanes.own),
    subgroupBallotBitExtract: (lanes, mask, index) => lanes.hasBits(lanes.hold(mask), bounded(lanes, index)),
    subgroupBallotBitCount: (lanes, mask) => lanes.countBelow(mask, lanes.size),
    subgroupBallotInclusiveBitCount: (lanes, mask) => lanes.countBelow(mask, lanes.next),
    subgroupBallotExclusiveBitCount: (lanes, mask) => lanes.countBelow(mask, lanes.own),
    subgroupBallotFindLSB: (lanes, mask) => lanes.find('findLSB', mask),
    subgroupBallotFindMSB: (lanes, mask) => lanes.find('findMSB', mask),
  }),
);

export const isSubgroupMask = ({ builtin, name }: NirVariable): boolean => builtin && MASKS[name] !== undefined;

export function lowerSubgroups(shader: NirShader): Rewrite {
  return (instruction, b) => {
    const { args, info } = instruction;
    if (instruction.op === 'load' && rootVariable(args[0]).builtin) {
      const lanes = new Lanes(shader, b);
      const mask = MASKS[rootVariable(args[0]).name]?.(lanes);
      return mask && args[0].op !== 'variable' ? b.load(b.follow(lanes.hold(mask), args[0])) : mask;
    }
    if (!info.subgroup || info.barrier) return undefined;
    const lanes = new Lanes(shader, b);
    const name = instruction.op === 'intrinsic' ? instruction.data.operation : instruction.op;
    const exchange = exchanges()[name];
    if (exchange)
      return b.convert(exchange(lanes, asNumber(lanes, args[0]), ...args.slice(1)), numericTypeOf(instruction).scalar);
    return (queries()[name] ?? (shader.stage === 'fragment' ? undefined : QUAD_VOTES[name]))?.(lanes, ...args);
  };
}
