import { gzipSync } from 'node:zlib';
import { emitGlsl } from '@tepui/compiler';
import type { CorpusCase } from '@tepui/corpus';
import { spglslAngleCompile } from 'spglsl';
import { COMPARISON_HEADER, comparison, printTable } from './report';
import { casesOf, programOf, type Settings, succeeded } from './suite';
import { median, sum } from './timing';

const WARM_UP_ROUNDS = 2;
const TIMED_ROUNDS = 3;

/** From source text to the minified text of each stage; undefined if it refuses the program. */
type Minifier = (test: CorpusCase) => Promise<string[] | undefined>;

const withTepui: Minifier = async (test) =>
  Object.values(succeeded(emitGlsl(programOf(test), { minify: true })).stages).map(({ code }) => code);

/** With its smallest settings that keep the names which a host binds. */
const withSpglsl: Minifier = async ({ shaders }) => {
  const outputs: string[] = [];
  for (const { stage, source } of shaders) {
    const { valid, output } = await spglslAngleCompile({
      mainSourceCode: source,
      language: stage === 'vertex' ? 'Vertex' : 'Fragment',
      compileMode: 'Optimize',
      minify: true,
      mangle: true,
    });
    if (!valid || !output) return undefined;
    outputs.push(output);
  }
  return outputs;
};

interface Totals {
  size: number;
  gzipped: number;
  milliseconds: number;
}

/** Each program is gzipped alone, its stages together. The time is the median round's CPU time. */
async function measure(minify: Minifier, cases: readonly CorpusCase[]): Promise<Totals> {
  const times: number[] = [];
  const texts: string[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + TIMED_ROUNDS; round++) {
    const start = process.cpuUsage();
    for (const [i, test] of cases.entries()) texts[i] = (await minify(test))?.join('') ?? '';
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  return {
    size: sum(texts.map((text) => Buffer.byteLength(text))),
    gzipped: sum(texts.map((text) => gzipSync(text, { level: 9 }).length)),
    milliseconds: median(times.slice(WARM_UP_ROUNDS)),
  };
}

/** Compares the two minifiers on the real WebGL programs that spglsl takes. */
export async function printMinifyTable(settings: Settings): Promise<void> {
  const cases: CorpusCase[] = [];
  for (const test of casesOf(settings, 'real-webgl')) if (await withSpglsl(test)) cases.push(test);
  const ours = await measure(withTepui, cases);
  const peer = await measure(withSpglsl, cases);
  const { length } = cases;
  printTable('Minified GLSL beside spglsl, the mean of a program', [
    COMPARISON_HEADER,
    comparison('size', length, ours.size / length, peer.size / length, 'B', 0.9),
    comparison('size, gzipped', length, ours.gzipped / length, peer.gzipped / length, 'B', 1),
    comparison('source → minified, warm', length, ours.milliseconds / length, peer.milliseconds / length, 'ms', 0.25),
  ]);
}
