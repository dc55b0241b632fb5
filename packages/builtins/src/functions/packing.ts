import { times } from '@tepui/base';
import { DOUBLE, type Expression, INT, type IrBuilder, numericType, UINT, UVEC2, VEC2 } from '@tepui/glsl-ir';
import { since } from '@tepui/glsl-parser';
import { DOUBLES } from '../predicates';
import { type Body, type Table, when } from '../row';
import { compare } from './componentwise';
import { INFINITY_BITS, magnitudeBits, powerOfTwo } from './float-bits';

/** Joins the low bits of each component into a `uint`, the first component lowest. */
function joinFields(b: IrBuilder, value: Expression): Expression {
  const count = value.type.components;
  const width = 32 / count;
  const fields = b.let('fields', b.binary('&', b.convert('uint', value), 2 ** width - 1));
  const shifted = times(count, (i) => (i === 0 ? b.at(fields, 0) : b.binary('<<', b.at(fields, i), i * width)));
  return b.binary('|', ...shifted);
}

/** Each field is moved to the top and back down, which extends the sign of a signed one. */
function splitFields(b: IrBuilder, packed: Expression, count: number, signed: boolean): Expression {
  const width = 32 / count;
  const type = numericType(signed ? 'int' : 'uint', count);
  const shifts = b.constant(type, ...times(count, (i) => 32 - (i + 1) * width));
  return b.binary(
    '>>',
    b.binary('<<', b.construct(type, signed ? b.construct(INT, packed) : packed), shifts),
    32 - width,
  );
}

const packHalf: Body = (b, v) => {
  const magnitude = b.let('magnitude', magnitudeBits(b, v));
  // 65536 comes out as a half's infinity.
  const bounded = b.let('bounded', b.call('min', magnitude, 0x47800000));
  const exponent = b.let('exponent', b.call('max', b.sub(b.binary('>>', bounded, 23), 127), -14));
  const significand = b.call('roundEven', b.mul(b.call('intBitsToFloat', bounded), powerOfTwo(b, b.sub(10, exponent))));
  // The significand's leading 1, which a subnormal lacks, carries into the exponent.
  const unsigned = b.add(b.binary('<<', b.add(exponent, 14), 10), b.convert('int', significand));
  const nan = b.binary('<<', b.convert('int', compare(b, '>', magnitude, INFINITY_BITS)), 9);
  const sign = b.binary('&', b.binary('>>', b.call('floatBitsToInt', v), 16), 0x8000);
  return joinFields(b, b.binary('|', unsigned, nan, sign));
};

const unpackHalf: Body = (b, packed) => {
  const halves = b.let('halves', splitFields(b, packed, 2, false));
  const magnitude = b.let('magnitude', b.binary('&', halves, 0x7fff));
  // The exponent's bias grows by 112, and the exponent of infinity by twice that.
  const rebias = b.mul(b.add(b.convert('uint', compare(b, '>', magnitude, 0x7bff)), 1), 112 << 23);
  const normal = b.call('uintBitsToFloat', b.add(b.binary('<<', magnitude, 13), rebias));
  const subnormal = b.mul(b.convert('float', magnitude), 2 ** -24);
  const unsigned = b.call('floatBitsToUint', b.call('mix', normal, subnormal, compare(b, '<', magnitude, 0x400)));
  return b.call('uintBitsToFloat', b.binary('|', unsigned, b.binary('<<', b.binary('&', halves, 0x8000), 16)));
};

/** GLSL 4.60 §8.4. */
export function definePacking({ define }: Table): void {
  const extension = 'GL_ARB_shading_language_packing';
  const from420 = when(since(420, 300, extension));
  for (const count of [2, 4]) {
    for (const signed of [false, true]) {
      const width = 32 / count;
      const name = `${signed ? 'S' : 'U'}norm${count}x${width}`;
      const scale = 2 ** (signed ? width - 1 : width) - 1;
      const vector = numericType('float', count);
      const available =
        signed && count === 2 ? from420 : when(since(400, count === 2 ? 300 : 310, extension, 'GL_ARB_gpu_shader5'));
      define(`pack${name}`, UINT, [vector], available, {
        precision: 'highp',
        body: (b, v) =>
          joinFields(b, b.convert('int', b.call('round', b.mul(b.call('clamp', v, signed ? -1 : 0, 1), scale)))),
      });
      define(`unpack${name}`, vector, [UINT], available, {
        precision: count === 2 ? 'highp' : 'mediump',
        body: (b, packed) => {
          const scaled = b.div(b.convert('float', splitFields(b, packed, count, signed)), scale);
          return signed ? b.call('max', scaled, -1) : scaled;
        },
      });
    }
  }
  define('packHalf2x16', UINT, [VEC2], from420, { precision: 'highp', body: packHalf });
  define('unpackHalf2x16', VEC2, [UINT], from420, { precision: 'mediump', body: unpackHalf });
  define('packDouble2x32', DOUBLE, [UVEC2], when(DOUBLES));
  define('unpackDouble2x32', UVEC2, [DOUBLE], when(DOUBLES));
}
