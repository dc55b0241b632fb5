import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadProgram } from '@tepui/program-binary';
import { type Browser, chromium } from 'playwright-core';
import { build, type PreviewServer, preview } from 'vite';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { toHash } from './share';

const VERTEX = `#version 300 es
uniform mat4 modelViewProjection;
in vec4 position;
in vec2 uv;
out vec2 place;
void main() { place = uv; gl_Position = modelViewProjection * position; }`;
const FRAGMENT = `#version 300 es
precision mediump float;
uniform sampler2D image;
uniform float gain; // = 1.0
layout(std140) uniform Look { vec3 tint; bool dim; };
in vec2 place;
out vec4 color;
void main() { color = vec4(gain * texture(image, place).rgb * (dim ? tint : vec3(1)) + gl_FragCoord.y / 900.0, 1); }
`;

const outDir = mkdtempSync(join(tmpdir(), 'tepui-playground-'));
const faults = [];
let server: PreviewServer;
let browser: Browser;

beforeAll(async () => {
  const config = {
    root: fileURLToPath(new URL('..', import.meta.url)),
    logLevel: 'error',
    build: { outDir, emptyOutDir: true },
  };
  await build(config);
  server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const executablePath =
    process.env.CHROMIUM ?? execSync('command -v chromium || command -v chromium-browser').toString().trim();
  const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--enable-unsafe-webgpu'];
  browser = await chromium.launch({ executablePath, args });
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(faults.splice(0)).toEqual([]);
});
afterAll(async () => {
  await browser?.close();
  await server?.close();
  rmSync(outDir, { recursive: true });
});

/** With reduced motion the page starts paused, so both canvases hold still. This width puts them on whole pixels. */
async function openPage({ hash = '', width = 1402, script = '', status = 'Compiled and linked' } = {}) {
  const page = await browser.newPage({ viewport: { width, height: 900 }, reducedMotion: 'reduce' });
  const [origin] = server.resolvedUrls.local;
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'request',
    (request) => request.url().includes(origin.slice(0, -1)) || faults.push(`fetched ${request.url()}`),
  );
  await page.addInitScript(script);
  await page.goto(origin + hash);
  await page.getByText(status).waitFor();
  return page;
}

const openShaders = async ({ api = 'webgl2', vertex = VERTEX, fragment = FRAGMENT, ...options } = {}) =>
  openPage({ hash: await toHash({ api, vertex, fragment }), ...options });
const poll = (read) => expect.poll(read, { timeout: 30_000 });
const underlined = (page, stage) => page.locator(`#${stage} .cm-lintRange-error`).allTextContents();

async function typeAtEnd(page, stage, text) {
  await page.getByLabel(`${stage} shader`, { exact: true }).focus();
  await page.keyboard.press('Control+End');
  await page.keyboard.type(text);
}

/** What the user sees of a canvas. */
async function pixelsOf(page, id) {
  const shot = await page.locator(`#${id}`).screenshot();
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const context = new OffscreenCanvas(160, 120).getContext('2d');
    context.drawImage(image, 0, 0, 160, 120);
    return [...context.getImageData(0, 0, 160, 120).data];
  }, shot.toString('base64'));
}

const shareThatDiffers = (a, b) => a.filter((value, i) => Math.abs(value - b[i]) > 10).length / a.length;

async function expectSamePicture(page) {
  let picture = [];
  await poll(async () => {
    picture = await pixelsOf(page, 'webgl');
    return {
      notices: (await page.locator('.notice').allTextContents()).join(''),
      drawn: new Set(picture).size > 50,
      same: shareThatDiffers(picture, await pixelsOf(page, 'webgpu')) < 0.005,
    };
  }).toEqual({ notices: '', drawn: true, same: true });
  return picture;
}

test('underlines an error, draws alike once it is fixed, and comes back from its URL', async () => {
  const page = await openShaders();
  await typeAtEnd(page, 'fragment', 'float half_() { return gain / tow; }');
  await poll(() => underlined(page, 'fragment')).toEqual(['tow']);
  await page.getByRole('button', { name: 'fragment:9:31' }).click();
  await page.keyboard.type('2.0');
  await page.getByText('Compiled and linked').waitFor();
  expect(await underlined(page, 'fragment')).toEqual([]);
  await expectSamePicture(page);

  const fixed = `${FRAGMENT}float half_() { return gain / 2.0; }`;
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.getByRole('button', { name: /Copied|clipboard/ }).waitFor();
  const restored = await openPage({ hash: await page.evaluate(() => location.hash) });
  expect((await restored.locator('#fragment .cm-line').allTextContents()).join('\n')).toBe(fixed);
});

