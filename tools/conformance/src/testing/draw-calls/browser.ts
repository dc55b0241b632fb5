import { once } from 'node:events';
import { createServer } from 'node:http';
import { emitWgsl } from '@tepui/compiler';
import { build } from 'esbuild';
import { launchChromium } from '../../drivers/launch-chromium';
import { buildProgram, unwrap } from '../../routes';
import type { Outcome, Scene } from './scene';

function translate({ vertex, fragment, transformFeedback, orientation, singleModule }: Scene) {
  const shaders = Object.entries({ vertex, fragment }).map(([stage, source]) => ({ stage, source }));
  return unwrap(
    emitWgsl(buildProgram({ api: 'webgl2', shaders }, { transformFeedback }), { orientation, singleModule }),
  );
}

/** A page on the loopback address, as WebGPU asks, that draws each scene with both APIs. */
export async function openDrawingPage() {
  const { outputFiles } = await build({
    stdin: { contents: "export * from './webgl'; export * from './webgpu';", resolveDir: import.meta.dirname },
    conditions: ['@tepui/source'],
    bundle: true,
    write: false,
    globalName: 'drawing',
  });
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  const [browser] = await Promise.all([launchChromium(), once(server, 'listening')]);
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}`);
  await page.addScriptTag({ content: outputFiles[0].text });
  return {
    // Playwright is slow to carry long arrays, but not text.
    draw: async (scene: Scene): Promise<{ webgl: Outcome; webgpu: Outcome }> =>
      JSON.parse(
        await page.evaluate(
          async (text) => {
            const [scene, program] = JSON.parse(text);
            return JSON.stringify({
              webgl: drawing.drawWithWebGl(scene),
              webgpu: await drawing.drawWithWebGpu(scene, program),
            });
          },
          JSON.stringify([scene, translate(scene)]),
        ),
      ),
    async close(): Promise<void> {
      await browser.close();
      server.close();
    },
  };
}
