import { join } from 'node:path';
import { PNG } from 'pngjs';
import { createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { launchChromium } from '../drivers/launch-chromium';
import { colorCount, differingPixels } from '../pictures/picture';

test('the example shows the same picture through WebGL 2 and through WebGPU', async () => {
  const server = await createServer({
    root: join(import.meta.dirname, '../../../../examples/webgl-to-webgpu'),
    logLevel: 'silent',
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  const [browser] = await Promise.all([launchChromium(), server.listen()]);
  onTestFinished(async () => void (await Promise.all([browser.close(), server.close()])));
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  await page.goto(server.resolvedUrls.local[0]);
  expect(await page.locator('output:not(:empty)').textContent()).toBe('Both are drawn from the same GLSL.');

  const shown = async (id) => Array.from(PNG.sync.read(await page.locator(id).screenshot()).data, (byte) => byte / 255);
  const expectSameOnScreen = () =>
    vi.waitFor(async () => {
      const [webgl, webgpu] = [await shown('#webgl'), await shown('#webgpu')];
      expect(colorCount(webgl)).toBeGreaterThan(500);
      // A pixel's centre can lie on an edge, and the APIs may give it to either side.
      expect(differingPixels(webgl, webgpu).length).toBeLessThan(20);
      return webgpu;
    }, 120_000);
  const before = await expectSameOnScreen();
  await page.getByRole('slider').fill('200');
  expect(differingPixels(before, await expectSameOnScreen()).length).toBeGreaterThan(10_000);
});
