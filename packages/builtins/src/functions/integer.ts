import { type Expression, INT, type IrBuilder, numericType, numericTypeOf, UINT, VOID } from '@tepui/glsl-ir';
import { BIT_FUNCTIONS } from '@tepui/glsl-parser/conditions';
import { type Body, gen, genInteger, like, out, T, type Table } from '../row';
import { compare } from './componentwise';

/** Each selects every other group of 1, 2, 4, 8 and 16 bits. */
const ALTERNATING_MASKS = [0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff];

/** Combines neighbouring groups of bits, in groups that double in width until they span the word. */
function combineGroups(
  b: IrBuilder,
  x: Expression,
  combine: (low: Expression, high: Expression, width: number) => Expression,
): Expression {
  const bits = b.let('bits', b.convert('uint', x));
  for (const [i, mask] of ALTERNATING_MASKS.entries()) {
    b.assign(bits, combine(b.binary('&', bits, mask), b.binary('&', b.binary('>>', bits, 1 << i), mask), 1 << i));
  }
  return bits;
}

/** The upper 32 bits of an unsigned product, from the products of 16-bit halves. */
function highProduct(b: IrBuilder, x: Expression, y: Expression): Expression {
  const low = (value: Expression): Expression => b.binary('&', value, 0xffff);
  const high = (value: Expression): Expression => b.binary('>>', value, 16);
  const first = b.let('first', b.add(b.mul(high(x), low(y)), high(b.mul(low(x), low(y)))));
  const second = b.add(b.mul(low(x), high(y)), low(first));
  return b.add(b.mul(high(x), high(y)), high(first), high(second));
}

const uaddCarry: Body = (b, x, y, carry) => {
  const sum = b.let('sum', b.add(x, y));
  b.assign(carry, b.convert('uint', compare(b, '<', sum, x)));
  return sum;
};

const usubBorrow: Body = (b, x, y, borrow) => {
  b.assign(borrow, b.convert('uint', compare(b, '<', x, y)));
  return b.sub(x, y);
};

const umulExtended: Body = (b, x, y, msb, lsb) => {
  b.assign(msb, highProduct(b, x, y));
  return b.assign(lsb, b.mul(x, y));
};

const imulExtended: Body = (b, x, y, msb, lsb) => {
  const unsigned = b.convert('int', highProduct(b, b.convert('uint', x), b.convert('uint', y)));
  // Read as unsigned, a negative factor is 2^32 too large, which adds the other factor to the upper word.
  b.assign(msb, b.sub(unsigned, b.binary('&', b.binary('>>', x, 31), y), b.binary('&', b.binary('>>', y, 31), x)));
  return b.assign(lsb, b.mul(x, y));
};

const bitfieldExtract: Body = (b, value, offset, bits) => {
  const field = b.binary('>>', b.binary('<<', value, b.sub(32, offset, bits)), b.sub(32, bits));
  return b.conditional(b.binary('==', bits, 0), 0, field);
};

const bitfieldInsert: Body = (b, base, insert, offset, bits) => {
  const ones = b.binary('<<', b.binary('>>', b.constant(UINT, -1), b.sub(32, bits)), offset);
  const mask = b.let('mask', b.construct(numericType(numericTypeOf(base).scalar), ones));
  const merged = b.binary(
    '|',
    b.binary('&', base, b.unary('~', mask)),
    b.binary('&', b.binary('<<', insert, offset), mask),
  );
  return b.conditional(b.binary('==', bits, 0), base, merged);
};

const bitfieldReverse: Body = (b, x) =>
  b.construct(
    x.type,
    combineGroups(b, x, (low, high, width) => b.binary('|', b.binary('<<', low, width), high)),
  );

const bitCount: Body = (b, x) =>
  b.convert(
    'int',
    combineGroups(b, x, (low, high) => b.add(low, high)),
  );

const findMSB: Body = (b, x) => {
  // In a negative number it is the highest 0 that counts.
  const positive = numericTypeOf(x).scalar === 'int' ? b.binary('^', x, b.binary('>>', x, 31)) : x;
  const filled = b.let('filled', positive);
  for (let shift = 1; shift < 32; shift *= 2) b.assign(filled, b.binary('|', filled, b.binary('>>', filled, shift)));
  return b.sub(b.call('bitCount', filled), 1);
};

const findLSB: Body = (b, x) => b.call('findMSB', b.convert('uint', b.binary('&', x, b.sub(0, x))));

/** GLSL 4.60 §8.8, with the precisions of GLSL ES 3.20 §8.8. */
export function defineInteger({ define }: Table): void {
  const integers = genInteger(BIT_FUNCTIONS);
  const unsigned = [gen('uint', BIT_FUNCTIONS)];
  define('uaddCarry', T, [T, T, out('carry', T)], unsigned, { precision: 'highp', body: uaddCarry });
  define('usubBorrow', T, [T, T, out('borrow', T)], unsigned, { precision: 'highp', body: usubBorrow });
  const wideProduct = [T, T, out('msb', T), out('lsb', T)];
  define('umulExtended', VOID, wideProduct, unsigned, umulExtended);
  define('imulExtended', VOID, wideProduct, [gen('int', BIT_FUNCTIONS)], imulExtended);
  define('bitfieldExtract', T, [T, INT, INT], integers, { precision: 'first', body: bitfieldExtract });
  define('bitfieldInsert', T, [T, T, INT, INT], integers, bitfieldInsert);
  define('bitfieldReverse', T, [T], integers, { precision: 'highp', body: bitfieldReverse });
  for (const [name, body] of Object.entries({ bitCount, findLSB, findMSB })) {
    define(name, like('int'), [T], integers, { precision: 'lowp', body });
  }
}
