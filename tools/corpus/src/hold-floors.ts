/**
 * Scores the built compiler against the floors in `.ci/floors.json`, and fails if any score is below its floor or any
 * floor is below what it once was. Each key is the scorer's arguments, with corpus files by their bare names; each
 * value is the least number of cases that must be right. Argument: the folder that holds `corpus/` and `tools/`.
 */
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

type Floors = Record<string, number>;

const FLOORS_FILE = '.ci/floors.json';
const [shared] = process.argv.slice(2);
const floors: Floors = JSON.parse(readFileSync(FLOORS_FILE, 'utf8'));

function loweredFloors(): string[] {
  const git = (...args: string[]): string => execFileSync('git', args, { encoding: 'utf8' });
  const commits = git('log', '--format=%H', '--', FLOORS_FILE).split('\n').filter(Boolean);
  const earlier = commits.flatMap((commit) =>
    Object.entries<number>(JSON.parse(git('show', `${commit}:${FLOORS_FILE}`))),
  );
  return earlier
    .filter(([key, floor]) => !(floors[key] >= floor))
    .map(([key, floor]) => `FAIL ${key}: its floor was once ${floor}`);
}

async function score(key: string): Promise<string> {
  const args = key
    .split(' ')
    .map((word) => (/^(real-|run-|verdict-|arb$)/.test(word) ? join(shared, 'corpus', `${word}.jsonl.gz`) : word));
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [join(shared, 'tools', 'score.mjs'), '--failures', ...args],
    { maxBuffer: 1 << 26 },
  );
  const [, right, tried] = /^total \S+ +(\d+)\/(\d+)/m.exec(stdout) ?? [];
  const summary = `${key}: ${right}/${tried}, floor ${floors[key]}`;
  return Number(right) >= floors[key]
    ? `ok   ${summary}`
    : `FAIL ${summary}\n${stdout.split('\n').slice(0, 40).join('\n')}`;
}

const lines = loweredFloors();
const pending = Object.keys(floors);
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let key = pending.shift(); key; key = pending.shift()) lines.push(await score(key));
  }),
);
console.log(lines.join('\n'));
process.exitCode = lines.some((line) => line.startsWith('FAIL')) ? 1 : 0;
