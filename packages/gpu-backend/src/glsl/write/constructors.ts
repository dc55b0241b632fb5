import { isNumeric, type NumericType } from '@tepui/glsl-ir';
import type { Value } from '@tepui/nir';
import { isSplat } from '@tepui/nir';
import { sameTree } from '../../text/compound';
import type { Writer } from './context';
import { allowAddress } from './feature-checks';
import { componentLiteral, constructorName } from './literals';

function isLeading(value: Value): boolean {
  return value.op === 'swizzle' && value.data.every((component, i) => component === i);
}

/** The matrix whose corner these columns are, as in `mat3(m)`. */
function enclosingMatrix(columns: readonly Value[]): Value | undefined {
  let matrix: Value | undefined;
  for (const [i, part] of columns.entries()) {
    const column = isLeading(part) ? part.args[0] : part;
    if (column.op !== 'extract' || column.data !== i || column.args[0].type.kind !== 'matrix') return undefined;
    if (matrix && !sameTree(matrix, column.args[0])) return undefined;
    matrix = column.args[0];
  }
  return matrix;
}

/** The scalar that is all of the diagonal, with zero elsewhere, as in `mat3(s)`. */
function diagonalOf(columns: readonly Value[], rows: number): Value | undefined {
  const scalar = columns[0].args[0];
  const fits = (part: Value, isDiagonal: boolean): boolean =>
    isDiagonal ? sameTree(part, scalar) : part.op === 'const' && Object.is(part.data[0], 0);
  const isDiagonal = columns.every(
    ({ op, args }, column) =>
      op === 'construct' && args.length === rows && args.every((part, row) => fits(part, row === column)),
  );
  return isDiagonal ? scalar : undefined;
}

/** A constructor takes its components in any grouping and of any kind, so inner constructors can be left out. */
function addParts(cx: Writer, type: NumericType, part: Value, parts: string[]): void {
  const isNamed = part.op === 'const' && cx.names.constant(part) !== undefined;
  if (part.op === 'const' && !isNamed && (cx.minify || type.kind === 'vector'))
    for (const value of part.data) parts.push(componentLiteral(cx, type.scalar, value));
  else if (cx.minify && part.op === 'construct' && !isSplat(part))
    for (const inner of part.args) addParts(cx, type, inner, parts);
  else
    parts.push(
      cx.expression(part.op === 'convert' && (cx.minify || part.type.kind === 'vector') ? part.args[0] : part),
    );
}

export function writeConstructor(cx: Writer, { type, args, op, pos }: Value): string {
  if (op === 'reinterpret') for (const end of [type, args[0].type]) allowAddress(cx, end, pos);
  const name = constructorName(cx, type, pos);
  if (op !== 'construct' || !isNumeric(type)) return `${name}(${args.map((arg) => cx.expression(arg)).join(cx.comma)})`;
  if (type.kind === 'matrix') {
    const { version, es } = cx.target.language;
    const whole = ((es || version >= 120) && enclosingMatrix(args)) || diagonalOf(args, type.rows);
    if (whole) return `${name}(${cx.expression(whole)})`;
  }
  const parts: string[] = [];
  for (const arg of args) addParts(cx, type, arg, parts);
  return `${name}(${parts.join(cx.comma)})`;
}
