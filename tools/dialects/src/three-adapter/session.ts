/** A page that has one release of three.js, the adapter and the scenes. */
import { readdirSync, realpathSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import type { Browser } from 'playwright-core';

/** The names that the releases are installed by. */
export const RELEASES: Readonly<Record<string, string>> = { 187: 'three-r187', 188: 'three' };

export interface Verdict {
  /** Why the two pictures do not count as the same, if they do not. */
  miss?: string;
  /** The share of pixels that differ. */
  differing: number;
  /** Both, side by side, as a data URL. */
  pictures: string;
}

export interface Session {
  /** Calls an export of `testing/page.js`. */
  call<Result>(name: string, ...args: unknown[]): Promise<Result>;
  close(): Promise<void>;
}

/** Makes `three` mean one release everywhere, and `three-addons` the modules that the sweep draws, each by its file's name. */
function release(installed: string): Plugin {
  const root = realpathSync(join(import.meta.dirname, '../../node_modules', installed));
  const addons = join(root, 'examples/jsm');
  const objects = readdirSync(join(addons, 'objects')).filter((file) =>
    /^(Sky|Water|Reflector|Refractor)\.js$/.test(file),
  );
  const files = [
    ...readdirSync(join(addons, 'shaders')).map((file) => `shaders/${file}`),
    ...objects.map((file) => `objects/${file}`),
  ];
  return {
    name: 'three-release',
    setup({ onResolve, onLoad }): void {
      onResolve({ filter: /^three(\/|$)/ }, ({ path }) => {
        const [, entry = 'module', ...rest] = path.split('/');
        return { path: entry === 'addons' ? join(addons, ...rest) : join(root, `build/three.${entry}.js`) };
      });
      onResolve({ filter: /^three-addons$/ }, ({ path }) => ({ path, namespace: 'addons' }));
      onLoad({ filter: /^/, namespace: 'addons' }, () => ({
        contents: files.map((file) => `export * as ${basename(file, '.js')} from './${file}';`).join('\n'),
        resolveDir: addons,
      }));
    },
  };
}

export async function openSession(browser: Browser, installed: string): Promise<Session> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'testing/page.js')],
    plugins: [release(installed)],
    conditions: ['@tepui/source'],
    loader: { '.ohm': 'text' },
    globalName: 'checks',
    bundle: true,
    write: false,
    logLevel: 'error',
  });
  // WebGPU needs a page from the loopback address.
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end('<!doctype html>'));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const page = await browser.newPage();
  // It listens on a port, not a pipe.
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  await page.addScriptTag({ content: outputFiles[0].text });
  return {
    call: (name, ...args) =>
      page.evaluate(([name, args]) => Reflect.get(globalThis, 'checks')[name](...args), [name, args] as const),
    async close(): Promise<void> {
      await page.close();
      server.close();
    },
  };
}
