import { times } from '@tepui/base';
import { isNumeric, type NumericType, numericType, sameType, type Type } from '@tepui/glsl-ir';
import type { Builder } from '../ir/builder';
import { createConst } from '../ir/create';
import type { Value } from '../ir/nir';

function run(b: Builder, vector: Value, start: number, count: number): Value {
  if (count === vector.type.components) return vector;
  return b.swizzle(
    vector,
    times(count, (i) => start + i),
  );
}

/** Deals the arguments' components out, in order, into the columns of `type`. A vector is one column. */
function fillColumns(b: Builder, type: NumericType, args: readonly Value[]): Value[] {
  const columns: Value[] = [];
  let parts: Value[] = [];
  let room = type.rows;
  for (const arg of args) {
    const count = arg.type.kind === 'matrix' ? arg.type.columns : 1;
    for (let i = 0; i < count && columns.length < type.columns; i++) {
      const source = arg.type.kind === 'matrix' ? b.extract(arg, i) : arg;
      for (let used = 0; used < source.type.components && columns.length < type.columns; ) {
        const taken = Math.min(room, source.type.components - used);
        parts.push(b.convert(run(b, source, used, taken), type.scalar));
        used += taken;
        room -= taken;
        if (room > 0) continue;
        columns.push(b.construct(numericType(type.scalar, type.rows), parts));
        parts = [];
        room = type.rows;
      }
    }
  }
  return columns;
}

/** Columns that start with `lead(column)`, if there is one, and go on as a diagonal matrix does. */
function padColumns(
  b: Builder,
  type: NumericType,
  diagonal: Value,
  lead: (column: number) => Value | undefined,
): Value[] {
  const zero = createConst(numericType(type.scalar), [0]);
  return times(type.columns, (column) => {
    const start = lead(column);
    const parts = start ? [start] : [];
    for (let row = start?.type.components ?? 0; row < type.rows; row++) parts.push(row === column ? diagonal : zero);
    return b.construct(numericType(type.scalar, type.rows), parts);
  });
}

/** Turns GLSL's loose constructors into NIR's exact ones (GLSL 4.60, 5.4). */
export function translateConstructor(b: Builder, type: Type, args: Value[]): Value {
  if (type.kind === 'acceleration-structure') return args[0];
  if (type.kind === 'reference' || (isNumeric(type) && args[0].type.kind === 'reference'))
    return args[0].type === type ? args[0] : b.typed('reinterpret', type, args);
  if (type.kind === 'cooperative-matrix') {
    if (args[0].type.kind === 'scalar') return b.typed('construct', type, [b.convert(args[0], type.component.scalar)]);
    return sameType(args[0].type, type) ? args[0] : b.typed('convert', type, args);
  }
  if (!isNumeric(type)) return b.typed(args[0].type.hasOpaque ? 'combine' : 'construct', type, args);
  const [first] = args;
  const source = first.type;
  if (args.length === 1 && isNumeric(source)) {
    if (source.rows === type.rows && source.columns === type.columns) return b.convert(first, type.scalar);
    if (source.kind === 'scalar') {
      const scalar = b.convert(first, type.scalar);
      return b.construct(type, type.kind === 'matrix' ? padColumns(b, type, scalar, () => undefined) : [scalar]);
    }
    if (source.kind === 'matrix' && type.kind === 'matrix') {
      const rows = Math.min(source.rows, type.rows);
      const kept = (column: number): Value | undefined =>
        column < source.columns ? b.convert(run(b, b.extract(first, column), 0, rows), type.scalar) : undefined;
      return b.construct(type, padColumns(b, type, createConst(numericType(type.scalar), [1]), kept));
    }
  }
  return b.construct(type, fillColumns(b, type, args));
}
