import { parseArgs } from 'node:util';
import { readCases } from '@tepui/corpus';
import { judge, VERDICTS, type Verdict } from './judge';

const USAGE = `Usage: pnpm conformance:format [--every N] FILE.jsonl.gz...

Reads each distinct shader, or each Nth, into the source tree and formats it. Lists those where a promise is broken.`;

function judgeAll(paths: readonly string[], every: number): boolean {
  const seen = new Set<string>();
  const counts = new Map<Verdict, number>(VERDICTS.map((verdict) => [verdict, 0]));
  const faults = VERDICTS.slice(3);
  // A case that is not GLSL has no shaders.
  for (const { id, api, shaders = [] } of paths.flatMap((path) => readCases(path)))
    for (const { stage, source } of shaders) {
      if (seen.has(source) || seen.add(source).size % every !== 0) continue;
      const verdict = judge(source, { stage, api });
      counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
      if (faults.includes(verdict)) console.log(`${id} (${stage}): ${verdict}`);
    }
  for (const [verdict, count] of counts) console.log(`${String(count).padStart(6)}  ${verdict}`);
  return faults.every((verdict) => counts.get(verdict) === 0);
}

const { values, positionals } = parseArgs({ options: { every: { type: 'string' } }, allowPositionals: true });
if (positionals.length === 0) {
  console.error(USAGE);
  process.exitCode = 2;
} else process.exitCode = judgeAll(positionals, Number(values.every ?? 1)) ? 0 : 1;
