/** Walks the source tree, and says for each token whether it starts a line, and at what level. */

import {
  type Directive,
  isSourceToken,
  type SourceElement,
  type SourceNode,
  type SourceToken,
  type SourceTree,
  tokensOf,
} from '@tepui/glsl-parser/source-tree';
import { type Bracket, NEVER_BREAK, type Piece } from './piece';
import { type Placement, RowOfPieces } from './row-of-pieces';
import { breakingCost, describe, hasSpace, type Previous } from './spacing';
import { findTableGaps, type Gaps, mayBeTable } from './tables';

interface Arranging {
  readonly row: RowOfPieces;
  readonly source: string;
  readonly tabWidth: number;
  previous: Previous | undefined;
  gaps: Gaps | undefined;
}

/** How the first token of a construct is placed. */
type Start = Pick<Placement, 'line' | 'level' | 'triviaLevel'>;

const spellingOf = (element?: SourceElement): string => (element && isSourceToken(element) ? element.spelling : '');

function addFirst(cx: Arranging, token: SourceToken, start: Start): Piece {
  cx.previous = describe(token, undefined);
  return cx.row.addToken(token, { gap: token.spelling === ';' ? 0 : 1, ...start });
}

/** A token that goes on with a statement at `level`. */
function addNext(cx: Arranging, token: SourceToken, level: number, within?: Bracket, closes = false): Piece {
  const { previous } = cx;
  const fixed = cx.gaps?.get(token);
  const gap = fixed ?? Number(!previous || hasSpace(previous, token));
  const cost =
    previous && !within?.isTable ? breakingCost(previous, token, within ? within.depth + 1 : 0) : NEVER_BREAK;
  const line = token.spelling === ';' ? 'joined' : 'kept';
  cx.previous = describe(token, previous);
  return cx.row.addToken(token, { line, gap, level: level + 1, within, closes, cost, isFixed: fixed !== undefined });
}

function addBrackets(
  cx: Arranging,
  node: SourceNode,
  opener: Piece,
  owner: SourceElement | undefined,
  level: number,
): void {
  const outer = opener.within;
  const isTable = mayBeTable(owner, node);
  const within = {
    depth: outer ? outer.depth + 1 : 0,
    isTable: isTable || outer?.isTable === true,
    conditionals: cx.row.indentation,
  };
  opener.opens = within;
  const { gaps } = cx;
  if (isTable) cx.gaps ??= findTableGaps(node, cx.source, cx.tabWidth);
  const [last] = node.children.slice(1).slice(-1);
  const closer = last && isSourceToken(last) && /^[)\]}]$/.test(last.spelling) ? last : undefined;
  addRow(cx, node.children.slice(1, closer && -1), level, undefined, within);
  if (closer) addNext(cx, closer, level, within, true);
  cx.gaps = gaps;
}

/** Tokens and brackets. `start` places the first of them, if that starts something. */
function addRow(cx: Arranging, row: readonly SourceElement[], level: number, start?: Start, within?: Bracket): void {
  for (const [i, element] of row.entries()) {
    const first = i === 0 ? start : undefined;
    if (element.kind === 'block') {
      addBlock(cx, element, first ?? { line: 'joined', level });
      continue;
    }
    const [token] = isSourceToken(element) ? [element] : tokensOf(element.children[0]);
    const opening = first ?? (row[i - 1]?.kind === 'block' ? { line: 'joined', level } : undefined);
    const piece = opening ? addFirst(cx, token, opening) : addNext(cx, token, level, within);
    if (!isSourceToken(element)) addBrackets(cx, element, piece, row[i - 1], level);
  }
}

function addStatements(cx: Arranging, statements: readonly SourceElement[], outermost: number): number {
  let level = outermost;
  let isInCase = false;
  let previous: SourceElement | undefined;
  for (const statement of statements) {
    if (isSourceToken(statement)) continue;
    const isLabel = statement.kind === 'label';
    // In a branch that is set aside, a brace can close a block that was opened before it.
    if (statement.kind === 'unmatched') level--;
    const spelling = spellingOf(statement.children[0]);
    const joins =
      (previous?.kind === 'label' && statement.kind === 'block') ||
      (previous?.kind === 'unmatched' && spelling === 'else') ||
      (previous !== undefined && previous.kind !== 'simple' && spelling === ';');
    const own = level + Number(isInCase && !isLabel && !joins);
    addStatement(cx, statement, { line: joins ? 'joined' : 'new', level: own });
    isInCase ||= isLabel;
    previous = statement;
  }
  return level;
}

