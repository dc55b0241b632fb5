import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { launchChromium } from '@tepui/conformance/chromium';
import { startCodeServer } from './code-server';
import { PROJECT } from './project';
import { tour } from './tour';
import { Workbench } from './workbench';

const USAGE = `Usage: pnpm conformance:vscode DIR

Installs the extension in code-server, works with it in Chromium, and puts screenshots in DIR. It needs:
  pnpm build && pnpm --filter tepui-vscode package
  micromamba create -y -p "$PWD/.cache/code-server" -c conda-forge code-server`;

const [installation, vsix] = [resolve('.cache/code-server'), resolve('apps/vscode/tepui.vsix')];
const [pictures] = process.argv.slice(2);
if (!pictures || ![installation, vsix].every(existsSync)) {
  console.error(USAGE);
  process.exit(2);
}

const home = mkdtempSync(join(tmpdir(), 'tepui-vscode-'));
for (const [name, text] of Object.entries(PROJECT)) {
  const path = join(home, 'project', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text.replaceAll('\n', '\r\n'));
}
const browser = await launchChromium();
const server = await startCodeServer(installation, vsix, home);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 640 } });
  const bench = new Workbench(page, pictures);
  page.setDefaultTimeout(45_000);
  await page.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  await page.goto(`${server.address}/?${new URLSearchParams({ folder: join(home, 'project') })}`);
  await tour(bench).catch(async (error: unknown) => {
    await bench.shoot('failure');
    throw error;
  });
  console.log('passed');
} finally {
  server.stop();
  await browser.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
