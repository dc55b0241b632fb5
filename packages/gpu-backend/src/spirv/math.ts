import { numericType, numericTypeOf } from '@tepui/glsl-ir';
import type { Opcode, Value } from '@tepui/nir';
import type { Module } from './module';
import { type ByKind, forKind } from './operators';
import { pointerTo } from './places';
import { Decoration, Op } from './spec';
import { typeId } from './types';
import { idOf, idsOf, widenedId } from './values';

/** Numbers in GLSL.std.450. */
// biome-ignore format: a table
const EXTENDED: Partial<Record<Opcode, ByKind>> = {
  round: [1], roundEven: [2], trunc: [3], abs: [4, 5], sign: [6, 7], floor: [8], ceil: [9], fract: [10], radians: [11],
  degrees: [12], sin: [13], cos: [14], tan: [15], asin: [16], acos: [17], atan: [18], sinh: [19], cosh: [20],
  tanh: [21], asinh: [22], acosh: [23], atanh: [24], pow: [26], exp: [27], log: [28], exp2: [29], log2: [30],
  sqrt: [31], inversesqrt: [32], determinant: [33], inverse: [34], min: [37, 39, 38], max: [40, 42, 41],
  clamp: [43, 45, 44], mix: [46], step: [48], smoothstep: [49], fma: [50], ldexp: [53], packSnorm4x8: [54],
  packUnorm4x8: [55], packSnorm2x16: [56], packUnorm2x16: [57], packHalf2x16: [58], packDouble2x32: [59],
  unpackSnorm2x16: [60], unpackUnorm2x16: [61], unpackHalf2x16: [62], unpackSnorm4x8: [63], unpackUnorm4x8: [64],
  unpackDouble2x32: [65], length: [66], distance: [67], cross: [68], normalize: [69], faceforward: [70], reflect: [71],
  refract: [72], findLSB: [73], findMSB: [74, 74, 75],
};
/** These pass over a NaN, as desktop GL's drivers do. Browsers and Vulkan GLSL promise nothing, and get the plain ones. */
const IGNORING_NAN: Partial<Record<Opcode, ByKind>> = { min: [79, 39, 38], max: [80, 42, 41], clamp: [81, 45, 44] };
const ATAN2 = 25;
const MODF_STRUCT = 36;
const FREXP_STRUCT = 52;
const INTERPOLATIONS: Partial<Record<Opcode, number>> = {
  interpolateAtCentroid: 76,
  interpolateAtSample: 77,
  interpolateAtOffset: 78,
};
/** GLSL lets these mix scalars with vectors, and SPIR-V does not. */
const WIDENS: ReadonlySet<Opcode> = new Set<Opcode>(['min', 'max', 'clamp', 'mix', 'step', 'smoothstep']);

// biome-ignore format: a table
const CORE: Partial<Record<Opcode, ByKind>> = {
  dot: [Op.Dot], outerProduct: [Op.OuterProduct], transpose: [Op.Transpose], any: [Op.Any], all: [Op.All],
  isnan: [Op.IsNan], isinf: [Op.IsInf], floatBitsToInt: [Op.Bitcast], floatBitsToUint: [Op.Bitcast],
  intBitsToFloat: [Op.Bitcast], uintBitsToFloat: [Op.Bitcast], bitfieldInsert: [Op.BitFieldInsert],
  bitfieldExtract: [Op.BitFieldSExtract, Op.BitFieldSExtract, Op.BitFieldUExtract], bitfieldReverse: [Op.BitReverse],
  bitCount: [Op.BitCount], dFdx: [Op.DPdx], dFdy: [Op.DPdy], fwidth: [Op.Fwidth], dFdxFine: [Op.DPdxFine],
  dFdyFine: [Op.DPdyFine], fwidthFine: [Op.FwidthFine], dFdxCoarse: [Op.DPdxCoarse], dFdyCoarse: [Op.DPdyCoarse],
  fwidthCoarse: [Op.FwidthCoarse],
};

const TWO_RESULTS: Partial<Record<Opcode, number>> = {
  uaddCarry: Op.IAddCarry,
  usubBorrow: Op.ISubBorrow,
  umulExtended: Op.UMulExtended,
  imulExtended: Op.SMulExtended,
  modf: Op.ExtInst,
  frexp: Op.ExtInst,
};

/** SPIR-V gives both results in a struct, where GLSL has `out` parameters. */
function writeTwoResults(m: Module, { op, type, args }: Value, opcode: number): number {
  const operand = numericTypeOf(args[0]);
  const members = [typeId(m, operand), typeId(m, op === 'frexp' ? numericType('int', operand.rows) : operand)];
  const inputs =
    opcode === Op.ExtInst
      ? [m.glslInstructions, op === 'modf' ? MODF_STRUCT : FREXP_STRUCT, idOf(m, args[0])]
      : idsOf(m, args.slice(0, 2));
  const pair = m.emit(opcode, m.declareOnce(Op.TypeStruct, 0, members), inputs);
  const [first, second] = members.map((member, i) => m.emit(Op.CompositeExtract, member, [pair, i]));
  // The multiplications have no result, and take the high half first.
  const isProduct = type.kind === 'void';
  m.code.add(Op.Store, [pointerTo(m, args[args.length - (isProduct ? 2 : 1)]), second]);
  if (isProduct) m.code.add(Op.Store, [pointerTo(m, args[3]), first]);
  return first;
}

/** For an instruction that takes only floats of 32 bits. */
function writeInFloats(m: Module, opcode: number, operand: Value): number {
  const floats = typeId(m, numericType('float', operand.type.components));
  const result = m.emit(opcode, floats, [m.emit(Op.FConvert, floats, [idOf(m, operand)])]);
  return m.emit(Op.FConvert, typeId(m, operand.type), [result]);
}

/** Gives undefined for an instruction that is not a mathematical built-in. */
export function writeMath(m: Module, instruction: Value): number | undefined {
  const { op, args } = instruction;
  const extended = (m.shader.language.api === 'gl' && IGNORING_NAN[op]) || EXTENDED[op];
  if (extended) {
    const operands = [
      m.glslInstructions,
      op === 'atan' && args.length === 2 ? ATAN2 : forKind(extended, numericTypeOf(args[0]).scalar),
    ];
    const rows = WIDENS.has(op) ? instruction.type.components : 1;
    for (const arg of args) operands.push(widenedId(m, arg, rows));
    return m.emit(Op.ExtInst, typeId(m, instruction.type), operands);
  }
  const core = CORE[op];
  if (core) {
    const { kind, scalar } = numericTypeOf(args[0]);
    const opcode = op === 'dot' && kind === 'scalar' ? Op.FMul : forKind(core, scalar);
    if (opcode >= Op.DPdxFine && opcode <= Op.FwidthCoarse) m.capabilities.add('DerivativeControl');
    if (instruction.info.derivative && scalar !== 'float') return writeInFloats(m, opcode, args[0]);
    const id = m.emit(opcode, typeId(m, instruction.type), idsOf(m, args));
    if (op === 'dot' && instruction.exact) m.decorate(id, -1, Decoration.NoContraction);
    return id;
  }
  const interpolation = INTERPOLATIONS[op];
  if (interpolation) {
    return m.emit(Op.ExtInst, typeId(m, instruction.type), [
      m.glslInstructions,
      interpolation,
      pointerTo(m, args[0]),
      ...idsOf(m, args.slice(1)),
    ]);
  }
  const opcode = TWO_RESULTS[op];
  return opcode && writeTwoResults(m, instruction, opcode);
}
