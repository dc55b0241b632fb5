import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createLanguageService, formatDiagnostics } from '@tepui/language-service';
import { COMPARISON_HEADER, comparison, printTable } from './report';
import { casesOf, type Settings } from './suite';
import { median, wallMilliseconds } from './timing';

const WARM_UP_EDITS = 200;
const ROUNDS = 41;
const HEAP_EDITS = 10_000;
/** What V8 may add by itself, in code and feedback. Keeping even one line of each edit would pass it. */
const HEAP_SLACK = 512 * 1024;

const PATHS = { vertex: 'largest.vert', fragment: 'largest.frag' };

/** The largest three.js shader, open beside its vertex shader, with a line being typed at the end of `main`. */
function openLargest(settings: Settings): { source: string; jobs: Record<string, () => void> } {
  const sourcesOf = ({ shaders }: ReturnType<typeof casesOf>[number]): string[] => shaders.map(({ source }) => source);
  const programs = casesOf(settings, 'real-webgl')
    .filter(({ group }) => group === 'three')
    .map(sourcesOf);
  const [vertex, source] = programs.reduce((best, each) => (each[1].length > best[1].length ? each : best));
  const service = createLanguageService();
  service.setDocument(PATHS.vertex, vertex);
  const end = source.lastIndexOf('}');
  let edits = 0;
  const type = (rest: string): number => {
    const line = `float typed${edits++} = ${rest}`;
    service.setDocument(PATHS.fragment, `${source.slice(0, end)}${line}\n${source.slice(end)}`);
    return end + line.length;
  };
  const diagnose = (rest: string, errors: number): void => {
    type(rest);
    const diagnostics = service.diagnostics(PATHS.fragment).filter(({ severity }) => severity === 'error');
    if (diagnostics.length !== errors) throw new Error(`unexpected diagnostics\n${formatDiagnostics(diagnostics)}`);
  };
  const complete = (): void => {
    const { items } = service.completions(PATHS.fragment, type('max(1.0, diff'));
    if (!items.some(({ label }) => label === 'diffuseColor')) throw new Error('the completion lacks a local');
  };
  return { source, jobs: { whole: () => diagnose('1.0;', 0), halfTyped: () => diagnose('max(1.0, ', 1), complete } };
}

/** Each figure is the wall time from an edit to the answer. All take turns, so that they meet the same load. */
export function printEditorTimes(settings: Settings): void {
  const { source, jobs } = openLargest(settings);
  const file = join(settings.scratch, PATHS.fragment);
  // glslang takes three.js's `average` for a built-in, and would stop there.
  writeFileSync(file, source.replace(/\baverage\b/g, 'averageOf'));
  const validate = (): unknown => execFileSync(join(settings.peers, 'bin', 'glslangValidator'), [file]);
  const timed = [jobs.whole, jobs.halfTyped, jobs.complete];
  for (let edit = 0; edit < WARM_UP_EDITS; edit++) timed[edit % timed.length]();
  const rounds = Array.from({ length: ROUNDS }, () => [validate, ...timed].map(wallMilliseconds));
  const [peer, whole, halfTyped, completion] = rounds[0].map((_, job) => median(rounds.map((round) => round[job])));
  printTable(`After an edit of ${Math.round(source.length / 1024)} KB, beside one run of glslangValidator`, [
    COMPARISON_HEADER,
    comparison('diagnostics, with the link', 1, whole, peer, 'ms', 0.5),
    comparison('diagnostics of a half-typed line', 1, halfTyped, peer, 'ms', 0.5),
    comparison('completion, beside the first row', 1, completion, whole, 'ms', 1),
  ]);
}

/** V8's optimised code is on the heap too, and takes thousands of edits to settle. It throws if the heap grows after that. */
export function holdEditorHeap(settings: Settings): void {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  const jobs = Object.values(openLargest(settings).jobs);
  const heapAfter = (rounds: number): number => {
    for (let round = 0; round < rounds; round++) for (const job of jobs) job();
    collect();
    return process.memoryUsage().heapUsed;
  };
  const rounds = Math.ceil(HEAP_EDITS / jobs.length);
  const sizes = [WARM_UP_EDITS, rounds, rounds].map(heapAfter);
  const [cold, first, second] = sizes.map((bytes) => `${(bytes / 2 ** 20).toFixed(2)} MB`);
  console.log(`\nThe heap: ${cold}, then ${first} after ${HEAP_EDITS} edits, and ${second} after as many again`);
  if (sizes[2] > sizes[1] + HEAP_SLACK) throw new Error('the heap grew');
}