test('underlines a link error in both shaders', async () => {
  const page = await openShaders();
  await typeAtEnd(page, 'vertex', 'uniform float gain;');
  await poll(async () => [await underlined(page, 'vertex'), await underlined(page, 'fragment')]).toEqual([
    ['gain'],
    ['gain'],
  ]);
});

test('draws each example alike on both canvases', async () => {
  const page = await openPage();
  const names = await page.locator('#example option:enabled').allTextContents();
  expect(names.length).toBeGreaterThan(1);
  let previous = await expectSamePicture(page);
  for (const name of names.slice(1)) {
    await page.getByLabel('Example').selectOption({ label: name });
    await poll(async () => shareThatDiffers(previous, await pixelsOf(page, 'webgl'))).toBeGreaterThan(0.05);
    previous = await expectSamePicture(page);
  }
});

test('goes back from an example to what was being written', async () => {
  const page = await openShaders();
  await typeAtEnd(page, 'vertex', '// mine');
  await page.getByLabel('Example').selectOption('ripples');
  await poll(() => page.locator('#fragment').textContent()).toContain('waterColor');
  await page.goBack();
  await poll(() => page.locator('#vertex').textContent()).toContain('// mine');
});

test('holds the source to the chosen rules, and draws the WGSL of one that WebGL cannot take', async () => {
  const [vertex, fragment] = [VERTEX, FRAGMENT].map((source) => source.replace('300 es', '450'));
  const page = await openShaders({ api: 'gl', vertex, fragment });
  await page.getByText('WebGL refused the source').waitFor();
  await poll(async () => new Set(await pixelsOf(page, 'webgpu')).size).toBeGreaterThan(50);
  await page.getByLabel('Rules').selectOption('webgl2');
  await poll(async () => (await underlined(page, 'vertex')).join()).toContain('450');
});

test('feeds both canvases from its controls', async () => {
  const page = await openShaders();
  const before = await expectSamePicture(page);
  await page.getByLabel('dim').uncheck();
  await poll(async () => shareThatDiffers(before, await pixelsOf(page, 'webgl'))).toBeGreaterThan(0.05);
  await expectSamePicture(page);
});

test('moves through its tabs by keyboard, and offers downloads', async () => {
  const page = await openShaders();
  await page.getByRole('tab', { name: 'WGSL' }).focus();
  for (const text of [
    '@vertex',
    'void main(){',
    'modelViewProjection',
    'modelViewProjection',
    '"inputs"',
    '"numTextures"',
  ]) {
    await poll(() => page.getByRole('tabpanel').textContent()).toContain(text);
    await page.keyboard.press('ArrowRight');
  }
  const download = async (name) => {
    const [started] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
    return readFileSync(await started.path());
  };
  expect((await download('fragment.spv')).readUint32LE()).toBe(0x07230203);
  expect(loadProgram(await download('program.tepui')).ok).toBe(true);
});

test('says so without WebGPU, and still draws at phone width', async () => {
  const page = await openShaders({ width: 360, script: 'delete Navigator.prototype.gpu' });
  await page.getByText('no WebGPU').waitFor();
  await poll(async () => new Set(await pixelsOf(page, 'webgl')).size).toBeGreaterThan(50);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('says so when a link is damaged, and leaves the link as it is', async () => {
  const page = await openPage({ hash: '#shaders=abc' });
  expect(await page.getByRole('alert').textContent()).toContain('damaged');
  expect(await page.evaluate(() => location.hash)).toBe('#shaders=abc');
});

test('shows markup from a link as text', async () => {
  const markup = '<img id=planted src=data:,>';
  const page = await openShaders({ fragment: `${FRAGMENT}// ${markup}\n#error ${markup}\n`, status: '1 error' });
  expect(await page.locator('#diagnostics').textContent()).toContain(markup);
  expect(await page.locator('#planted').count()).toBe(0);
});
