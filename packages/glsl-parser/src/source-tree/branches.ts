/** Finds the branches of conditionals that cannot be read as one run with the code around them. */

import type { Lexeme } from './scan';

/** The lexemes from `from` up to `to`, which are those between two directives. */
export interface Branch {
  readonly from: number;
  to: number;
  readonly isNeverTaken: boolean;
  /** The brackets that it closes without opening them, and those that it leaves open. */
  closed: number;
  opened: number;
  hasStrays: boolean;
}

const OPENERS = new Set(['(', '[', '{']);
const CLOSERS = new Set([')', ']', '}']);

function addBrackets(branch: Branch | undefined, closed: number, opened: number): void {
  if (!branch) return;
  const matched = Math.min(branch.opened, closed);
  branch.closed += closed - matched;
  branch.opened += opened - matched;
}

/** Of those that are not balanced, only the first that can be taken stays in the run. */
function settle(branches: readonly Branch[], outer: Branch | undefined, aside: Branch[]): void {
  let hasUnbalanced = false;
  for (const branch of branches) {
    const isBalanced = branch.closed + branch.opened === 0;
    if (branch.isNeverTaken || branch.hasStrays || (!isBalanced && hasUnbalanced)) aside.push(branch);
    else if (!isBalanced) {
      hasUnbalanced = true;
      addBrackets(outer, branch.closed, branch.opened);
    }
  }
}

/** By the index of their first lexeme. */
export function findBranchesAside(lexemes: readonly Lexeme[]): Map<number, Branch> {
  const aside: Branch[] = [];
  const conditionals: Branch[][] = [];
  const current = (): Branch | undefined => conditionals.at(-1)?.at(-1);
  for (const [i, lexeme] of lexemes.entries()) {
    const branch = current();
    if (lexeme.kind === 'punctuation')
      addBrackets(branch, Number(CLOSERS.has(lexeme.spelling)), Number(OPENERS.has(lexeme.spelling)));
    else if (lexeme.kind === 'stray' && branch) branch.hasStrays = true;
    if (lexeme.kind !== 'directive' || lexeme.role === 'none') continue;
    const { role } = lexeme;
    if (role === 'opens') conditionals.push([]);
    else if (branch) branch.to = i;
    if (role === 'closes') settle(conditionals.pop() ?? [], current(), aside);
    else {
      const isNeverTaken = lexeme.argument === '0';
      conditionals.at(-1)?.push({ from: i + 1, to: i + 1, isNeverTaken, closed: 0, opened: 0, hasStrays: false });
    }
  }
  return new Map(aside.map((branch) => [branch.from, branch]));
}
