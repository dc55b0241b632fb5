/** The scalars of a numeric type, from its name in the reflection. */
export interface Shape {
  scalar: 'float' | 'int' | 'uint' | 'bool';
  rows: number;
  columns: number;
}

/** Gives nothing for a sampler. */
export function shapeOf(type: string): Shape | undefined {
  const matrix = /^mat(\d)(?:x(\d))?$/.exec(type);
  if (matrix) return { scalar: 'float', columns: Number(matrix[1]), rows: Number(matrix[2] ?? matrix[1]) };
  const vector = /^(?:[biu]?vec(\d)|float|u?int|bool)$/.exec(type);
  if (!vector) return undefined;
  const scalar = type[0] === 'b' ? 'bool' : type[0] === 'i' ? 'int' : type[0] === 'u' ? 'uint' : 'float';
  return { scalar, rows: Number(vector[1] ?? 1), columns: 1 };
}
