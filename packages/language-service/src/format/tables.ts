/** Matrices and arrays whose values stand in rows. Those that their author has aligned are left alone. */

import { sumOf } from '@tepui/base';
import {
  isSourceToken,
  type SourceElement,
  type SourceNode,
  type SourceToken,
  tokensOf,
} from '@tepui/glsl-parser/source-tree';

/** The spaces before each token that has a fixed place. Before the first of a row, they are beyond its indentation. */
export type Gaps = ReadonlyMap<SourceToken, number>;

interface Placed {
  readonly token: SourceToken;
  readonly column: number;
}

export function mayBeTable(owner: SourceElement | undefined, { kind }: SourceNode): boolean {
  if (kind === 'initializer') return true;
  if (kind !== 'parentheses' || !owner) return false;
  return isSourceToken(owner) ? /^(?:d|f\d\d)?mat\d/.test(owner.spelling) : owner.kind === 'brackets';
}

function columnAfter(text: string, column: number, tabWidth: number): number {
  let at = column;
  for (const char of text) at = char === '\t' ? at + tabWidth - (at % tabWidth) : at + 1;
  return at;
}

/** The tokens between the brackets, by line. None if a directive or a comment stands inside a row. */
function rowsOf(node: SourceNode, source: string, tabWidth: number): Placed[][] {
  const tokens = tokensOf(node).slice(1, -1);
  const rows: Placed[][] = [];
  const gapBefore = (i: number): string =>
    source.slice(tokens[i - 1].start + tokens[i - 1].text.length, tokens[i].start);
  if (!tokens.some((_, i) => i > 0 && /[\r\n]/.test(gapBefore(i)))) return [];
  let column = 0;
  for (const [i, token] of tokens.entries()) {
    if (token.leading.some(({ kind }) => kind === 'directive') || token.text !== token.spelling) return [];
    let gap = i === 0 ? source.slice(0, token.start) : gapBefore(i);
    if (i === 0 || /[\r\n]/.test(gap)) {
      gap = gap.slice(Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1);
      column = 0;
      rows.push([]);
    }
    if (i > 0 && /\S/.test(gap)) return [];
    column = columnAfter(gap, column, tabWidth);
    rows[rows.length - 1].push({ token, column });
    column += token.text.length;
  }
  return rows;
}

function cellsOf(row: readonly Placed[]): Placed[][] {
  const cells: Placed[][] = [[]];
  for (const placed of row) {
    if (placed.token.spelling === ',') cells.push([]);
    else cells[cells.length - 1].push(placed);
  }
  return cells.filter((cell) => cell.length > 0);
}

const endOf = ({ token, column }: Placed): number => column + token.text.length;
const isValue = ({ token }: Placed): boolean => token.kind === 'number' || token.kind === 'word';

/** The places by which people line cells up: their start, with or without a sign, their end, and their decimal point. */
const EDGES: readonly ((cell: readonly Placed[]) => number | undefined)[] = [
  (cell) => cell[0].column,
  (cell) => cell.find(isValue)?.column,
  (cell) => cell.filter(isValue).map(endOf).at(-1),
  (cell) => cell.map(endOf).at(-1),
  (cell) => {
    const number = cell.find(({ token }) => token.kind === 'number');
    return number && number.column + `${number.token.text}.`.indexOf('.');
  },
];

/** Whether each column lines up, and spaces were spent on making it so. */
function isAligned(table: readonly Placed[][][]): boolean {
  const gaps = new Set(
    table.flatMap((cells) => cells.slice(1).map((cell, i) => cell[0].column - (cells[i].map(endOf).at(-1) ?? 0))),
  );
  const starts = new Set(table.map((cells) => cells[0][0].column));
  const linesUp = (_: unknown, i: number): boolean => {
    const cells = table.flatMap((row) => row.slice(i, i + 1));
    return EDGES.some((edge) => edge(cells[0]) !== undefined && new Set(cells.map(edge)).size === 1);
  };
  return (gaps.size > 1 || starts.size > 1) && table[0].every(linesUp);
}

function gapsAsWritten(rows: readonly Placed[][]): Gaps {
  const left = rows.reduce((least, row) => Math.min(least, row[0].column), Number.POSITIVE_INFINITY);
  return new Map(
    rows.flatMap((row) => row.map(({ token, column }, i) => [token, column - (i === 0 ? left : endOf(row[i - 1]))])),
  );
}

/** Lines up the right edges of cells that are each one value, with or without a sign. */
function gapsToAlign(table: readonly Placed[][][]): Gaps | undefined {
  const isPlain = (cell: readonly Placed[]): boolean =>
    isValue(cell[cell.length - 1]) && (cell.length === 1 || (cell.length === 2 && /^[-+]$/.test(cell[0].token.text)));
  if (!table.every((cells) => cells.every(isPlain))) return undefined;
  const widthOf = (cell: readonly Placed[] = []): number => cell.map(({ token }) => token.text).join('').length;
  const widths = table[0].map((_, i) => table.reduce((most, cells) => Math.max(most, widthOf(cells[i])), 0));
  return new Map(
    table.flatMap((cells) => cells.map((cell, i) => [cell[0].token, widths[i] - widthOf(cell) + Math.min(i, 1)])),
  );
}

function closesItsBrackets(row: readonly Placed[]): boolean {
  return sumOf(row, ({ token }) => Number(/^[([{]$/.test(token.text)) - Number(/^[)\]}]$/.test(token.text))) === 0;
}

/** Undefined unless the values form rows of one length, of which the last may be shorter. */
export function findTableGaps(node: SourceNode, source: string, tabWidth: number): Gaps | undefined {
  const rows = rowsOf(node, source, tabWidth);
  const table = rows.map(cellsOf);
  const width = table[0]?.length ?? 0;
  const fits = (cells: readonly Placed[][], i: number): boolean =>
    i < table.length - 1
      ? cells.length === width && rows[i].at(-1)?.token.spelling === ','
      : cells.length > 0 && cells.length <= width;
  if (
    width < 2 ||
    !table.every(fits) ||
    !rows.every(closesItsBrackets) ||
    rows.some((row) => row[0].token.spelling === ',')
  )
    return undefined;
  return isAligned(table) ? gapsAsWritten(rows) : gapsToAlign(table);
}
