import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { emitWgsl } from '@tepui/compiler';
import type { CorpusCase, CorpusShader } from '@tepui/corpus';
import { buildSync } from 'esbuild';
import { browserBundle, type Entry } from './bundle';
import { portToVulkan } from './port-to-vulkan';
import { COMPARISON_HEADER, comparison, printTable } from './report';
import { casesOf, programOf, type Settings, succeeded } from './suite';
import { median, sum, warmMedians } from './timing';
import { installWasmPeers, WASM_PEER_FILES } from './wasm-peers';

const FRESH_PROCESSES = 15;

const FIRST_WGSL = `
const test = JSON.parse(process.getBuiltinModule('fs').readFileSync(0, 'utf8'));
const start = performance.now();
const { compile, emitWgsl, link } = await import('@tepui/compiler');
const shaders = test.shaders.map(({ stage, source }) => compile(source, { stage, api: test.api }).shader);
if (!emitWgsl(link(shaders).program).ok) process.exit(1);
console.log(performance.now() - start);`;

function timeFirstWgsl(test: CorpusCase): number {
  return Number(
    execFileSync(process.execPath, ['--input-type=module', '-e', FIRST_WGSL], {
      input: JSON.stringify(test),
      encoding: 'utf8',
    }),
  );
}

function peerRunner({ scratch }: Settings): <T>(mode: string, programs: CorpusShader[][]) => T {
  const [script, input, output] = ['peer.mjs', 'programs.json', 'result.json'].map((name) => join(scratch, name));
  buildSync({
    entryPoints: [join(import.meta.dirname, 'wasm-peer-process.ts')],
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile: script,
  });
  return (mode, programs) => {
    writeFileSync(input, JSON.stringify(programs));
    execFileSync(process.execPath, [script, mode, input, output], { stdio: 'ignore' });
    return JSON.parse(readFileSync(output, 'utf8'));
  };
}

/** Time and download size beside glslang and twgsl as WebAssembly, the pair that Babylon.js ships. */
export function printWasmComparison(settings: Settings): void {
  installWasmPeers();
  const runPeer = peerRunner(settings);
  const all = casesOf(settings, 'real-webgl');
  const accepted = runPeer<boolean[]>('accepts', all.map(portToVulkan));
  const cases = all.filter((_, i) => accepted[i]);
  const ours = warmMedians(cases, (test) => succeeded(emitWgsl(programOf(test))));
  const peer = runPeer<number[]>('warm', cases.map(portToVulkan));
  const typical = cases[ours.indexOf(median(ours))];
  // They take turns, so that both meet the same load.
  const starts = Array.from({ length: FRESH_PROCESSES }, () => [
    timeFirstWgsl(typical),
    runPeer<number>('first', [portToVulkan(typical)]),
  ]);
  const [ourStart, peerStart] = [0, 1].map((side) => median(starts.map((times) => times[side])));
  const peerBytes = sum(WASM_PEER_FILES.map((file) => gzipSync(readFileSync(file), { level: 9 }).length));
  const bundleRow = (entry: Entry, target: string): string[] =>
    comparison(`${entry}, gzipped`, 1, browserBundle(entry).gzippedBytes / 1000, peerBytes / 1000, 'KB', target);
  printTable(`Beside glslang + twgsl as WebAssembly (the first WGSL is that of the median program, ${typical.id})`, [
    COMPARISON_HEADER,
    comparison(
      'source → optimised WGSL, warm',
      cases.length,
      sum(ours) / cases.length,
      sum(peer) / cases.length,
      'ms',
      0.2,
    ),
    comparison('import to first WGSL', 1, ourStart, peerStart, 'ms', 0.25),
    bundleRow('@tepui/compiler/webgl', '≤ 165 KB'),
    bundleRow('@tepui/compiler', ''),
  ]);
}
