/** A bundled page, held in memory and handed to the browser with no server. */
import { basename, extname } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import type { Browser, Page } from 'playwright-core';

/** Files by name. The page runs `page.js`. */
export type Site = Map<string, Uint8Array>;

export interface OpenSite {
  page: Page;
  /** The console's errors, WebGPU's warnings, and requests for what the site lacks. */
  complaints: string[];
}

/** WebGPU needs a secure origin. Nothing listens there: no request leaves the browser. */
const ORIGIN = 'http://localhost/';

const TYPES: Readonly<Record<string, string>> = { '.js': 'text/javascript', '.wasm': 'application/wasm' };

export async function buildSite(entry: string, options: BuildOptions = {}): Promise<Site> {
  const { outputFiles } = await build({
    entryPoints: { page: entry },
    outdir: 'site',
    format: 'esm',
    splitting: true,
    bundle: true,
    external: ['node:*'],
    logLevel: 'error',
    ...options,
    write: false,
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}

export async function openSite(browser: Browser, site: Site): Promise<OpenSite> {
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    const isFromWebGpu = message.type() === 'warning' && /While (?:calling|validating|encoding)/.test(message.text());
    if (message.type() === 'error' || isFromWebGpu) complaints.push(message.text());
  });
  await page.route('**/*', (route) => {
    const url = route.request().url();
    const html = '<body><script type="module" src="page.js"></script></body>';
    if (url === ORIGIN) return route.fulfill({ contentType: 'text/html', body: html });
    const file = url.startsWith(ORIGIN) && site.get(url.slice(ORIGIN.length));
    if (file) return route.fulfill({ contentType: TYPES[extname(url)], body: Buffer.from(file) });
    complaints.push(`it fetched ${url}`);
    return route.abort();
  });
  await page.goto(ORIGIN);
  return { page, complaints };
}
