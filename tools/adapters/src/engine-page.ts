/** Has an engine draw the same scene on WebGL and, through an adapter, on WebGPU. */
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { buildSite, openSite } from './site';

export const ENGINES = ['babylon', 'playcanvas', 'pixi'] as const;
export type Engine = (typeof ENGINES)[number];
export type Backend = 'webgl' | 'webgpu';

export interface Picture {
  /** RGBA, from the top row down. */
  pixels: number[];
  width: number;
  /** What shows that the picture proves nothing, such as that the adapter was never asked. */
  flaw?: string;
}

/** What each of the pages under `testing/` puts on `globalThis`. */
declare const scenes: {
  names: string[];
  draw(name: string, backend: Backend): Promise<Picture>;
  loseDevice(): Promise<void>;
};

export interface EnginePages {
  /** The scenes that should match. A page may be able to draw others. */
  names: string[];
  /** `complaints` are the console's errors, WebGPU's warnings and the requests that were made meanwhile. */
  draw(name: string, backend: Backend): Promise<Picture & { complaints: string[] }>;
  /** Destroys the WebGPU device, and waits for a new one. */
  loseDevice(): Promise<void>;
  close(): Promise<void>;
}

/** A page for each back end, since PixiJS and PlayCanvas keep some of a device's state in their modules. */
export async function openEngine(browser: Browser, engine: Engine): Promise<EnginePages> {
  const site = await buildSite(join(import.meta.dirname, `testing/${engine}-page.ts`), {
    conditions: ['@tepui/source'],
  });
  const pages = { webgl: await openSite(browser, site), webgpu: await openSite(browser, site) };
  const [failure] = pages.webgpu.complaints;
  if (failure) throw new Error(failure);
  return {
    names: await pages.webgpu.page.evaluate(() => scenes.names),
    async draw(name, backend) {
      const { page, complaints } = pages[backend];
      // As one string, since Playwright hands over an array number by number.
      const json = await page
        .evaluate(async (call) => JSON.stringify(await scenes.draw(call.name, call.backend)), { name, backend })
        .catch((error: Error) => JSON.stringify({ pixels: [], width: 0, flaw: error.message.split('\n')[0] }));
      const picture: Picture = JSON.parse(json);
      return { ...picture, complaints: complaints.splice(0) };
    },
    loseDevice: () => pages.webgpu.page.evaluate(() => scenes.loseDevice()),
    async close() {
      for (const { page } of Object.values(pages)) await page.close();
    },
  };
}
