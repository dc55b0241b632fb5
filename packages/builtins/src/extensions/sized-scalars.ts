/** The functions that GL_EXT_shader_explicit_arithmetic_types adds, with those of the ARB and AMD extensions before it. */

import { times } from '@tepui/base';
import {
  arithmeticOf,
  type Expression,
  type IrBuilder,
  type NumericType,
  numericType,
  numericTypeOf,
  SCALARS,
  type ScalarKind,
  scalarOf,
  scalarsOf,
  type Type,
  UINT,
  VEC2,
  widenedScalar,
} from '@tepui/glsl-ir';
import { type Availability, all, always, any } from '@tepui/glsl-parser';
import { EXPLICIT_TYPES, INT16_ARITHMETIC } from '@tepui/glsl-parser/conditions';
import { fromParts } from '../functions/componentwise';
import { type Body, type Family, gen, genSized, like, out, type Pattern, type Row, T, type Table } from '../row';

const widthOf = ({ scalar }: NumericType): number => SCALARS[scalar].width;

/** The bits of a scalar, as an unsigned integer of its width. */
function bitsOf(b: IrBuilder, value: Expression): Expression {
  const { kind, width } = SCALARS[numericTypeOf(value).scalar];
  const unsigned = scalarOf('uint', width);
  if (kind !== 'float') return b.convert(unsigned, value);
  if (width === 64) return b.call('packUint2x32', b.call('unpackDouble2x32', value));
  return b.convert(unsigned, b.call('packHalf2x16', b.construct(VEC2, value, b.constant(value.type, 0))));
}

/** The scalar that has the low bits of an unsigned integer. */
function fromBits(b: IrBuilder, scalar: ScalarKind, bits: Expression): Expression {
  const { kind, width } = SCALARS[scalar];
  if (kind !== 'float') return b.convert(scalar, bits);
  if (width === 64) return b.call('packDouble2x32', b.call('unpackUint2x32', bits));
  return b.convert(scalar, b.at(b.call('unpackHalf2x16', b.convert('uint', bits)), 0));
}

/** The first component has the lowest bits. */
function reinterpret(b: IrBuilder, value: Expression, to: NumericType): Expression {
  const from = numericTypeOf(value);
  if (from.rows === to.rows) return fromParts(b, to, (i) => fromBits(b, to.scalar, bitsOf(b, b.at(value, i))));
  if (to.rows > 1) {
    const bits = b.let('bits', bitsOf(b, value));
    return fromParts(b, to, (i) => fromBits(b, to.scalar, b.binary('>>', bits, i * widthOf(to))));
  }
  const whole = scalarOf('uint', SCALARS[to.scalar].width);
  const fields = times(from.rows, (i) =>
    b.binary('<<', b.convert(whole, bitsOf(b, b.at(value, i))), i * widthOf(from)),
  );
  return fromBits(b, to.scalar, b.binary('|', ...fields));
}

/** Each target has these as one instruction, and the body is for constants. */
function bitCast(from: NumericType, to: NumericType, availability: Availability): Row {
  return {
    returns: to,
    parameters: [from],
    families: [{ types: [from], availability }],
    operation: 'bitCast',
    intrinsic: { effect: 'none' },
    foldable: true,
    precision: 'highp',
    body: (b, value) => reinterpret(b, value, to),
  };
}

/** Any part of the EXT extension has all its functions, and an older extension those of its own types. */
function availableFor(a: ScalarKind, b: ScalarKind): Availability {
  return any(all(arithmeticOf(a), arithmeticOf(b)), EXPLICIT_TYPES);
}

/** A function, its inverse, and the scalars that the first takes and gives. */
type Pair = readonly [forth: string, back: string, from: ScalarKind, to: ScalarKind];

const BY_COMPONENT: readonly Pair[] = [
  ['doubleBitsToInt64', 'int64BitsToDouble', 'double', 'int64_t'],
  ['doubleBitsToUint64', 'uint64BitsToDouble', 'double', 'uint64_t'],
  ['float16BitsToInt16', 'int16BitsToFloat16', 'float16_t', 'int16_t'],
  ['float16BitsToUint16', 'uint16BitsToFloat16', 'float16_t', 'uint16_t'],
  ['halfBitsToInt16', 'int16BitsToHalf', 'float16_t', 'int16_t'],
  ['halfBitsToUint16', 'uint16BitsToHalf', 'float16_t', 'uint16_t'],
];

const PACKED: readonly Pair[] = [
  ['packInt2x32', 'unpackInt2x32', 'int', 'int64_t'],
  ['packUint2x32', 'unpackUint2x32', 'uint', 'uint64_t'],
  ['packInt2x16', 'unpackInt2x16', 'int16_t', 'int'],
  ['packUint2x16', 'unpackUint2x16', 'uint16_t', 'uint'],
  ['packInt4x16', 'unpackInt4x16', 'int16_t', 'int64_t'],
  ['packUint4x16', 'unpackUint4x16', 'uint16_t', 'uint64_t'],
  ['packFloat2x16', 'unpackFloat2x16', 'float16_t', 'uint'],
];

/** For `pack32`, `unpack8` and their like: the widths of the parts, and of the whole. */
const PACKED_WIDTHS = [
  [8, 16],
  [8, 32],
  [16, 32],
  [16, 64],
  [32, 64],
] as const;

function partsOf(whole: ScalarKind, part: ScalarKind): NumericType {
  return numericType(part, SCALARS[whole].width / SCALARS[part].width);
}

