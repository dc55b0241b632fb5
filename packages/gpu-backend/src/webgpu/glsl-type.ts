export interface Shape {
  readonly scalar: 'float' | 'sint' | 'uint' | 'bool';
  /** Of each scalar, in bits. */
  readonly width: number;
  readonly rows: number;
  readonly columns: number;
}

/** Reads a scalar, vector or matrix type as `layout` spells it, ignoring any array dimensions. */
export function shapeOf(type: string): Shape {
  const [, bits = type[0] === 'd' ? 64 : 32] = /^[a-z]+(8|16|64)/.exec(type) ?? [];
  const [, form, first = 1, second = first] = /(vec|mat)(\d)(?:x(\d))?/.exec(type) ?? [];
  const scalar = type[0] === 'i' ? 'sint' : type[0] === 'u' ? 'uint' : type[0] === 'b' ? 'bool' : 'float';
  return { scalar, width: Number(bits), rows: Number(second), columns: form === 'mat' ? Number(first) : 1 };
}
