/**
 * GLSL reads from the top, so all that matters to a cursor comes before it. A mark is put there, the shader is read as
 * far as the mark, and the checker says what is in scope when it looks the mark up.
 */
import type { NameSymbol, ScopeView } from '@tepui/glsl-ir';
import { type ast, keywordTable, type TolerantParse, visit } from '@tepui/glsl-parser';
import { Facts } from './facts';
import { branchesOf } from './outline';
import { type Job, readShader } from './read-shader';
import type { Surroundings } from './surroundings';

const MARK = 'tepui_cursor_mark';

const SYMBOL_KINDS = ['variable', 'member', 'struct', 'functions', 'subroutine-type'] as const;

/** A text that has the cursor, and a shader that reads it. */
export interface Site {
  readonly text: string;
  readonly offset: number;
  withText(text: string): Job;
}

export interface CursorReading {
  readonly parsed: TolerantParse;
  readonly facts: Facts;
  /** The innermost and latest first. */
  readonly scope: ReadonlyMap<string, NameSymbol>;
  /** The node that the mark became, after the nodes that it is in. */
  readonly nodes: readonly ast.Node[];
}

class FactsToMark extends Facts {
  private visible: Set<NameSymbol | undefined> | undefined;

  override lookUp(_node: ast.Span, name: string, _symbol: NameSymbol | undefined, scope: ScopeView): void {
    if (name === MARK) this.visible = new Set(scope.names(...SYMBOL_KINDS).map((each) => scope.find(each)));
  }

  /** Where the mark is never looked up, the globals are still known. */
  scope(): Map<string, NameSymbol> {
    const { visible } = this;
    const inScope = this.declarations.filter(({ name, symbol, isGlobal }) =>
      visible ? visible.has(symbol) : isGlobal && symbol.kind !== 'block' && !name.endsWith(MARK),
    );
    return new Map(inScope.reverse().map(({ name, symbol }) => [name, symbol]));
  }
}

function nodesToMark({ items }: ast.TranslationUnit): ast.Node[] {
  const path: ast.Node[] = [];
  let found: ast.Node[] = [];
  const last = items.findLast(({ kind }) => kind !== 'pragma' && kind !== 'extension');
  if (!last) return found;
  visit(last, {
    enter(node): void {
      path.push(node);
      if ('name' in node && node.name === MARK) found = [...path];
    },
    leave: () => void path.pop(),
  });
  return found;
}

function spliced(text: string, edits: readonly (readonly [start: number, end: number, text: string])[]): string {
  const sorted = edits.toSorted((a, b) => b[0] - a[0]);
  return sorted.reduce((whole, [start, end, part]) => whole.slice(0, start) + part + whole.slice(end), text);
}

/** A macro's unfinished call would swallow the mark, so each open callee is given a name that is no macro's. */
function markedText({ text }: Site, around: Surroundings, from: number, withoutRivals: boolean): string {
  const { word, directive, calls, earlierDirectives } = around;
  const callees = directive ? [] : calls.flatMap(({ callee }) => callee ?? []);
  const open = withoutRivals ? branchesOf(earlierDirectives, from).filter(({ isClosed }) => !isClosed) : [];
  const isKept = ({ text: name, start }: (typeof callees)[number]): boolean =>
    keywordTable().has(name) || open.some((branch) => branch.opening <= start && start < branch.start);
  return spliced(text, [
    ...open.map(({ opening, start }) => [opening, start, ''] as const),
    ...callees.filter((callee) => !isKept(callee)).map(({ end }) => [end, end, '_unfinished'] as const),
    [directive?.start ?? from, word.end, ` ${MARK} `],
  ]);
}

function readSite(site: Site, around: Surroundings, from: number, allBranches: boolean): CursorReading | undefined {
  const facts = new FactsToMark();
  const job = site.withText(markedText(site, around, from, allBranches));
  const { parsed } = readShader(job, { endMark: MARK, facts, allBranches });
  return parsed?.isMarked ? { parsed, facts, scope: facts.scope(), nodes: nodesToMark(parsed.ast) } : undefined;
}

/**
 * Reads the first shader in which the cursor is in use, with the mark for the text from `from` to the end of the word.
 * In inactive code, every branch is read but the rivals of those that the cursor is in.
 */
export function readToCursor(sites: readonly Site[], around: Surroundings, from: number): CursorReading | undefined {
  for (const site of sites) {
    const reading = readSite(site, around, from, false);
    if (reading) return reading;
  }
  return readSite(sites[0], around, from, true);
}
