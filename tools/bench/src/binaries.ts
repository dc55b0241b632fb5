import { join } from 'node:path';
import { emitWgsl } from '@tepui/compiler';
import type { CorpusCase } from '@tepui/corpus';
import {
  createMemoryStore,
  createProgramCache,
  loadProgram,
  type ProgramStore,
  saveProgram,
} from '@tepui/program-binary';
import { createDirectoryStore } from '@tepui/program-binary/node';
import { printTable } from './report';
import { casesOf, programOf, type Settings, succeeded } from './suite';
import { sum, warmRoundMedians } from './timing';

function buildWgsl(test: CorpusCase) {
  const program = programOf(test);
  const wgsl = emitWgsl(program);
  return { ok: true as const, program, emitted: { wgsl: succeeded(wgsl) }, diagnostics: wgsl.diagnostics };
}

/** Fills a cache, and returns a pass over it that must hit every time. */
async function hitsIn(store: ProgramStore, cases: readonly CorpusCase[]): Promise<() => Promise<void>> {
  const cache = createProgramCache({ store, version: 'benchmark', build: buildWgsl });
  for (const test of cases) await cache.build(test);
  return async () => {
    for (const test of cases) if (!succeeded(await cache.build(test)).hit) throw new Error(`${test.id} was a miss`);
  };
}

/** What a program binary and the cache save on real-webgl, and what a binary weighs. */
export async function printBinaries(settings: Settings): Promise<void> {
  const cases = casesOf(settings, 'real-webgl');
  const binaries = cases.map((test) => saveProgram(programOf(test)));
  const [linking, loading, verifying, building, memoryHits, directoryHits] = await warmRoundMedians([
    () => cases.forEach((test) => void programOf(test)),
    () => binaries.forEach((bytes) => void succeeded(loadProgram(bytes))),
    () => binaries.forEach((bytes) => void succeeded(loadProgram(bytes)).program.verify?.()),
    () => cases.forEach((test) => void buildWgsl(test)),
    await hitsIn(createMemoryStore(), cases),
    await hitsIn(createDirectoryStore(join(settings.scratch, 'cache')), cases),
  ]);
  const each = (total: number): string => `${(total / cases.length).toFixed(3)} ms`;
  const saving = (measure: string, time: number, without: number, target?: number): string[] => [
    measure,
    each(time),
    each(without),
    `${(without / time).toFixed(1)}×`,
    target ? `≥ ${target}×` : '',
  ];
  const meanSize = sum(binaries.map(({ length }) => length)) / cases.length;
  printTable(`Program binaries and the cache, on ${cases.length} programs`, [
    ['measure', 'a program', 'from source', 'faster by', 'target'],
    saving('load, against compile + link', loading, linking, 4),
    saving("the same, with the first emitter's check", verifying, linking),
    saving('hit in memory, against source → WGSL', memoryHits, building, 20),
    saving('hit in a directory, against source → WGSL', directoryHits, building, 20),
    ['mean binary, without emitted code', `${(meanSize / 1000).toFixed(1)} KB`, '', '', '< 10 KB'],
  ]);
}
