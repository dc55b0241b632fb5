import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { emitWgsl } from '@tepui/compiler';
import { browserBundle, type Entry } from './bundle';
import { portToVulkan } from './port-to-vulkan';
import { COMPARISON_HEADER, comparison, printTable } from './report';
import { programOf, type Settings, succeeded } from './suite';
import { sum, warmMedians } from './timing';
import { casesThatBothTake, peerRunner } from './wasm-peer-runner';
import { WASM_PEER_FILES } from './wasm-peers';

/** Time and download size beside glslang and twgsl as WebAssembly, the pair that Babylon.js ships. */
export function printWasmComparison(settings: Settings): void {
  const runPeer = peerRunner(settings);
  const cases = casesThatBothTake(settings, runPeer);
  const ours = warmMedians(cases, (test) => succeeded(emitWgsl(programOf(test))));
  const peer = runPeer<number[]>('warm', cases.map(portToVulkan));
  const peerBytes = sum(WASM_PEER_FILES.map((file) => gzipSync(readFileSync(file), { level: 9 }).length));
  const bundleRow = (entry: Entry, target: string): string[] =>
    comparison(`${entry}, gzipped`, 1, browserBundle(entry).gzippedBytes / 1000, peerBytes / 1000, 'KB', target);
  printTable('Beside glslang + twgsl as WebAssembly', [
    COMPARISON_HEADER,
    comparison(
      'source → optimised WGSL, warm',
      cases.length,
      sum(ours) / cases.length,
      sum(peer) / cases.length,
      'ms',
      0.2,
    ),
    bundleRow('@tepui/compiler/webgl', '≤ 165 KB'),
    bundleRow('@tepui/compiler', ''),
  ]);
}
