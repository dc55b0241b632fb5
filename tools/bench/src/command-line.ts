import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMPARISON_HEADER, comparison, printTable } from './report';
import type { Settings } from './suite';
import { median, wallMilliseconds } from './timing';

const ROUNDS = 21;

/** The whole `tepui check` process on a small shader, beside a Node that does nothing. */
export function printCommandLineStart({ scratch }: Settings): void {
  const shader = join(scratch, 'small.frag');
  writeFileSync(shader, 'precision mediump float;\nuniform float t;\nvoid main() { gl_FragColor = vec4(sin(t)); }\n');
  const time = (args: string[]): number =>
    wallMilliseconds(() => execFileSync(process.execPath, args, { stdio: 'ignore' }));
  const rounds = Array.from({ length: ROUNDS }, () => [
    time(['apps/cli/dist/main.js', 'check', shader]),
    time(['-e', '0']),
  ]);
  const [ours, bare] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  printTable('Beside node -e 0', [COMPARISON_HEADER, comparison('tepui check', 1, ours, bare, 'ms', 2.5)]);
}
