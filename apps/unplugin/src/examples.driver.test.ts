import { launchChromium } from '@tepui/conformance/chromium';
import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { createServer } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { bundlePlugin, copyExample, installPlugin } from './testing/plugin';

const bundle = bundlePlugin();
let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** Serves a copy of an example with its own config, and opens it. */
async function openExample(name: string) {
  const project = copyExample(name);
  project.write('package.json', '{ "type": "module" }');
  installPlugin(project, bundle);
  vi.stubEnv('TEPUI_CACHE_DIR', project.path('node_modules/.cache'));
  const server = await createServer({ root: project.root, logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } });
  const page = await browser.newPage();
  // The test's own limit is the only one.
  page.setDefaultTimeout(0);
  onTestFinished(async () => {
    await page.close();
    await server.close();
    vi.unstubAllEnvs();
  });
  await server.listen();
  await page.goto(server.resolvedUrls?.local[0] ?? '');

  /** Waits until the middle of the canvas has about this colour. */
  const shows = (color: number[]) =>
    expect
      .poll(
        async () => {
          // A screenshot that a reload overtakes never ends, so it is given up and tried again.
          const shot = await page.screenshot({ clip: { x: 136, y: 136, width: 1, height: 1 }, timeout: 20_000 });
          const { data } = PNG.sync.read(shot);
          return color.map((channel, i) => (Math.abs(data[i] - channel) <= 4 ? channel : data[i]));
        },
        { timeout: 60_000, interval: 250 },
      )
      .toEqual(color);
  return { ...project, page, shows };
}

test('the WebGPU example draws, follows edits to an include, and shows an error at its line', async () => {
  const { page, shows, read, write } = await openExample('webgpu');
  const palette = read('palette.glsl');
  const reloadsWith = (text: string) => Promise.all([page.waitForEvent('load'), write('palette.glsl', text)]);
  await shows([255, 153, 51]);
  await reloadsWith(palette.replace('1.0, 0.6, 0.2', '0.2, 1.0, 0.6'));
  await shows([51, 255, 153]);
  write('palette.glsl', palette.replace('mix(TROUGH', 'mix(TROGUH'));
  const overlay = page.locator('vite-error-overlay .file');
  await expect.poll(() => overlay.textContent(), { timeout: 60_000 }).toMatch(/palette\.glsl:7:/);
  await reloadsWith(palette);
  await shows([255, 153, 51]);
});

test('the three.js example draws from minified shaders', async () => {
  const { page, shows } = await openExample('three');
  await shows([0x33, 0x66, 0xcc]);
  const served = await page.evaluate(async () => (await fetch('/glow.frag?import')).text());
  expect(served).toContain('#include <common>\\nfloat rim(vec3 normal){return');
});
