import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { APIS, supportedExtensions } from '@tepui/glsl-parser';
import { expect, test } from 'vitest';

test('docs/language.md lists the extensions that the code has', async () => {
  const row = (cells) => `| ${cells.join(' | ')} |\n`;
  const names = [...new Set(APIS.flatMap((api) => supportedExtensions(api)))].sort();
  const rows = names.map((name) => [
    `\`${name}\``,
    ...APIS.map((api) => (supportedExtensions(api).includes(name) ? 'yes' : '')),
  ]);
  const table = [['extension', ...APIS], Array(APIS.length + 1).fill('---'), ...rows].map(row).join('');
  const path = fileURLToPath(new URL('../../../../docs/language.md', import.meta.url));
  const [prose] = readFileSync(path, 'utf8').split(/^\| extension +\|/m);
  await expect(prose + table).toMatchFileSnapshot(path);
});
