import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '@tepui/conformance/chromium';
import { createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';

/** Runs in the page. A canvas is empty outside the frame that drew it, so this waits in line behind the example's callback. */
async function compareCanvases() {
  await new Promise(requestAnimationFrame);
  const read = (id) => {
    const context = new OffscreenCanvas(320, 320).getContext('2d');
    context.drawImage(document.querySelector(id), 0, 0);
    return context.getImageData(0, 0, 320, 320).data;
  };
  const [theirs, ours] = [read('#webgl'), read('#webgpu')];
  const share = (holds) => theirs.filter(holds).length / theirs.length;
  const lit = share((value, i) => i % 4 < 3 && value > 40);
  return lit > 0.05 && { differing: share((value, i) => Math.abs(value - ours[i]) > 32) };
}

test('the example draws the same on both renderers', async () => {
  const root = join(import.meta.dirname, '../../../../examples/three');
  // With a cache that another example has filled, Vite would reload the page in the middle of the test.
  const cacheDir = mkdtempSync(join(tmpdir(), 'tepui-'));
  onTestFinished(() => rmSync(cacheDir, { recursive: true }));
  const server = await createServer({ root, cacheDir, logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(server.resolvedUrls.local[0]);
  await page.waitForSelector('#webgpu[data-engine$=webgpu]');
  const { differing } = await vi.waitUntil(() => page.evaluate(compareCanvases), { timeout: 90_000 });
  expect(errors).toEqual([]);
  expect(differing).toBeLessThan(0.01);
});