/** Each is deferred, so that no sized type is made for a shader that has none. */
function defineBitCasts({ defer }: Table): void {
  const eachSize = (from: ScalarKind, to: ScalarKind) => (): Row[] =>
    times(4, (i) => bitCast(numericType(from, i + 1), numericType(to, i + 1), availableFor(from, to)));
  for (const [forth, back, from, to] of BY_COMPONENT) {
    defer(forth, eachSize(from, to));
    defer(back, eachSize(to, from));
  }
  for (const [pack, unpack, part, whole] of PACKED) {
    defer(pack, () => [bitCast(partsOf(whole, part), numericType(whole), availableFor(part, whole))]);
    defer(unpack, () => [bitCast(numericType(whole), partsOf(whole, part), availableFor(part, whole))]);
  }
  for (const [partWidth, width] of PACKED_WIDTHS) {
    const ofEachSign = (row: (parts: NumericType, whole: NumericType) => Row) => (): Row[] =>
      (['sint', 'uint'] as const).map((kind) => {
        const whole = scalarOf(kind, width);
        return row(partsOf(whole, scalarOf(kind, partWidth)), numericType(whole));
      });
    defer(
      `pack${width}`,
      ofEachSign((parts, whole) => bitCast(parts, whole, EXPLICIT_TYPES)),
    );
    defer(
      `unpack${partWidth}`,
      ofEachSign((parts, whole) => bitCast(whole, parts, EXPLICIT_TYPES)),
    );
  }
}

/** An integer's bits as words, the low one first. A narrow one is extended with zeros. */
function wordsOf(b: IrBuilder, x: Expression): Expression[] {
  const { width } = SCALARS[numericTypeOf(x).scalar];
  const bits = b.convert(scalarOf('uint', width), x);
  const parts = width > 32 ? [bits, b.binary('>>', bits, 32)] : [bits];
  return parts.map((part, i) => b.let(i === 0 ? 'low' : 'high', b.convert('uint', part)));
}

/** The position of a bit in two words: `first`, unless that is negative as it was not found. */
function eitherPosition(b: IrBuilder, first: Expression, second: Expression): Expression {
  const found = b.let('found', first);
  return b.add(found, b.binary('&', b.binary('>>', found, 31), b.add(second, 1)));
}

/** A position in the high word. Since -1 has this bit already, "not found" stays so. */
const inHighWord = (b: IrBuilder, position: Expression): Expression => b.binary('|', position, 32);

/** Each gives ints. */
const COUNTS: Readonly<Record<string, (b: IrBuilder, x: Expression) => Expression>> = {
  bitCount: (b, x) => b.add(...wordsOf(b, x).map((word) => b.call('bitCount', word))),
  findLSB(b, x) {
    const [low, high] = wordsOf(b, x).map((word) => b.call('findLSB', word));
    return high ? eitherPosition(b, low, inHighWord(b, high)) : low;
  },
  findMSB(b, x) {
    const { kind, width } = SCALARS[numericTypeOf(x).scalar];
    // In a negative number it is the highest 0 that counts.
    const positive = kind === 'sint' ? b.binary('^', x, b.binary('>>', x, width - 1)) : x;
    const [low, high] = wordsOf(b, positive).map((word) => b.call('findMSB', word));
    return high ? eitherPosition(b, inHighWord(b, high), low) : low;
  },
};

const bitfieldReverse: Body = (b, x) => {
  const { scalar } = numericTypeOf(x);
  const [low, high] = wordsOf(b, x).map((word) => b.call('bitfieldReverse', word));
  if (!high) return b.convert(scalar, b.binary('>>', low, b.constant(UINT, 32 - SCALARS[scalar].width)));
  return b.binary('|', b.binary('<<', b.convert(scalar, low), 32), b.convert(scalar, high));
};

function signedScalarOf(type: Type): ScalarKind {
  return scalarOf('sint', SCALARS[numericTypeOf({ type }).scalar].width);
}

const signedLike: Pattern = (generic) => numericType(signedScalarOf(generic), generic.components);

/** As glslang has them: not for 64 bits, and with an offset and a count as narrow as the value. */
function defineBitFields({ define }: Table): void {
  const sized = (): Family[] =>
    scalarsOf('sint', 'uint')
      .filter((scalar) => widenedScalar(scalar) !== scalar)
      .map((scalar) => gen(scalar, arithmeticOf(scalar)));
  const count: Pattern = (generic) => numericType(signedScalarOf(generic));
  for (const [name, values] of [
    ['bitfieldExtract', [T]],
    ['bitfieldInsert', [T, T]],
  ] as const) {
    define(name, T, [...values, count, count], [{ types: [], availability: always, sized }], {
      operation: `${name}Sized`,
      body(b, ...args) {
        const words = args.map((arg) => b.convert(widenedScalar(numericTypeOf(arg).scalar), arg));
        return b.construct(args[0].type, b.call(name, ...words));
      },
    });
  }
}

/** Vulkan's instructions for these take only 32 bits, so each is its body and not the opcode of its name. */
function defineByWords({ define }: Table): void {
  const integers = genSized(['sint', 'uint']);
  for (const [name, count] of Object.entries(COUNTS)) {
    define(name, signedLike, [T], integers, {
      operation: `${name}Sized`,
      body: (b, x) => b.convert(signedScalarOf(x.type), count(b, x)),
    });
  }
  define('bitfieldReverse', T, [T], integers, { operation: 'bitfieldReverseSized', body: bitfieldReverse });
  define('frexp', T, [T, out('exponent', like('int16_t'))], genSized(['float'], INT16_ARITHMETIC), {
    operation: 'frexpSized',
    body(b, x, exponent) {
      const word = b.let('word', b.constant(numericType('int', x.type.components), 0));
      const fraction = b.let('fraction', b.call('frexp', x, word));
      b.assign(exponent, b.convert('int16_t', word));
      return fraction;
    },
  });
}

export function defineSizedScalars(table: Table): void {
  defineBitCasts(table);
  defineByWords(table);
  defineBitFields(table);
}
