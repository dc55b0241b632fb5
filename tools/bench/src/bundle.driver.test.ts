import { launchChromium } from '@tepui/conformance/chromium';
import { expect, onTestFinished, test } from 'vitest';
import { browserBundle } from './bundle';

const WORKER = `
onmessage = async ({ data: [code, sources] }) => {
  const { compile, link, emitWgsl } = await import('data:text/javascript,' + encodeURIComponent(code));
  const vertex = compile('attribute vec4 p; void main() { gl_Position = p; }', { stage: 'vertex' });
  postMessage(sources.map((source) => {
    const fragment = compile(source, { stage: 'fragment' });
    return fragment.ok ? emitWgsl(link([vertex.shader, fragment.shader]).program) : fragment;
  }));
};`;

async function emitInWorker(sources) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return page.evaluate(
    ([script, ...message]) =>
      new Promise((resolve) => {
        const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage(message);
      }),
    [WORKER, browserBundle('@tepui/compiler/webgl').code, sources],
  );
}

test('the browser bundle compiles to WGSL in a Web Worker', async () => {
  const [result] = await emitInWorker(['uniform lowp vec4 tint; void main() { gl_FragColor = tint; }']);
  expect(result.stages.fragment.code).toMatch(/@fragment\s+fn main/);
  expect(result.layout.buffers).toHaveLength(1);
});

test("chains of 10,000 links fit in a Web Worker's stack", async () => {
  const links = (link) => Array.from({ length: 10_000 }, (_, i) => link(`${i}.5`)).join(' ');
  const bodies = [
    `x = ${links((n) => `sin(u * ${n}) +`)} u;`,
    `x = ${links((n) => `u < ${n} ? sin(u * ${n}) :`)} u;`,
    `x = float(${links((n) => `sin(u * ${n}) > u ||`)} u > 0.0);`,
    `${links((n) => `if (u < ${n}) x = sin(u * ${n}); else`)} x = u;`,
  ];
  const results = await emitInWorker(
    bodies.map(
      (body) => `precision highp float; uniform float u; void main() { float x; ${body} gl_FragColor = vec4(x); }`,
    ),
  );
  for (const { diagnostics, stages } of results) {
    expect(diagnostics).toEqual([]);
    expect(stages.fragment.code.match(/sin\(/g)).toHaveLength(10_000);
  }
});
