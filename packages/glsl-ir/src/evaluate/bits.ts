const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Machines differ in the bits that they give a NaN, and equal input must give equal output. */
export function floatToBits(value: number): number {
  if (Number.isNaN(value)) return 0x7fc00000;
  scratch.setFloat32(0, value);
  return scratch.getUint32(0);
}

export function bitsToFloat(bits: number): number {
  scratch.setUint32(0, bits);
  return scratch.getFloat32(0);
}

/** The low word comes first. */
export function doubleToBits(value: number): number[] {
  if (Number.isNaN(value)) return [0, 0x7ff80000];
  scratch.setFloat64(0, value);
  return [scratch.getUint32(4), scratch.getUint32(0)];
}

export function bitsToDouble(low: number, high: number): number {
  scratch.setUint32(0, high);
  scratch.setUint32(4, low);
  return scratch.getFloat64(0);
}

export function roundEven(x: number): number {
  const rounded = Math.round(x);
  return rounded - x === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** The exponent of the halves round this number. The subnormal ones share the least. */
function halfExponent(value: number): number {
  scratch.setFloat64(0, value);
  return Math.max(((scratch.getUint16(0) >> 4) & 0x7ff) - 1023, -14);
}

/** To the nearest 16-bit float, and from the middle to an even one. */
export function roundToHalf(value: number): number {
  // 65520 is halfway from the largest half to the next power of two.
  if (!(Math.abs(value) < 65520)) return value * Infinity;
  const step = 2 ** (halfExponent(value) - 10);
  return roundEven(value / step) * step;
}

/** For a value that a half holds exactly. */
export function halfToBits(value: number): number {
  if (Number.isNaN(value)) return 0x7e00;
  const magnitude = Math.min(Math.abs(value), 65536);
  const exponent = halfExponent(magnitude);
  // The significand's leading 1, which a subnormal lacks, carries into the exponent.
  return (value < 0 || Object.is(value, -0) ? 0x8000 : 0) + (exponent + 14) * 1024 + magnitude * 2 ** (10 - exponent);
}