function addBlock(cx: Arranging, { children }: SourceNode, start: Start): void {
  const [opener, closer] = children.filter(isSourceToken);
  addFirst(cx, opener, start);
  addStatements(cx, children, start.level + 1);
  if (!closer) return;
  const isEmpty = children.length === 2 && closer.leading.every(({ kind }) => kind === 'space');
  const line = isEmpty ? 'joined' : 'new';
  cx.row.addToken(closer, {
    line,
    gap: isEmpty ? 0 : 1,
    level: start.level,
    triviaLevel: start.level + 1,
    closes: true,
  });
}

/** Keywords and conditions, with the statements that they govern. */
function addControl(cx: Arranging, { children }: SourceNode, start: Start): void {
  const { level } = start;
  for (const [i, child] of children.entries()) {
    const before = children[i - 1];
    if (child.kind === 'parentheses') addRow(cx, [child], level);
    else if (isSourceToken(child)) {
      const joins = before?.kind === 'block' || before?.kind === 'word' || child.spelling === ';';
      addFirst(cx, child, i === 0 ? start : { line: joins ? 'joined' : 'new', level });
    } else if (child.kind === 'block' || spellingOf(child.children[0]) === ';')
      addStatement(cx, child, { line: 'joined', level });
    // Only a simple statement may share the line of what governs it.
    else addStatement(cx, child, { line: child.kind === 'simple' ? 'kept' : 'new', level: level + 1 });
  }
}

function addStatement(cx: Arranging, node: SourceNode, start: Start): void {
  const { kind, children } = node;
  const { level } = start;
  const last = children[children.length - 1];
  if (kind === 'block') addBlock(cx, node, start);
  else if (kind === 'if' || kind === 'control') addControl(cx, node, start);
  else if (kind === 'attributed' && children.length > 1 && !isSourceToken(last)) {
    addRow(cx, children.slice(0, 1), level, start);
    addStatement(cx, last, { line: last.kind === 'block' ? 'joined' : 'kept', level });
  } else if (kind === 'label' && isSourceToken(last) && last.spelling === ':') {
    addRow(cx, children.slice(0, -1), level, start);
    cx.row.addToken(last, { line: 'joined', gap: 0, level });
  } else addRow(cx, children, level, start);
}

function addTree(cx: Arranging, { root: { children } }: SourceTree, outermost: number): void {
  const level = addStatements(cx, children, outermost);
  const [end] = tokensOf(children[children.length - 1]);
  cx.row.addTrivia(end.leading, { line: 'new', gap: 0, level });
}

/** The `#ifndef` of a conditional without an `#else` that holds all of the file's code. */
function findGuard({ root }: SourceTree): Directive | undefined {
  const tokens = tokensOf(root);
  const directives = tokens.flatMap(({ leading }) => leading.filter((trivia) => trivia.kind === 'directive'));
  const index = directives.findIndex(({ role }) => role === 'opens');
  const [guard, definition] = directives.slice(index, index + 2);
  if (guard?.name !== 'ifndef' || definition?.name !== 'define' || !definition.argument.startsWith(guard.argument))
    return undefined;
  let depth = 0;
  const end = directives.slice(index).find(({ role }) => {
    depth += Number(role === 'opens') - Number(role === 'closes');
    return depth === 0 || (depth === 1 && role === 'continues');
  });
  const holdsAll =
    end !== undefined &&
    tokens.every(({ kind, start }) => kind === 'end' || (start > guard.start && start < end.start));
  return holdsAll && end.role === 'closes' && end === directives.at(-1) ? guard : undefined;
}

/** People keep notes under `#if 0`. Code has a semicolon or a bracket. */
function isProse({ root }: SourceTree): boolean {
  const tokens = tokensOf(root);
  return tokens.length > 1 && !tokens.some(({ spelling }) => /^[;{}()]$/.test(spelling));
}

/** `unit` is one level of indentation. */
export function arrange(tree: SourceTree, source: string, unit: string, tabWidth: number): Piece[] {
  const row = new RowOfPieces(unit, findGuard(tree), (branch, level): boolean => {
    const isCode = branch.problems.every(({ isCutOff }) => isCutOff) && !isProse(branch);
    if (isCode) addTree({ ...cx, previous: undefined }, branch, level);
    return isCode;
  });
  const cx: Arranging = { row, source, tabWidth, previous: undefined, gaps: undefined };
  addTree(cx, tree, 0);
  return row.pieces;
}
