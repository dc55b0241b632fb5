import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { slug } from 'github-slugger';
import { expect, test } from 'vitest';
import { ROOT, readPages } from './pages';

const pages = readPages();
const linksOf = ({ tokens }) =>
  tokens
    .filter(({ type, href }) => (type === 'link' || type === 'image') && !URL.canParse(href))
    .map(({ href }) => href);

function leadsSomewhere(from, href) {
  const [file, anchor] = href.split('#');
  const target = file ? posix.join(posix.dirname(from), file) : from;
  if (!anchor) return existsSync(join(ROOT, target));
  const tokens = pages.find(({ path }) => path === target)?.tokens ?? [];
  return tokens.some(({ type, text }) => type === 'heading' && slug(text) === anchor);
}

test('every link leads to a file or a heading', () => {
  const broken = pages.flatMap((page) =>
    linksOf(page)
      .filter((href) => !leadsSomewhere(page.path, href))
      .map((href) => `${page.path}: ${href}`),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page of the manual', () => {
  const manual = pages.map(({ path }) => path).filter((path) => path.startsWith('docs/'));
  expect(linksOf(pages.find(({ path }) => path === 'README.md'))).toEqual(expect.arrayContaining(manual));
});
