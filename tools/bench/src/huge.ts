import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Settings } from './suite';

const HEAP_MEGABYTES = 512;

/** The growth table for the shapes that generators write, from a process whose heap is bounded. */
export function printHugeShaders({ shared }: Settings): void {
  const script = join(import.meta.dirname, 'huge-process.ts');
  const args = [...process.execArgv, `--max-old-space-size=${HEAP_MEGABYTES}`, script, shared];
  console.log(`\nHuge shaders, under a ${HEAP_MEGABYTES} MB heap`);
  execFileSync(process.execPath, args, { stdio: 'inherit' });
}
