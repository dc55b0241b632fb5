import { DEFAULT_LIMITS } from '@tepui/base';
import { type Branch, findBranchesAside } from './branches';
import { Cursor } from './cursor';
import { type Lexeme, scan } from './scan';
import { readFile } from './statements';
import type { SourceProblem, SourceToken, SourceTree, Trivia } from './tree';

interface File {
  readonly lexemes: readonly Lexeme[];
  readonly length: number;
  readonly aside: ReadonlyMap<number, Branch>;
  readonly macros: ReadonlySet<string>;
}

/** Reads the lexemes from `from` up to `to`. `depth` counts the branches around them that are set aside. */
function readRun(file: File, from: number, to: number, depth: number): SourceTree {
  const tokens: SourceToken[] = [];
  let leading: Trivia[] = [];
  for (let i = from; i < to; i++) {
    const lexeme = file.lexemes[i];
    if ('spelling' in lexeme) {
      tokens.push({ leading, ...lexeme });
      leading = [];
      continue;
    }
    leading.push(lexeme);
    const branch = depth < DEFAULT_LIMITS.preprocessorDepth ? file.aside.get(i + 1) : undefined;
    if (branch) {
      leading.push({ kind: 'branch', tree: readRun(file, branch.from, branch.to, depth + 1) });
      i = branch.to - 1;
    }
  }
  tokens.push({ leading, kind: 'end', spelling: '', text: '', start: file.lexemes[to]?.start ?? file.length });
  const cursor = new Cursor(tokens, file.macros);
  return { root: readFile(cursor), problems: cursor.problems };
}

/** Conditionals and comments that do not end, and directives that end none. */
function findUnended(lexemes: readonly Lexeme[]): SourceProblem[] {
  const at = ({ start }: Lexeme, message: string): SourceProblem => ({
    message,
    start,
    end: start + 1,
    isCutOff: false,
  });
  const problems: SourceProblem[] = [];
  const open: Lexeme[] = [];
  for (const lexeme of lexemes) {
    if (lexeme.kind !== 'directive') continue;
    const { role } = lexeme;
    if (role === 'opens') open.push(lexeme);
    else if (role !== 'none' && open.length === 0) problems.push(at(lexeme, `this '#${lexeme.name}' has no '#if'`));
    else if (role === 'closes') open.pop();
  }
  const last = lexemes.at(-1);
  if (last?.kind === 'comment' && last.text.startsWith('/*') && !last.text.slice(2).endsWith('*/'))
    problems.push(at(last, "this comment has no closing '*/'"));
  return [...problems, ...open.map((lexeme) => at(lexeme, "this conditional has no '#endif'"))];
}

/** Reads any text, and never fails: what is wrong with it is in `problems`, by position. */
export function readSourceTree(source: string): SourceTree {
  const lexemes = scan(source);
  const macros = new Set<string>();
  for (const lexeme of lexemes)
    if (lexeme.kind === 'directive' && lexeme.name === 'define') macros.add(lexeme.argument.split(/\W/, 1)[0]);
  const file = { lexemes, length: source.length, aside: findBranchesAside(lexemes), macros };
  const { root, problems } = readRun(file, 0, lexemes.length, 0);
  return { root, problems: [...findUnended(lexemes), ...problems].sort((a, b) => a.start - b.start) };
}
