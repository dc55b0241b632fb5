/** From import to WGSL, beside glslang and twgsl as WebAssembly. The clock starts when the sources are in memory. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSite, openSite, type Site } from '@tepui/adapter-checks/site';
import { launchChromium } from '@tepui/conformance/chromium';
import type { CorpusCase } from '@tepui/corpus';
import { portToVulkan } from '../port-to-vulkan';
import type { Settings } from '../suite';
import { casesThatBothTake, peerRunner } from '../wasm-peer-runner';
import { WASM_PEER_FILES } from '../wasm-peers';
import type { ColdRow } from './row';

const FEW = 20;

/** The page's own function. */
declare function timeTranslator(translator: string, programs: string): Promise<number>;

function timeInNode(cases: readonly CorpusCase[]): number {
  const script = join(import.meta.dirname, 'testing/process.js');
  return Number(execFileSync(process.execPath, [script], { input: JSON.stringify(cases), encoding: 'utf8' }));
}

/** A new browser has a new profile, so it has kept neither bytecode nor compiled WebAssembly. */
async function timeInChromium(site: Site, translator: 'tepui' | 'wasm', programs: unknown): Promise<number> {
  const browser = await launchChromium();
  try {
    const { page } = await openSite(browser, site);
    return await page.evaluate(([name, json]) => timeTranslator(name, json), [translator, JSON.stringify(programs)]);
  } finally {
    await browser.close();
  }
}

export async function libraryRows(settings: Settings): Promise<ColdRow[]> {
  const runPeer = peerRunner(settings);
  const all = casesThatBothTake(settings, runPeer);
  // The corpus is in order of engine, so even steps take some of each.
  const few = Array.from({ length: FEW }, (_, i) => all[Math.floor((i * all.length) / FEW)]);
  const sets = [
    { cases: few, ported: few.map(portToVulkan), target: 0.2, turns: 7 },
    { cases: all, ported: all.map(portToVulkan), target: 0.25, turns: 5 },
  ];
  const site = await buildSite(join(import.meta.dirname, 'testing/page.js'), { minify: true });
  for (const file of WASM_PEER_FILES) site.set(basename(file), readFileSync(file));
  return [
    ...sets.map(
      ({ cases, ported, ...row }): ColdRow => ({
        ...row,
        measure: 'import to WGSL in Node, beside glslang + twgsl',
        programs: cases.length,
        ours: () => timeInNode(cases),
        peer: () => runPeer<number>('cold', ported),
      }),
    ),
    ...sets.map(
      ({ cases, ported, ...row }): ColdRow => ({
        ...row,
        measure: 'the same in Chromium, on a first visit',
        programs: cases.length,
        ours: () => timeInChromium(site, 'tepui', cases),
        peer: () => timeInChromium(site, 'wasm', ported),
      }),
    ),
  ];
}
