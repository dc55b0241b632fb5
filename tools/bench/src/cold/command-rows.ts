/** Whole processes of the command, beside one glslc over the same files. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Stage } from '@tepui/compiler';
import { buildCase } from '@tepui/corpus';
import { type CorpusName, casesOf, type Settings } from '../suite';
import { wallMilliseconds } from '../timing';
import type { ColdRow } from './row';

const SUFFIXES: Partial<Record<Stage, string>> = {
  vertex: 'vert',
  'tess-control': 'tesc',
  'tess-evaluation': 'tese',
  geometry: 'geom',
  fragment: 'frag',
  compute: 'comp',
};

/** Writes each required shader that Tepui takes to a file, and lists them from the shortest to the longest. */
function writeShaders(settings: Settings, name: CorpusName): string[] {
  const directory = join(settings.scratch, 'cold', name);
  mkdirSync(directory, { recursive: true });
  return casesOf(settings, name)
    .filter((test) => !test.optional && buildCase(test).ok)
    .map(({ shaders }) => shaders[0])
    .sort((a, b) => a.source.length - b.source.length)
    .map(({ stage, source }, i) => {
      const path = join(directory, `shader${i}.${SUFFIXES[stage]}`);
      writeFileSync(path, source);
      return path;
    });
}

/** It runs in an empty directory, where it writes its outputs. A failure throws. */
function timeProcess({ scratch }: Settings, program: string, args: readonly string[]): number {
  const cwd = mkdtempSync(join(scratch, 'out-'));
  const time = wallMilliseconds(() => execFileSync(program, args, { cwd, stdio: 'pipe', maxBuffer: 1 << 28 }));
  rmSync(cwd, { recursive: true });
  return time;
}

export function commandRows(settings: Settings): ColdRow[] {
  const tepui = (entry: string, args: string[]) => (): number =>
    timeProcess(settings, process.execPath, [resolve('apps/cli/dist', entry), ...args]);
  const glslc = (args: string[]) => (): number => timeProcess(settings, resolve(settings.glslc), ['-c', ...args]);
  const build = (args: string[]): (() => number) =>
    tepui('main.js', ['build', '--api', 'vulkan', '--target', 'spirv', '--no-cache', ...args]);
  const samples = writeShaders(settings, 'real-vulkan');
  const typical = samples[samples.length >> 1];
  const kernels = writeShaders(settings, 'wild/ggml');
  const kernelArgs = ['--target-env=vulkan1.2', ...kernels];
  return [
    {
      measure: 'tepui build of real-vulkan, beside glslc -O',
      programs: samples.length,
      turns: 7,
      target: 0.7,
      ours: build(samples),
      peer: glslc(['-O', ...samples]),
    },
    {
      measure: 'the same with -O0, beside glslc',
      programs: samples.length,
      turns: 7,
      target: 1.2,
      ours: build(['-O0', ...samples]),
      peer: glslc(samples),
    },
    {
      measure: 'one file through tepui-glslc, beside glslc',
      programs: 1,
      turns: 21,
      target: 0.7,
      ours: tepui('glslc.js', ['-c', typical]),
      peer: glslc([typical]),
    },
    {
      measure: 'tepui build of ggml, beside glslc -O',
      programs: kernels.length,
      // Each takes several seconds.
      turns: 3,
      target: 0.7,
      ours: build(kernelArgs),
      peer: glslc(['-O', ...kernelArgs]),
    },
  ];
}
