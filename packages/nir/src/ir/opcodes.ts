/** The one table of what NIR's operations are. The builder, folder, validator, printer and passes all read it. */

import type { Atomic, AtomicAction } from '@tepui/glsl-ir';

export type { AtomicAction };

export interface OpcodeInfo {
  /**
   * `none`: a function of its operands alone. `read`: depends on memory, and can be dropped if unused.
   * `write`: must run, in order. `jump`: ends a block.
   */
  readonly effect: 'none' | 'read' | 'write' | 'jump';
  /** A `place` names memory, and a `construct` holds blocks. */
  readonly form: 'plain' | 'place' | 'construct';
  /** Looks at neighbouring invocations, so it must not move into or out of divergent control flow. */
  readonly convergent: boolean;
  readonly commutative: boolean;
  /** How many operands it takes, or -1 where its type, its data or a built-in's signature decides. */
  readonly arity: number;
  /** How the result's type follows from the operands'. */
  readonly typing: 'widest' | 'first' | 'comparison' | 'bool' | 'product' | 'builtin' | 'given';
  /** The GLSL operator that computes it, on scalars at least, or empty. */
  readonly operator: string;
  readonly atomic: Atomic | null;
  /** For a derivative: the axis of the screen that it is taken along. */
  readonly derivative: 'x' | 'y' | 'both' | null;
  /** Evaluates an input at another point of the pixel. */
  readonly interpolates: boolean;
  /** Orders execution or memory. */
  readonly barrier: boolean;
  /** Works across the invocations of a subgroup. */
  readonly subgroup: boolean;
  /** Sends the outputs on, as one vertex. */
  readonly emitsVertex: boolean;
  /** Ends the invocation. Passes need not know, since it is a `write` like any other and what follows never runs. */
  readonly terminates: boolean;
}

/** A row like `base`. It is no spread, which V8 gives a new shape at each place, and every pass reads these. */
export function withTraits(base: OpcodeInfo, traits?: Partial<OpcodeInfo>): OpcodeInfo {
  return Object.assign({}, base, traits);
}

const PURE = withTraits({
  effect: 'none',
  form: 'plain',
  convergent: false,
  commutative: false,
  arity: -1,
  typing: 'given',
  operator: '',
  atomic: null,
  derivative: null,
  interpolates: false,
  barrier: false,
  subgroup: false,
  emitsVertex: false,
  terminates: false,
});
const READ = withTraits(PURE, { effect: 'read' });
const WRITE = withTraits(PURE, { effect: 'write' });
const JUMP = withTraits(PURE, { effect: 'jump' });

const operator = (symbol: string, typing: OpcodeInfo['typing'], commutative = false): OpcodeInfo =>
  withTraits(PURE, { typing, commutative, arity: 2, operator: symbol });

const unary = (symbol: string): OpcodeInfo => withTraits(operator(symbol, 'first'), { arity: 1 });
const taking = (arity: number, info = PURE): OpcodeInfo => withTraits(info, { arity });

/** Component-wise unless noted. In arithmetic and bit operations, a scalar can meet a vector or a matrix. */
const OPERATORS = {
  add: operator('+', 'widest', true),
  sub: operator('-', 'widest'),
  /** On two matrices this is `matrixCompMult`. */
  mul: operator('*', 'widest', true),
  div: operator('/', 'widest'),
  /** The integer remainder, with the dividend's sign. */
  rem: operator('%', 'widest'),
  /** Matrix by matrix, matrix by vector, or vector by matrix. */
  product: operator('*', 'product'),
  neg: unary('-'),
  bitNot: unary('~'),
  bitAnd: operator('&', 'widest', true),
  bitOr: operator('|', 'widest', true),
  bitXor: operator('^', 'widest', true),
  /** The count can differ in signedness from the value, and can be a scalar for a vector. */
  shl: operator('<<', 'first'),
  shr: operator('>>', 'first'),
  /** Comparisons take two scalars or two vectors of one type. */
  lt: operator('<', 'comparison'),
  le: operator('<=', 'comparison'),
  gt: operator('>', 'comparison'),
  ge: operator('>=', 'comparison'),
  eq: operator('==', 'comparison', true),
  ne: operator('!=', 'comparison', true),
  /** GLSL's `==` and `!=` on anything but scalars: one bool for the whole vector, matrix, struct or array. */
  allEqual: operator('==', 'bool', true),
  anyNotEqual: operator('!=', 'bool', true),
  not: unary('!'),
  /** On scalars. Both operands are already evaluated; a short circuit that matters is an `if`. */
  and: operator('&&', 'first', true),
  or: operator('||', 'first', true),
};

