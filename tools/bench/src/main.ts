import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command, Option } from 'commander';
import type { Settings } from './suite';

const SECTIONS: Record<string, (settings: Settings) => Promise<unknown>> = {
  cold: async (settings) => (await import('./cold/table')).printColdTable(settings),
  native: async (settings) => (await import('./native')).printNativeComparison(settings),
  wasm: async (settings) => (await import('./wasm')).printWasmComparison(settings),
  phases: async (settings) => (await import('./phases')).printPhases(settings),
  minify: async (settings) => (await import('./minify')).printMinifyTable(settings),
  binaries: async (settings) => (await import('./binaries')).printBinaries(settings),
  permutations: async (settings) => (await import('./permutations')).printPermutations(settings),
  draws: async () => (await import('./draws')).printDraws(),
  cpu: async () => (await import('./cpu')).printCpuBackend(),
  engines: async () => (await import('./engines')).printEngines(),
  heap: async (settings) => (await import('./heap')).holdHeap(settings),
  editor: async (settings) => (await import('./editor')).printEditorTimes(settings),
  'editor-heap': async (settings) => (await import('./editor')).holdEditorHeap(settings),
  huge: async (settings) => (await import('./huge')).printHugeShaders(settings),
  growth: async () => (await import('./growth')).printGrowthTable(),
};

const command = new Command('pnpm bench')
  .description('Times the built packages beside their peers. Run `pnpm build` first.')
  .addArgument(new Argument('[sections...]', 'what to measure; by default, everything').choices(Object.keys(SECTIONS)))
  .addOption(new Option('--shared <directory>', 'holds corpus/ and tools/').env('TEPUI_SHARED').default('../shared'))
  .addOption(
    new Option('--peers <directory>', 'the install prefix of glslang 16 and SPIRV-Tools')
      .env('TEPUI_PEERS')
      .default('.cache/peers'),
  )
  .addOption(new Option('--glslc <program>', "shaderc's compiler").default('.cache/shaderc/bin/glslc'))
  .parse();

const scratch = mkdtempSync(join(tmpdir(), 'tepui-bench-'));
try {
  console.log(`Node ${process.version} on ${cpus()[0].model}`);
  const settings = { ...command.opts<Omit<Settings, 'scratch'>>(), scratch };
  for (const section of command.args.length > 0 ? command.args : Object.keys(SECTIONS))
    await SECTIONS[section](settings);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
