import { execFileSync } from 'node:child_process';
import { casesOf, type Settings } from './suite';

const HEAP_MEGABYTES = 128;

const COMPILE_ALL = `
import { readFileSync } from 'node:fs';
import { compile, emitWgsl, link } from '@tepui/compiler';
let peak = 0;
for (const { shaders, api } of JSON.parse(readFileSync(0, 'utf8'))) {
  const { program } = link(shaders.map(({ stage, source }) => compile(source, { stage, api }).shader));
  if (!emitWgsl(program).ok) process.exit(1);
  peak = Math.max(peak, process.memoryUsage().heapUsed);
}
console.log(peak);`;

/** Compiles all of real-webgl to WGSL in one process with a small heap. It throws if that process fails. */
export function holdHeap(settings: Settings): void {
  const cases = casesOf(settings, 'real-webgl');
  const args = [`--max-old-space-size=${HEAP_MEGABYTES}`, '--input-type=module', '-e', COMPILE_ALL];
  const peak = Number(execFileSync(process.execPath, args, { input: JSON.stringify(cases), encoding: 'utf8' }));
  console.log(
    `\n${cases.length} programs → WGSL under a ${HEAP_MEGABYTES} MB heap: at most ${Math.round(peak / 2 ** 20)} MB in use`,
  );
}