const MATH = withTraits(PURE, { typing: 'builtin' });
const SYMMETRIC = withTraits(MATH, { commutative: true });
const CONVERGENT = withTraits(MATH, { convergent: true });
const OBSERVES = withTraits(MATH, { effect: 'read' });
const ACTS = withTraits(MATH, { effect: 'write' });
const VOTE = withTraits(OBSERVES, { convergent: true, subgroup: true });
const D_X = withTraits(CONVERGENT, { derivative: 'x' });
const D_Y = withTraits(CONVERGENT, { derivative: 'y' });
const D_BOTH = withTraits(CONVERGENT, { derivative: 'both' });
const INTERPOLATES = withTraits(CONVERGENT, { interpolates: true });
const BARRIER = withTraits(ACTS, { barrier: true });
const EMITS = withTraits(ACTS, { emitsVertex: true });

const onMemory = (action: AtomicAction): OpcodeInfo => withTraits(ACTS, { atomic: { on: 'memory', action } });
const onImage = (action: AtomicAction): OpcodeInfo => withTraits(ACTS, { atomic: { on: 'image', action } });
const onCounter = (action: AtomicAction, info = ACTS): OpcodeInfo =>
  withTraits(info, { atomic: { on: 'counter', action } });

/**
 * GLSL's built-in functions, with GLSL's operands. Those that are opaque, `out` or by reference are places.
 * Relational functions, `matrixCompMult`, `mix` by booleans and the texture functions have other opcodes.
 */
// biome-ignore format: a family to a line
const BUILTINS = {
  radians: MATH, degrees: MATH, sin: MATH, cos: MATH, tan: MATH, asin: MATH, acos: MATH, atan: MATH,
  sinh: MATH, cosh: MATH, tanh: MATH, asinh: MATH, acosh: MATH, atanh: MATH,
  pow: MATH, exp: MATH, log: MATH, exp2: MATH, log2: MATH, sqrt: MATH, inversesqrt: MATH,
  abs: MATH, sign: MATH, floor: MATH, trunc: MATH, round: MATH, roundEven: MATH, ceil: MATH, fract: MATH, mod: MATH,
  // On some drivers, the order of the operands decides whether `min` and `max` pass a NaN on.
  min: MATH, max: MATH, clamp: MATH, mix: MATH, step: MATH, smoothstep: MATH, isnan: MATH, isinf: MATH,
  fma: MATH, ldexp: MATH, modf: ACTS, frexp: ACTS,
  floatBitsToInt: MATH, floatBitsToUint: MATH, intBitsToFloat: MATH, uintBitsToFloat: MATH,
  packUnorm2x16: MATH, packSnorm2x16: MATH, packUnorm4x8: MATH, packSnorm4x8: MATH, packHalf2x16: MATH,
  unpackUnorm2x16: MATH, unpackSnorm2x16: MATH, unpackUnorm4x8: MATH, unpackSnorm4x8: MATH, unpackHalf2x16: MATH,
  packDouble2x32: MATH, unpackDouble2x32: MATH,
  length: MATH, distance: SYMMETRIC, dot: SYMMETRIC, cross: MATH, normalize: MATH,
  faceforward: MATH, reflect: MATH, refract: MATH,
  outerProduct: MATH, transpose: MATH, determinant: MATH, inverse: MATH, any: MATH, all: MATH,
  uaddCarry: ACTS, usubBorrow: ACTS, umulExtended: ACTS, imulExtended: ACTS,
  bitfieldExtract: MATH, bitfieldInsert: MATH, bitfieldReverse: MATH, bitCount: MATH, findLSB: MATH, findMSB: MATH,
  dFdx: D_X, dFdy: D_Y, fwidth: D_BOTH,
  dFdxFine: D_X, dFdyFine: D_Y, fwidthFine: D_BOTH,
  dFdxCoarse: D_X, dFdyCoarse: D_Y, fwidthCoarse: D_BOTH,
  interpolateAtCentroid: INTERPOLATES, interpolateAtSample: INTERPOLATES, interpolateAtOffset: INTERPOLATES,
  imageSize: MATH, imageSamples: MATH, imageLoad: OBSERVES, imageStore: ACTS, subpassLoad: OBSERVES,
  imageAtomicAdd: onImage('add'), imageAtomicMin: onImage('min'), imageAtomicMax: onImage('max'),
  imageAtomicAnd: onImage('and'), imageAtomicOr: onImage('or'), imageAtomicXor: onImage('xor'),
  imageAtomicExchange: onImage('exchange'), imageAtomicCompSwap: onImage('compare-swap'),
  atomicAdd: onMemory('add'), atomicMin: onMemory('min'), atomicMax: onMemory('max'),
  atomicAnd: onMemory('and'), atomicOr: onMemory('or'), atomicXor: onMemory('xor'),
  atomicExchange: onMemory('exchange'), atomicCompSwap: onMemory('compare-swap'),
  atomicCounter: onCounter('load', OBSERVES),
  atomicCounterIncrement: onCounter('increment'), atomicCounterDecrement: onCounter('decrement'),
  atomicCounterAdd: onCounter('add'), atomicCounterSubtract: onCounter('subtract'),
  atomicCounterMin: onCounter('min'), atomicCounterMax: onCounter('max'),
  atomicCounterAnd: onCounter('and'), atomicCounterOr: onCounter('or'), atomicCounterXor: onCounter('xor'),
  atomicCounterExchange: onCounter('exchange'), atomicCounterCompSwap: onCounter('compare-swap'),
  barrier: BARRIER, memoryBarrier: BARRIER, memoryBarrierAtomicCounter: BARRIER, memoryBarrierBuffer: BARRIER,
  memoryBarrierShared: BARRIER, memoryBarrierImage: BARRIER, groupMemoryBarrier: BARRIER,
  anyInvocation: VOTE, allInvocations: VOTE, allInvocationsEqual: VOTE, helperInvocationEXT: OBSERVES,
  EmitVertex: EMITS, EndPrimitive: ACTS, EmitStreamVertex: EMITS, EndStreamPrimitive: ACTS,
  ftransform: MATH,
};

