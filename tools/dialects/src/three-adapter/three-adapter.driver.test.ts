import { launchChromium } from '@tepui/conformance/chromium';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openSession, RELEASES, type Session } from './session';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

describe.each(Object.keys(RELEASES))('enableGlsl on three.js r%s', { timeout: 240_000 }, (release) => {
  let session: Session;
  beforeAll(async () => {
    session = await openSession(browser, RELEASES[release]);
  });
  afterAll(() => session.close());

  async function missesOf(group, names, isFallback = false) {
    expect(names.length).toBeGreaterThan(0);
    const misses = [];
    for (const name of names) {
      const { miss } = await session.call('compare', group, name, isFallback);
      if (miss) misses.push(`${name}: ${miss}`);
    }
    return misses;
  }

  it('draws each feature as WebGLRenderer does', async () => {
    expect(await missesOf('features', await session.call('namesOf', 'features'))).toEqual([]);
  });

  if (release !== Object.keys(RELEASES).at(-1)) return;

  it("draws each feature on the renderer's WebGL fallback", async () => {
    expect(await missesOf('features', await session.call('namesOf', 'features'), true)).toEqual([]);
  });

  it('draws the addons that drive the renderer themselves', async () => {
    expect(
      await missesOf('objects', [
        'Sky',
        'Water',
        'Reflector',
        'LineMaterial',
        'a particle system',
        'a GPGPU simulation',
      ]),
    ).toEqual([]);
  });

  it('draws to an antialiased canvas', async () => {
    expect(await session.call('drawAntialiased')).toEqual({ miss: undefined, errors: [] });
  });

  it.each([
    ['typo', /ShaderMaterial 'Odd' is not drawn[\s\S]*fragmentShader:4:21\n4 │ gl_FragColor = vec4\(vUV/],
    ['value', /'Odd' is not drawn: the value of the uniform 'tint' does not suit its type, vec3/],
    ['patched', /MeshBasicMaterial 'Odd' is not drawn: onBeforeCompile/],
    ['glass', /'Odd' is not drawn: transmission/],
    ['bundle', /'Odd' is not drawn: a BundleGroup/],
    ['shadows', /'Odd' is not drawn: receiving shadows from a VSMShadowMap/],
  ])('tells of a fault once, and draws the rest: %s', async (name, message) => {
    expect(await session.call('drawFault', name)).toEqual({
      miss: undefined,
      errors: [expect.stringMatching(message)],
    });
  });

  it('shares a program between materials, and frees what is disposed of', async () => {
    const { before, first, second, disposed, errors } = await session.call('countResources');
    expect(errors).toEqual([]);
    expect(first.modules).toBeGreaterThan(before.modules);
    expect(second.modules).toBe(first.modules);
    expect(second.alive).toBeGreaterThan(before.alive);
    expect(disposed.alive).toBe(before.alive);
  });

  it('draws the same materials on a new device after a lost one', async () => {
    expect(await session.call('drawAfterLoss')).toEqual({ miss: undefined, errors: [] });
  });

  it('names a hook that is gone', async () => {
    expect(await session.call('enableWithoutHook')).toMatch(
      /needs renderer._renderObjectDirect, which three.js r188 lacks/,
    );
  });
});
