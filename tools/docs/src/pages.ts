import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked, type Token } from 'marked';
import { globSync } from 'tinyglobby';

export interface Page {
  /** From the repository's root. */
  path: string;
  text: string;
  /** Every Markdown token, nested ones too. */
  tokens: Token[];
}

export const ROOT = join(import.meta.dirname, '../../..');

export function readPages(): Page[] {
  const paths = globSync(['README.md', 'docs/*.md', '{packages,apps,tools}/*/README.md'], { cwd: ROOT });
  return paths.sort().map((path) => {
    const tokens: Token[] = [];
    const text = readFileSync(join(ROOT, path), 'utf8');
    marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
    return { path, text, tokens };
  });
}
