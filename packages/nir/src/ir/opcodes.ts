/** The one table of what NIR's operations are. The builder, folder, validator, printer and passes all read it. */

export interface OpcodeInfo {
  /**
   * `none`: a function of its operands alone. `read`: depends on memory, and can be dropped if unused.
   * `write`: must run, in order. `jump`: ends a block.
   */
  readonly effect: 'none' | 'read' | 'write' | 'jump';
  /** Looks at neighbouring invocations, so it must not move into or out of divergent control flow. */
  readonly convergent: boolean;
  readonly commutative: boolean;
  /** How many operands it takes, or -1 where its type, its data or a built-in's signature decides. */
  readonly arity: number;
  /** How the result's type follows from the operands'. */
  readonly typing: 'widest' | 'first' | 'comparison' | 'bool' | 'product' | 'builtin' | 'given';
  /** The GLSL operator that computes it, on scalars at least, or empty. */
  readonly operator: string;
}

const PURE: OpcodeInfo = {
  effect: 'none',
  convergent: false,
  commutative: false,
  arity: -1,
  typing: 'given',
  operator: '',
};
const READ: OpcodeInfo = { ...PURE, effect: 'read' };
const WRITE: OpcodeInfo = { ...PURE, effect: 'write' };
const JUMP: OpcodeInfo = { ...PURE, effect: 'jump' };

const operator = (symbol: string, typing: OpcodeInfo['typing'], commutative = false): OpcodeInfo => ({
  ...PURE,
  typing,
  commutative,
  arity: 2,
  operator: symbol,
});

const unary = (symbol: string): OpcodeInfo => ({ ...operator(symbol, 'first'), arity: 1 });
const taking = (arity: number, info = PURE): OpcodeInfo => ({ ...info, arity });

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

const MATH: OpcodeInfo = { ...PURE, typing: 'builtin' };
const SYMMETRIC: OpcodeInfo = { ...MATH, commutative: true };
const CONVERGENT: OpcodeInfo = { ...MATH, convergent: true };
const OBSERVES: OpcodeInfo = { ...MATH, effect: 'read' };
const ACTS: OpcodeInfo = { ...MATH, effect: 'write' };
const VOTE: OpcodeInfo = { ...OBSERVES, convergent: true };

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
  dFdx: CONVERGENT, dFdy: CONVERGENT, fwidth: CONVERGENT,
  dFdxFine: CONVERGENT, dFdyFine: CONVERGENT, fwidthFine: CONVERGENT,
  dFdxCoarse: CONVERGENT, dFdyCoarse: CONVERGENT, fwidthCoarse: CONVERGENT,
  interpolateAtCentroid: CONVERGENT, interpolateAtSample: CONVERGENT, interpolateAtOffset: CONVERGENT,
  imageSize: MATH, imageSamples: MATH, imageLoad: OBSERVES, imageStore: ACTS, subpassLoad: OBSERVES,
  imageAtomicAdd: ACTS, imageAtomicMin: ACTS, imageAtomicMax: ACTS, imageAtomicAnd: ACTS, imageAtomicOr: ACTS,
  imageAtomicXor: ACTS, imageAtomicExchange: ACTS, imageAtomicCompSwap: ACTS,
  atomicAdd: ACTS, atomicMin: ACTS, atomicMax: ACTS, atomicAnd: ACTS, atomicOr: ACTS, atomicXor: ACTS,
  atomicExchange: ACTS, atomicCompSwap: ACTS,
  atomicCounter: OBSERVES, atomicCounterIncrement: ACTS, atomicCounterDecrement: ACTS, atomicCounterAdd: ACTS,
  atomicCounterSubtract: ACTS, atomicCounterMin: ACTS, atomicCounterMax: ACTS, atomicCounterAnd: ACTS,
  atomicCounterOr: ACTS, atomicCounterXor: ACTS, atomicCounterExchange: ACTS, atomicCounterCompSwap: ACTS,
  barrier: ACTS, memoryBarrier: ACTS, memoryBarrierAtomicCounter: ACTS, memoryBarrierBuffer: ACTS,
  memoryBarrierShared: ACTS, memoryBarrierImage: ACTS, groupMemoryBarrier: ACTS,
  anyInvocation: VOTE, allInvocations: VOTE, allInvocationsEqual: VOTE, helperInvocationEXT: OBSERVES,
  EmitVertex: ACTS, EndPrimitive: ACTS, EmitStreamVertex: ACTS, EndStreamPrimitive: ACTS,
  ftransform: MATH,
};

/** Each is described beside its node in `nir.ts`. */
const STRUCTURE = {
  const: PURE,
  variable: PURE,
  param: PURE,
  phi: PURE,
  field: taking(1),
  element: taking(2),
  load: taking(1, READ),
  store: taking(2, WRITE),
  arrayLength: taking(1),
  construct: PURE,
  extract: taking(1),
  swizzle: taking(1),
  convert: taking(1),
  select: taking(3),
  combine: taking(2),
  texture: { ...PURE, convergent: true },
  call: WRITE,
  target: WRITE,
  demote: WRITE,
  if: taking(1, WRITE),
  loop: WRITE,
  switch: taking(1, WRITE),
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
