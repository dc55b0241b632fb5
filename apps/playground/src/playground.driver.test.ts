import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compile } from '@tepui/compiler';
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
  const page = await browser.newPage({
    viewport: { width, height: 900 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  // The test's own limit is the only one.
  page.setDefaultTimeout(0);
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
  openPage({ hash: await toHash({ sources: { api, vertex, fragment }, settings: new Map() }), ...options });
const poll = (read) => expect.poll(read, { timeout: 120_000 });
const underlined = (page, stage) => page.locator(`#${stage} .cm-lintRange-error`).allTextContents();

async function typeAtEnd(page, stage, text) {
  await page.getByLabel(`${stage} shader`, { exact: true }).focus();
  await page.keyboard.press('Control+End');
  await page.keyboard.type(text);
}

async function paste(page, text) {
  await page.getByLabel('fragment shader', { exact: true }).focus();
  await page.keyboard.press('Control+A');
  await page.keyboard.insertText(text);
}

async function copied(page, name) {
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.getByRole('button', { name, exact: true }).click();
  // The button says 'Copied' only for a moment, which a busy machine could miss.
  await poll(read).not.toBe('');
  return read();
}

const textOf = async (page, stage) => (await page.locator(`#${stage} .cm-line`).allTextContents()).join('\n');
const feedOf = (page, name) => page.getByLabel(`what ${name} is fed`);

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
  const restored = await openPage({ hash: new URL(await copied(page, 'Copy link')).hash });
  expect(await textOf(restored, 'fragment')).toBe(fixed);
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

test('brings back what was being written, from the list and by going back', async () => {
  const page = await openShaders();
  await typeAtEnd(page, 'vertex', '// mine');
  await page.getByLabel('Example').selectOption('ripples');
  await poll(() => page.locator('#fragment').textContent()).toContain('waterColor');
  await page.getByLabel('Example').selectOption('Your own 1');
  await poll(() => page.locator('#vertex').textContent()).toContain('// mine');
  await page.getByLabel('Example').selectOption('ripples');
  await poll(() => page.locator('#fragment').textContent()).toContain('waterColor');
  await page.goBack();
  await poll(() => page.locator('#vertex').textContent()).toContain('// mine');
});

test('draws desktop GLSL on WebGL too, or says why not, and holds it to the chosen rules', async () => {
  const [vertex, fragment] = [VERTEX, FRAGMENT].map((source) => source.replace('300 es', '450'));
  const page = await openShaders({ api: 'auto', vertex, fragment });
  await expectSamePicture(page);
  expect(await page.locator('#webgl-code').textContent()).toBe('Tepui’s GLSL');
  await paste(page, fragment.replace('texture(', 'textureGather('));
  await page.getByText("WebGL 2 cannot draw this: 'textureGather'").waitFor();
  await page.getByLabel('Rules').selectOption('webgl2');
  await poll(async () => (await underlined(page, 'vertex')).join()).toContain('450');
});

const SHADERTOY = `void mainImage(out vec4 color, in vec2 at) {
  vec2 uv = at / iResolution.xy;
  color = mix(texture(iChannel0, uv), texture(iChannel1, uv), step(0.5, uv.x)) * cos(iTime);
  color.g = distance(at, iMouse.xy) / iResolution.x;
}`;

test('draws a fragment shader that is pasted over an example, with the mouse and an image', async () => {
  const page = await openPage();
  await paste(page, SHADERTOY);
  await page.getByText('read as Shadertoy').waitFor();
  await page.getByText('Not used: Shadertoy supplies one').waitFor();
  let picture = await expectSamePicture(page);
  const expectChange = async () => {
    await poll(async () => shareThatDiffers(picture, await pixelsOf(page, 'webgl'))).toBeGreaterThan(0.05);
    picture = await expectSamePicture(page);
  };
  await page.locator('#webgl').dragTo(page.locator('#webgl'), { targetPosition: { x: 280, y: 30 } });
  await expectChange();
  const buffer = await page.locator('header').screenshot();
  await page.getByLabel('image for iChannel1').setInputFiles({ name: 'own.png', mimeType: 'image/png', buffer });
  await expectChange();

  const book = 'precision mediump float; uniform vec2 u_resolution; uniform float u_time;';
  await paste(page, `${book}\nvoid main() { gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, cos(u_time), 1.0); }`);
  await page.getByText('read as glslCanvas').waitFor();
  await expectChange();
  await paste(page, '#version 330 core\nin vec2 TexCoords; out vec4 c; void main() { c = vec4(0, TexCoords.yx, 1); }');
  await page.getByText('Not used: the page supplies one').waitFor();
  await expectChange();
});

test('shows each guess, lets it be changed, and keeps the controls in a link', async () => {
  const vertex = VERTEX.replace('uniform mat4 modelViewProjection', 'uniform mat4 uPMatrix, uMVMatrix')
    .replace('modelViewProjection', 'uPMatrix * uMVMatrix')
    .replaceAll(' position', ' aVertexPosition');
  const declarations = 'uniform float lifetime;\nuniform vec3 lift; // = vec3(1, 0, 1e-3)\nin vec2';
  const fragment = FRAGMENT.replace('in vec2', declarations).replace('gain *', 'lifetime * lift + gain *');
  const page = await openShaders({ vertex, fragment });
  const feedsOn = (on) =>
    Promise.all(
      ['aVertexPosition', 'uv', 'uMVMatrix', 'uPMatrix', 'lifetime'].map((name) => feedOf(on, name).inputValue()),
    );
  expect(await feedsOn(page)).toEqual(['position', 'uv', 'model, view', 'projection', 'by hand']);
  await page.getByText('1, 0, 0.001').waitFor();

  const before = await expectSamePicture(page);
  await feedOf(page, 'uv').selectOption('normal');
  await feedOf(page, 'lifetime').selectOption('time');
  await page.getByLabel('gain', { exact: true }).fill('0.75');
  await poll(async () => shareThatDiffers(before, await pixelsOf(page, 'webgl'))).toBeGreaterThan(0.05);
  const changed = await expectSamePicture(page);
  const restored = await openPage({ hash: new URL(await copied(page, 'Copy link')).hash });
  expect(await feedsOn(restored)).toEqual(['position', 'normal', 'model, view', 'projection', 'time']);
  expect(shareThatDiffers(changed, await expectSamePicture(restored))).toBe(0);
});

test('copies text that compiles, and nothing once there is an error, whose hint shows on hover', async () => {
  const page = await openShaders();
  const faultsIn = (code) =>
    page.evaluate(async (code) => {
      const device = await (await navigator.gpu.requestAdapter()).requestDevice();
      return (await device.createShaderModule({ code }).getCompilationInfo()).messages.map(({ message }) => message);
    }, code);
  const wgsl = await copied(page, 'Copy');
  expect([wgsl.match(/@vertex|@fragment/g), await faultsIn(wgsl)]).toEqual([['@vertex', '@fragment'], []]);
  await page.getByRole('tab', { name: 'Minified GLSL' }).click();
  expect(compile(await copied(page, 'Copy fragment'), { stage: 'fragment' }).ok).toBe(true);

  await typeAtEnd(page, 'fragment', 'float f() { return gian; }');
  await page.getByText('Out of date').waitFor();
  expect(await page.locator('#copies button:enabled, #downloads a[href]').count()).toBe(0);
  await page.locator('#fragment .cm-lintRange-error').hover();
  await poll(() => page.locator('.cm-tooltip').allTextContents()).toContainEqual(
    expect.stringContaining("did you mean 'gain'"),
  );
});

test('loads completion, hover, lints and formatting only once an editor is used', async () => {
  const page = await openShaders();
  const loaded = [];
  page.context().on('request', (request) => loaded.push(request.url()));
  // The word is finished before completion has loaded.
  let release = () => {};
  const typed = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route(/assistance/, (route) => typed.then(() => route.fallback()));
  await typeAtEnd(page, 'fragment', 'float f(){float idle;return pla');
  release();
  await page.getByRole('option', { name: /^place/ }).click();
  expect(loaded.join()).toMatch(/assistance/);
  await page.keyboard.type('.x;}');
  await poll(() => page.locator('#diagnostics').textContent()).toContain("'idle'");
  await page.locator('#format-fragment').click();
  await poll(() => textOf(page, 'fragment')).toContain('float f() {\n  float idle;\n  return place.x;\n}');
  const box = await page.locator('#fragment .cm-line', { hasText: 'return place.x' }).boundingBox();
  await page.mouse.move(box.x + 90, box.y + box.height / 2);
  await poll(() => page.locator('.about').allTextContents()).toEqual([expect.stringContaining('mediump vec2 place')]);
});

test("explains a pixel, shows a phone's precision, and writes functions as WGSL", async () => {
  const functions = 'precision mediump float;\nfloat stripes(float x) { return fract(x * 9.0 + 3000.0); }\n';
  const main =
    'uniform vec2 resolution;\nvoid main() {\nfloat x = gl_FragCoord.x / resolution.x;\ngl_FragColor = vec4(stripes(x), sqrt(0.25 - x), 0, 1);\n}';
  const page = await openShaders({ vertex: '', fragment: functions + main });
  await page.locator('#webgl').click();
  await poll(() => page.locator('#probe').textContent()).toMatch(
    /line 6sqrt\(-0\.25\d*\) gave NaN.*line 5x = 0\.5.*stripes\(x: 0\.5/,
  );
  await page.getByRole('tab', { name: 'Phone' }).click();
  await page.getByText(/[89]\d\.\d% of the pixels differ/).waitFor();
  await paste(page, functions);
  await poll(() => page.locator('#code').textContent()).toContain('fn stripes(x: f32) -> f32');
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
  const isCutOff = (elements) =>
    elements.map(
      (each) => each.getBoundingClientRect().right > each.closest('.control').getBoundingClientRect().right + 1,
    );
  expect(await page.locator('.control output:not(:empty)').evaluateAll(isCutOff)).toEqual([false, false]);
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