const PLACE = withTraits(PURE, { form: 'place' });
const CONSTRUCT = withTraits(WRITE, { form: 'construct' });

/** Each is described beside its node in `nir.ts`. */
const STRUCTURE = {
  const: PURE,
  variable: PLACE,
  param: PURE,
  phi: PURE,
  field: taking(1, PLACE),
  element: taking(2, PLACE),
  load: taking(1, READ),
  store: taking(2, WRITE),
  arrayLength: taking(1),
  construct: PURE,
  extract: taking(1),
  swizzle: taking(1),
  convert: taking(1),
  reinterpret: taking(1),
  select: taking(3),
  combine: PURE,
  texture: withTraits(PURE, { convergent: true }),
  call: WRITE,
  intrinsic: WRITE,
  target: WRITE,
  demote: WRITE,
  ignoreIntersectionEXT: withTraits(WRITE, { terminates: true }),
  terminateRayEXT: withTraits(WRITE, { terminates: true }),
  if: taking(1, CONSTRUCT),
  loop: CONSTRUCT,
  switch: taking(1, CONSTRUCT),
  yield: JUMP,
  while: JUMP,
  repeat: JUMP,
  break: JUMP,
  continue: JUMP,
  return: JUMP,
  discard: JUMP,
  unreachable: JUMP,
};

export type OperatorOpcode = keyof typeof OPERATORS;
export type BuiltinOpcode = keyof typeof BUILTINS;
export type Opcode = OperatorOpcode | BuiltinOpcode | keyof typeof STRUCTURE;

export const OPCODES: Readonly<Record<Opcode, OpcodeInfo>> = { ...OPERATORS, ...BUILTINS, ...STRUCTURE };

export function isOpcode(name: string): name is Opcode {
  return Object.hasOwn(OPCODES, name);
}

export function isBuiltinOpcode(name: string): name is BuiltinOpcode {
  return Object.hasOwn(BUILTINS, name);
}
