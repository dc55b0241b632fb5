/** A few of the scenes. `pnpm conformance:engines` draws them all. */
import { launchChromium } from '@tepui/conformance/chromium';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { compareScene, isBlank, shareDiffering } from './compare-scene';
import { type EnginePages, openEngine } from './engine-page';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

const BROKEN_LINES = {
  babylon: /shader>:4:28\n4 │ {3}gl_FragColor = vec4\(vUV, missing.*\^{7}/s,
  playcanvas: /shader>:3:28\n3 │ {3}gl_FragColor = vec4\(vUv, missing.*\^{7}/s,
  pixi: /undeclared.*│ *\w+ *= *vec4\(.*missing.*\^{7}/s,
};

describe.each([
  ['babylon', ['samplers passed to functions', 'a depth texture read through a function', 'shadows, compared']],
  ['playcanvas', ['samplers passed to functions', 'a depth texture compared in a function']],
  [
    'pixi',
    [
      'DropShadowFilter',
      'own: arrays, matrices and objects as uniforms',
      'own: gl_FragCoord and dFdy, to a texture and to the canvas',
      'own: a flat varying',
      'own: a block, and a texture that is replaced',
    ],
  ],
])('%s', (name, scenes) => {
  let engine: EnginePages;
  beforeAll(async () => {
    engine = await openEngine(browser, name);
  });
  afterAll(() => engine?.close());

  test.each(scenes)('draws as on WebGL: %s', async (scene) => {
    expect((await compareScene(engine, scene)).miss).toBeUndefined();
  });

  test('tells two scenes apart', async () => {
    const [first, second] = [await engine.draw(scenes[0], 'webgpu'), await engine.draw(scenes[1], 'webgpu')];
    expect(shareDiffering(first, second)).toBeGreaterThan(0.1);
  });

  test("frames a broken shader once, at the author's line, and goes on drawing the rest", async () => {
    const picture = await engine.draw('a broken shader', 'webgpu');
    const errors = picture.complaints.filter((text) => /error\[|While|fetched/.test(text));
    expect(errors).toEqual([expect.stringMatching(BROKEN_LINES[name])]);
    expect(isBlank(picture)).toBe(false);
  });

  test('draws the same on a new device, after one is lost', async () => {
    const before = await engine.draw(scenes[0], 'webgpu');
    await engine.loseDevice();
    const after = await engine.draw(scenes[0], 'webgpu');
    expect([after.complaints, isBlank(after), shareDiffering(before, after)]).toEqual([[], false, 0]);
  });
});
