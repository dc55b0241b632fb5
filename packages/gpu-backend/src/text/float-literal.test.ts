import { expect, test } from 'vitest';
import { floatLiteral } from './float-literal';

test.each([
  [1, '1.0'],
  [-0, '-0.0'],
  [0.1, '0.1'],
  [Math.PI, '3.1415927'],
  [1e-7, '1e-7'],
  [1e20, '1e20'],
  [16777216, '16777216.0'],
  [3.4028234663852886e38, '3.4028234e38'],
])('%d is spelt %s', (value, text) => expect(floatLiteral(Math.fround(value))).toBe(text));

test('literals round-trip across the whole range', () => {
  const bits = new Uint32Array(1);
  const float = new Float32Array(bits.buffer);
  for (let pattern = 1; pattern < 0x7f800000; pattern += 400_009) {
    bits[0] = pattern;
    expect(Math.fround(Number(floatLiteral(float[0])))).toBe(float[0]);
  }
});
