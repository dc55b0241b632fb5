import { type FirstFrame, timeFirstFrames } from '@tepui/adapter-checks/first-frame';
import { timeThreeFrames } from '@tepui/dialect-checks/three-frames';
import { enginesBundle } from './bundle';
import { COMPARISON_HEADER, comparison, printTable } from './report';
import { median } from './timing';

/** With five, the ratio varies by more than its distance from the target. */
const FRESH_PAGES = 21;
const ADAPTERS = ['glslang', 'pixi', 'three'].flatMap((name) => [name, `${name}/precompiled`]);

/** The adapters: a Babylon.js scene's first frame beside the WebAssembly pair, a three.js frame beside TSL, and what each adds to a page. */
export async function printEngines(): Promise<void> {
  const { tepui, wasm } = await timeFirstFrames(FRESH_PAGES);
  const row = (measure: string, until: keyof FirstFrame, target: number | string): string[] => {
    const [ours, peer] = [tepui, wasm].map((runs) => median(runs.map((run) => run[until])));
    return comparison(measure, 1, ours, peer, 'ms', target);
  };
  printTable('A Babylon.js scene with PBR and shadows, beside glslang + twgsl as WebAssembly', [
    COMPARISON_HEADER,
    row('first frame, submitted', 'submitted', ''),
    row('first frame, drawn by SwiftShader', 'drawn', 0.5),
  ]);
  const frames = Object.entries(await timeThreeFrames());
  printTable('The CPU time of a three.js frame of 1,000 meshes, beside the same material in TSL', [
    COMPARISON_HEADER,
    ...frames.map(([kind, { glsl, tsl }]) => comparison(`${kind} meshes`, 1, glsl, tsl, 'ms', 1.2)),
  ]);
  const entries = ADAPTERS.map((name) => `@tepui/engines/${name}` as const);
  printTable("Each adapter's download, without the engine", [
    ['entry', 'gzipped'],
    ...entries.map((entry) => [entry, `${(enginesBundle(entry).gzippedBytes / 1000).toFixed(0)} KB`]),
  ]);
}
