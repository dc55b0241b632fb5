import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CorpusCase, CorpusShader } from '@tepui/corpus';
import { buildSync } from 'esbuild';
import { portToVulkan } from './port-to-vulkan';
import { casesOf, type Settings } from './suite';
import { installWasmPeers } from './wasm-peers';

/** Starts a process of `wasm-peer-process.ts`, and gives its result. */
export type PeerRunner = <T>(mode: 'accepts' | 'cold' | 'warm', programs: CorpusShader[][]) => T;

export function peerRunner({ scratch }: Settings): PeerRunner {
  installWasmPeers();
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

/** The programs of `real-webgl` that the pair takes once they are ported. Tepui takes them all. */
export function casesThatBothTake(settings: Settings, runPeer: PeerRunner): CorpusCase[] {
  const all = casesOf(settings, 'real-webgl');
  const accepted = runPeer<boolean[]>('accepts', all.map(portToVulkan));
  return all.filter((_, i) => accepted[i]);
}
