import { once } from 'node:events';
import { createServer } from 'node:http';
import { launchChromium } from '@tepui/conformance/chromium';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundle } from '../testing/bundle';
import { STORE_OUTCOME } from '../testing/store-contract';

const SCRIPT = `
  import { createIndexedDbStore, createProgramCache } from './index';
  import { buildSample, SAMPLES } from './testing/samples';
  import { exerciseStore } from './testing/store-contract';
  globalThis.exercise = () => exerciseStore(createIndexedDbStore('small', { maxBytes: 100 }));
  const cache = createProgramCache({ store: createIndexedDbStore(), version: '1', build: buildSample });
  globalThis.build = async () => {
    const { hit, program, diagnostics } = await cache.build(SAMPLES.webgl);
    return { hit, diagnostics, reflection: program.reflection };
  };`;

let browser: Browser;
let page: Page;
// IndexedDB needs an origin, and hashing needs a secure one, which the loopback address is.
const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end());
beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage();
  await page.addInitScript((await bundle(SCRIPT, 'browser')).code);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
});
afterAll(async () => {
  await browser?.close();
  server.close();
});

test('evicts the least recently used', async () => expect(await page.evaluate('exercise()')).toEqual(STORE_OUTCOME));

test('keeps a program across a reload, and recovers when its database is deleted', async () => {
  const first = await page.evaluate('build()');
  await page.reload();
  expect([first.hit, first.diagnostics]).toEqual([false, []]);
  expect(await page.evaluate('build()')).toEqual({ ...first, hit: true });
  await page.evaluate("new Promise((done) => { indexedDB.deleteDatabase('tepui').onsuccess = () => done(); })");
  expect(await page.evaluate('build()')).toEqual(first);
});

test('tries again after the database has failed to open', async () => {
  await page.reload();
  await page.evaluate("void (indexedDB.open = () => { delete indexedDB.open; throw new Error('busy'); })");
  expect(await page.evaluate('build()')).toMatchObject({ diagnostics: [{ code: 'cache-unavailable' }] });
  expect(await page.evaluate('build()')).toMatchObject({ hit: true, diagnostics: [] });
});
