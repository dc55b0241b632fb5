export interface Shape {
  readonly scalar: 'float' | 'sint' | 'uint' | 'bool';
  readonly rows: number;
  readonly columns: number;
}

/** Reads a scalar, vector or matrix type as `layout` spells it, ignoring any array dimensions. */
export function shapeOf(type: string): Shape {
  const [, first = 1, second = first] = /(\d)(?:x(\d))?/.exec(type.replace(/\[.*/, '')) ?? [];
  const scalar = type[0] === 'i' ? 'sint' : type[0] === 'u' ? 'uint' : type[0] === 'b' ? 'bool' : 'float';
  return { scalar, rows: Number(second), columns: type[0] === 'm' ? Number(first) : 1 };
}
