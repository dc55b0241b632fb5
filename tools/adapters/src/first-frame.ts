/** Times a Babylon.js scene's first frame in fresh pages, with the adapter and with the WebAssembly pair. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '@tepui/conformance/chromium';
import { buildSite, openSite } from './site';

/** Milliseconds from when the page starts to load its translator. The engine's own code has loaded by then. */
export interface FirstFrame {
  submitted: number;
  drawn: number;
}

type Translator = 'tepui' | 'wasm';

declare function firstFrame(translator: Translator): Promise<FirstFrame>;

const ASSETS = join(import.meta.dirname, '../node_modules/@babylonjs/core/assets');

/** It takes the built packages, minified. The sides take turns, each in a new browser so that no cache is warm. */
export async function timeFirstFrames(count: number): Promise<Record<Translator, FirstFrame[]>> {
  const site = await buildSite(join(import.meta.dirname, 'testing/first-frame-page.ts'), { minify: true });
  for (const name of ['glslang', 'twgsl'])
    for (const file of [`${name}.js`, `${name}.wasm`]) site.set(file, readFileSync(join(ASSETS, name, file)));
  const times: Record<Translator, FirstFrame[]> = { tepui: [], wasm: [] };
  for (let round = 0; round < count; round++) {
    for (const translator of ['tepui', 'wasm'] as const) {
      const browser = await launchChromium();
      try {
        const { page, complaints } = await openSite(browser, site);
        times[translator].push(await page.evaluate((name) => firstFrame(name), translator));
        if (complaints.length > 0) throw new Error(`${translator}: ${complaints.join('\n')}`);
      } finally {
        await browser.close();
      }
    }
  }
  return times;
}
