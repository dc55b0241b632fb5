/**
 * Scores the built compiler against the floors in `.ci/floors.json`, and fails if any score is below its floor or any
 * floor is below what it once was. Each key is the scorer's arguments, with corpus files by their bare names, or
 * `wild` for all in that folder; each value is the least number of cases that must be right. Argument: the folder that holds `corpus/` and `tools/`.
 */
import { execFile, execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readCases } from './index';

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

interface Score {
  right: number;
  tried: number;
  report: string;
}

async function runScorer(args: string[]): Promise<Score> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [join(shared, 'tools', 'score.mjs'), '--failures', ...args],
    { maxBuffer: 1 << 26 },
  );
  const [, right, tried] = /^total \S+ +(\d+)\/(\d+)/m.exec(stdout) ?? [];
  return { right: Number(right), tried: Number(tried), report: stdout };
}

/** With `--emit` the scorer leaves out the cases that must be refused. A floor counts them, so they get a run apart. */
async function scoreRefusals(file: string): Promise<Score> {
  const tried = readCases(file).filter(({ expect, optional }) => expect !== 'pass' && !optional).length;
  if (tried === 0) return { right: 0, tried, report: '' };
  const all = await runScorer([file]);
  return { right: tried - (all.tried - all.right), tried, report: all.report };
}

function filesNamed(name: string): string[] {
  const path = join(shared, 'corpus', name);
  if (name !== 'wild') return [`${path}.jsonl.gz`];
  return readdirSync(path).flatMap((file) => (file.endsWith('.jsonl.gz') ? join(path, file) : []));
}

async function score(key: string): Promise<string> {
  const isFile = (word: string): boolean => /^(real-|run-|verdict-|arb$|wild$)/.test(word);
  const words = key.split(' ');
  const files = words.filter(isFile).flatMap(filesNamed);
  const total = await runScorer([...words.filter((word) => !isFile(word)), ...files]);
  for (const file of words.includes('--emit') ? files : []) {
    const { right, tried, report } = await scoreRefusals(file);
    total.right += right;
    total.tried += tried;
    total.report += report;
  }
  const summary = `${key}: ${total.right}/${total.tried}, floor ${floors[key]}`;
  return total.right >= floors[key] ? `ok   ${summary}` : `FAIL ${summary}\n${total.report}`;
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
