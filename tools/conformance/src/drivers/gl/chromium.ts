import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import type { Job, Output } from '../../job/job';
import { launchChromium } from '../launch-chromium';
import type { GlSource } from './context';
import type * as pageScript from './page';
import type { GlInterface } from './program';

declare const webglDriver: typeof pageScript;

let session: Promise<{ browser: Browser; page: Page }> | undefined;

async function launch(): Promise<{ browser: Browser; page: Page }> {
  const [browser, { build }] = await Promise.all([launchChromium(), import('esbuild')]);
  const entryPoints = [fileURLToPath(new URL('page.ts', import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: 'webglDriver' });
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  return { browser, page };
}

async function openPage(): Promise<Page> {
  session ??= launch();
  return (await session).page;
}

/** Runs GLSL through WebGL, on ANGLE over SwiftShader. */
export async function runOnWebGl(source: GlSource, jobs: readonly Job[]): Promise<Output[]> {
  return (await openPage()).evaluate((args) => webglDriver.run(args.source, args.jobs), { source, jobs });
}

/** Links GLSL through WebGL, and gives what is active in it. */
export async function reflectOnWebGl(source: GlSource): Promise<GlInterface> {
  return (await openPage()).evaluate((program) => webglDriver.reflect(program), source);
}

export async function closeChromium(): Promise<void> {
  const closing = session;
  session = undefined;
  await (await closing)?.browser.close();
}
