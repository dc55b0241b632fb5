import { launchChromium } from '@tepui/conformance/chromium';
import { expect, onTestFinished, test } from 'vitest';
import { browserBundle } from './bundle';

const WORKER = `
onmessage = async ({ data: code }) => {
  const { compile, link, emitWgsl } = await import('data:text/javascript,' + encodeURIComponent(code));
  const vertex = compile('attribute vec4 p; void main() { gl_Position = p; }', { stage: 'vertex' });
  const fragment = compile('uniform lowp vec4 tint; void main() { gl_FragColor = tint; }', { stage: 'fragment' });
  postMessage(emitWgsl(link([vertex.shader, fragment.shader]).program));
};`;

test('the browser bundle compiles to WGSL in a Web Worker', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const result = await page.evaluate(
    ([script, code]) =>
      new Promise((resolve) => {
        const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage(code);
      }),
    [WORKER, browserBundle('@tepui/compiler/webgl').code],
  );
  expect(result.stages.fragment.code).toMatch(/@fragment\s+fn main/);
  expect(result.layout.buffers).toHaveLength(1);
});
