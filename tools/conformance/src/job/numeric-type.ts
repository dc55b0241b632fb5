export type Scalar = 'float' | 'double' | 'int' | 'uint' | 'bool';

export interface NumericShape {
  readonly scalar: Scalar;
  readonly rows: number;
  readonly columns: number;
}

const SCALARS: Record<string, Scalar> = { d: 'double', i: 'int', u: 'uint', b: 'bool' };

/** Reads a name such as `ivec3` or `mat2x4`. An atomic counter is stored as a `uint`. */
export function numericShape(type: string): NumericShape {
  const scalar = type === 'atomic_uint' ? 'uint' : (SCALARS[type[0]] ?? 'float');
  const [, kind, first = '1', second = first] = /(vec|mat)(\d)(?:x(\d))?/.exec(type) ?? [];
  return { scalar, rows: Number(second), columns: kind === 'mat' ? Number(first) : 1 };
}

export function scalarSize(scalar: Scalar): number {
  return scalar === 'double' ? 8 : 4;
}

export function writeScalar(view: DataView, offset: number, scalar: Scalar, value: number): void {
  if (scalar === 'float') view.setFloat32(offset, value, true);
  else if (scalar === 'double') view.setFloat64(offset, value, true);
  else view.setUint32(offset, scalar === 'bool' ? Number(value !== 0) : value, true);
}

export function readScalar(view: DataView, offset: number, scalar: Scalar): number {
  if (scalar === 'float') return view.getFloat32(offset, true);
  if (scalar === 'double') return view.getFloat64(offset, true);
  return scalar === 'int' ? view.getInt32(offset, true) : view.getUint32(offset, true);
}
